import { createHmac } from 'node:crypto';
import type { Battle } from '../../../domain/battle';
import { failure, readEach, type Result, success } from '../../../domain/result';
import type { Shot, Side, Volley } from '../../../domain/shot';
import type { Square } from '../../../domain/square';
import { parseAnswer, writeAnswer } from '../../../formats/answer-text';
import { checked, squareSchema } from '../../../formats/schemas';
import { squareName } from '../../../formats/square-text';
import { quoted } from '../../../formats/words';
import { type PendingMove, type Attacker, CANCELLED, type Defender } from '../../../session/seats';
import { LONGEST_LINE, type MessageOf, type SentMove } from '../protocol/messages';
import { otherRole, type Role, sha256 } from '../protocol/secrets';
import type { MessageExchange, MoveRecoveryState } from './exchange';

/**
 * The friend's side of a battle. It swaps moves with the friend, and gets back any that this side's
 * save has lost. Each move is sent with two hashes of the game so far. The `digest` shows that both
 * sides mean the same game. Only this side can make the `proof`, so the friend cannot alter a move.
 */
export class RemoteSeat implements Attacker, Defender, MoveRecoveryState {
  /** For proofs: a hash of the game so far, before each move and after the last move. */
  private readonly proofHashChain: string[];
  /** For digests: like `proofHashChain`, but the fleet hashes are sorted so both sides agree. */
  private readonly digestHashChain: string[];
  /** The number of moves just after lost moves were last restored. */
  private recoveredAt: number | undefined;
  private isRestoring: boolean = false;

  constructor(
    private readonly game: Battle,
    private readonly you: Side,
    private readonly exchange: MessageExchange,
  ) {
    const commits = [exchange.sentMessage('commit')?.hash, exchange.heard('commit')?.hash];
    this.proofHashChain = [commits.join(' ')];
    this.digestHashChain = [commits.toSorted().join(' ')];
    exchange.moveRecovery = this;
    this.sendLatestMoves();
    // The session subscribed first, so a move is saved before it is answered.
    game.subscribe({
      onVolley: () => {
        if (!this.isRestoring) this.sendLatestMoves();
      },
    });
  }

  async aim(_view: unknown, _count: number, signal: AbortSignal): PendingMove {
    const fire = await this.exchange.until(() => this.playableFriendShot, signal);
    return fire ? readSquares(fire.squares) : CANCELLED;
  }

  async answer(squares: readonly Square[], signal: AbortSignal): Promise<Result<Shot[]>> {
    const { exchange } = this;
    // If the save has lost a shot, the answer to that shot must not be taken for this one's. Newer
    // releases send digests, which prevent that. An older one must first say how far the game got.
    const isSafe = (): boolean =>
      (exchange.isCaughtUp || !!exchange.link.sendsHave) && this.firstLostMove === undefined;
    const canFire = await exchange.until(() => !!this.unansweredSquares || isSafe(), signal);
    if (!canFire) return CANCELLED;
    this.sendShot(squares.map(squareName), this.moveCount);
    const move = await exchange.until(() => this.playableAnsweredShot, signal);
    return move ? parseSentMove(move) : CANCELLED;
  }

  /** The squares of this side's shot, from when it is sent until its answer is played. */
  get unansweredSquares(): string[] | undefined {
    const fire = this.exchange.sentMessage('fire');
    return fire?.move === this.moveCount ? fire.squares : undefined;
  }

  get firstLostMove(): number | undefined {
    const { exchange, moveCount } = this;
    const answer = exchange.heard('answer');
    const isLater = (message?: { move: number }): boolean => !!message && message.move > moveCount;
    const hasSaidMore =
      isLater(exchange.sentMessage('fire')) || isLater(exchange.sentMessage('answer'));
    const hasHeardMore =
      this.game.turn === this.you
        ? answer !== undefined && answer.move >= moveCount && !this.playableAnsweredShot
        : isLater(exchange.heard('fire'));
    return (hasSaidMore || hasHeardMore) && !this.game.outcome ? moveCount : undefined;
  }

  get whoseSaveIsBehind(): Role | undefined {
    const { exchange, moveCount } = this;
    const { role } = exchange.link;
    if (!this.game.outcome && (this.playableFriendShot ?? this.playableAnsweredShot)) {
      return undefined;
    }
    const cannotSendBack = this.friendsFirstLostMove !== undefined && !this.recapForFriend;
    if (exchange.link.sendsHave && cannotSendBack) return otherRole(role);
    if (this.game.outcome) return undefined;
    if (this.firstLostMove !== undefined) {
      return exchange.receivedRecap?.from === moveCount && !this.recoveredMoves ? role : undefined;
    }
    // This save is behind if the friend's shot does not fit, or the friend's game has ended.
    const isFireOfOtherGame = exchange.heard('fire')?.move === moveCount;
    const isEndForgotten = exchange.heard('reveal') && !exchange.heard('resign');
    return isFireOfOtherGame || isEndForgotten ? role : undefined;
  }

  /** Whose save seems to be behind, if a friend who is connected does not reply soon. */
  get whoseSaveSeemsBehind(): Role | undefined {
    const { exchange, moveCount } = this;
    const { role } = exchange.link;
    if (this.game.outcome) return undefined;
    if (this.firstLostMove !== undefined) return role;
    const isUnanswered = moveCount > 0 && this.unansweredSquares;
    const hasLostMoves = (this.friendsFirstLostMove ?? moveCount) < moveCount;
    return isUnanswered || hasLostMoves ? otherRole(role) : undefined;
  }

  get recoveryMessages(): MessageOf<'recall' | 'recap'>[] {
    const { recapForFriend, moveCount } = this;
    const { game, sendsHave } = this.exchange.link;
    // An older release ignores "have" messages, so send the move count in a "recall" message.
    const needsRecall = !sendsHave && (this.firstLostMove ?? this.recoveredAt) === moveCount;
    const recall = needsRecall ? [{ type: 'recall', game, from: moveCount } as const] : [];
    return recapForFriend ? [...recall, recapForFriend] : recall;
  }

  /** The friend's shot, if it is the next move and its digest matches this game. */
  get playableFriendShot(): MessageOf<'fire'> | undefined {
    const fire = this.exchange.heard('fire');
    const isDue = fire && this.game.turn !== this.you && this.isNextMove(fire, fire.squares);
    return isDue ? fire : undefined;
  }

  /** This side's shot with its answer. An answer to a shot that the save has lost is ignored. */
  get playableAnsweredShot(): SentMove | undefined {
    const squares = this.unansweredSquares;
    const answer = this.exchange.heard('answer');
    const isDue = squares && answer && this.isNextMove(answer, squares);
    return isDue ? { squares, answers: answer.answers } : undefined;
  }

  /** The lost moves that the friend has sent back, if this side's own proof matches them. */
  get recoveredMoves(): readonly SentMove[] | undefined {
    const { receivedRecap } = this.exchange;
    const last = receivedRecap?.moves.at(-1);
    if (!receivedRecap || !last || receivedRecap.from !== this.moveCount || this.game.outcome) {
      return undefined;
    }
    const before = receivedRecap.moves
      .slice(0, -1)
      .reduce(hashAfter, this.hashAt(this.proofHashChain));
    const proofs = [this.signMove(hashAfter(before, last)), this.signMove(before, last.squares)];
    return proofs.includes(receivedRecap.proof) ? receivedRecap.moves : undefined;
  }

  /** Plays moves that the friend already knows, and sends nothing until after the last move. */
  restoreMoves(moves: readonly SentMove[]): void {
    this.isRestoring = true;
    for (const move of moves) {
      const shots = parseSentMove(move);
      const played = shots.ok ? this.game.play(shots.value) : shots;
      if (!played.ok) break;
    }
    this.isRestoring = false;
    this.recoveredAt = this.moveCount;
    this.exchange.receivedRecap = undefined;
    this.sendLatestMoves();
  }

  private sendShot(squares: string[], move: number): void {
    const proof = this.signMove(this.hashAt(this.proofHashChain, move), squares);
    this.exchange.send({ type: 'fire', move, squares, proof, digest: this.digest(move, squares) });
  }

  /** Sends the latest shot and the latest answer of this side, as the saved record has them. */
  private sendLatestMoves(): void {
    const { volleys } = this.game;
    const answered = volleys.findLastIndex(({ side }) => side !== this.you);
    if (answered >= 0) {
      const { squares, answers } = toSentMove(volleys[answered]);
      const proof = this.signMove(this.hashAt(this.proofHashChain, answered + 1));
      const digest = this.digest(answered, squares);
      this.exchange.send({ type: 'answer', move: answered, answers, proof, digest });
    }
    const fired = volleys.findLastIndex(({ side }) => side === this.you);
    if (fired >= 0) this.sendShot(toSentMove(volleys[fired]).squares, fired);
    this.exchange.notifyChange();
  }

  private get moveCount(): number {
    return this.game.volleys.length;
  }

  private get friendsFirstLostMove(): number | undefined {
    const { receivedHave, receivedRecall, link } = this.exchange;
    if (!receivedHave) return receivedRecall?.from;
    return receivedHave.game === link.game ? receivedHave.lacksFrom : undefined;
  }

  /** A message with the friend's lost moves, up to the last move that the friend signed. */
  private get recapForFriend(): MessageOf<'recap'> | undefined {
    const { exchange, friendsFirstLostMove: from } = this;
    if (from === undefined) return undefined;
    const latest = [exchange.heard('fire'), exchange.heard('answer')]
      .filter((message) => message !== undefined)
      .sort((a, b) => a.move - b.move)
      .findLast(({ move }) => move < this.moveCount);
    if (!latest?.proof || latest.move < from) return undefined;
    const moves = this.game.volleys.slice(from, latest.move + 1).map(toSentMove);
    const { game } = exchange.link;
    const recap = { type: 'recap', game, from, moves, proof: latest.proof } as const;
    return JSON.stringify(recap).length <= LONGEST_LINE ? recap : undefined;
  }

  private isNextMove({ move, digest }: MessageOf<'fire' | 'answer'>, squares: string[]): boolean {
    return move === this.moveCount && (!digest || digest === this.digest(move, squares));
  }

  private digest(move: number, squares: readonly string[]): string {
    return sha256(JSON.stringify([this.hashAt(this.digestHashChain, move), squares]));
  }

  private signMove(history: string, squares: readonly string[] = []): string {
    const signer = createHmac('sha256', this.exchange.link.secret ?? '');
    return signer.update(JSON.stringify([history, squares])).digest('hex');
  }

  /** The hash of the game before the given move. Extends `chain` as far as is needed. */
  private hashAt(chain: string[], move: number = this.moveCount): string {
    for (let at = chain.length - 1; at < move; at++) {
      chain.push(hashAfter(chain[at], toSentMove(this.game.volleys[at])));
    }
    return chain[move];
  }
}

function toSentMove({ shots }: Volley): SentMove {
  return {
    squares: shots.map(({ square }) => squareName(square)),
    answers: shots.map(writeAnswer),
  };
}

function hashAfter(hash: string, { squares, answers }: SentMove): string {
  return sha256(JSON.stringify([hash, squares, answers]));
}

function parseSentMove({ squares, answers }: SentMove): Result<Shot[]> {
  if (answers.length !== squares.length) return failure('Each shot needs one answer.');
  const aim = readSquares(squares);
  if (!aim.ok) return aim;
  return readEach(answers, (text, at) => {
    const shot = parseAnswer(text, aim.value[at]);
    return shot ? success(shot) : failure(`${quoted(text)} is not an answer.`);
  });
}

/** Reads squares only as records write them, not in all the ways that a person may type one. */
export function readSquares(names: readonly string[]): Result<Square[]> {
  return readEach(names, (name) => {
    const square = checked(squareSchema, name);
    return square.ok ? square : failure(`${quoted(name)} is not a square.`);
  });
}
