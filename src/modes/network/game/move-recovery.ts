import type { Battle } from '../../../domain/battle';
import type { Side, Volley } from '../../../domain/shot';
import { writeAnswer } from '../../../formats/answer-text';
import { squareName } from '../../../formats/square-text';
import {
  LONGEST_LINE,
  type PeerMessage,
  type MessageOf,
  type SentMove,
} from '../protocol/messages';
import { otherRole, proofOf, type Role, sha256 } from '../protocol/secrets';
import type { Exchange, MoveReport } from './exchange';

/**
 * Sends this side's moves, and gets back from the friend any moves that this side's save has lost.
 * Each move is sent with two hashes of the game so far. The `digest` shows that both sides mean the
 * same game. Only this side can make the `proof`, so the friend can return moves but cannot alter
 * one.
 */
export class MoveRecovery implements MoveReport {
  /** For proofs: a hash of the game before each move, and after the last. */
  private readonly histories: string[];
  /** For digests: the same, but with the two fleets in an order on which both sides agree. */
  private readonly shared: string[];
  private recoveredAt: number | undefined;

  constructor(
    private readonly game: Battle,
    private readonly you: Side,
    private readonly exchange: Exchange,
  ) {
    const commits = [exchange.said('commit')?.hash, exchange.heard('commit')?.hash];
    this.histories = [commits.join(' ')];
    this.shared = [commits.toSorted().join(' ')];
  }

  get lacksFrom(): number | undefined {
    const { exchange, count } = this;
    const [fired, answer] = [exchange.said('fire')?.move ?? -1, exchange.heard('answer')];
    const hasSaidMore = fired > count || (exchange.said('answer')?.move ?? -1) > count;
    const hasHeardMore =
      this.game.turn === this.you
        ? answer !== undefined && answer.move >= count && !this.dueAnswer
        : (exchange.heard('fire')?.move ?? -1) > count;
    return (hasSaidMore || hasHeardMore) && !this.game.outcome ? count : undefined;
  }

  get lostBy(): Role | undefined {
    const { exchange, count } = this;
    const { role } = exchange.link;
    if (!this.game.outcome && (this.dueFire ?? this.dueAnswer)) return undefined;
    if (exchange.link.sendsHave && this.asked !== undefined && !this.recap) return otherRole(role);
    if (this.game.outcome) return undefined;
    if (this.lacksFrom !== undefined) {
      return exchange.recap?.from === count && !this.recovered ? role : undefined;
    }
    const isFireOfOtherGame = exchange.heard('fire')?.move === count;
    const isEndForgotten = exchange.heard('reveal') && !exchange.heard('resign');
    return isFireOfOtherGame || isEndForgotten ? role : undefined;
  }

  /** Whose save seems to be behind, if a friend who is connected does not reply soon. */
  get suspectedBehind(): Role | undefined {
    const { exchange, count } = this;
    const { role } = exchange.link;
    if (this.game.outcome) return undefined;
    if (this.lacksFrom !== undefined) return role;
    const isUnanswered = count > 0 && exchange.said('fire')?.move === count;
    return isUnanswered || (this.asked ?? count) < count ? otherRole(role) : undefined;
  }

  get messages(): PeerMessage[] {
    const { recap, count } = this;
    const { game, sendsHave } = this.exchange.link;
    // An older release does not understand `have`, so a `recall` tells it this side's count of
    // moves.
    const isTold = !sendsHave && (this.lacksFrom ?? this.recoveredAt) === count;
    const recall: PeerMessage[] = isTold ? [{ type: 'recall', game, from: count }] : [];
    return recap ? [...recall, recap] : recall;
  }

  /** The friend's shot, if it is the next move and its digest matches this game. */
  get dueFire(): MessageOf<'fire'> | undefined {
    const fire = this.exchange.heard('fire');
    const isDue = fire && this.game.turn !== this.you && this.fits(fire, fire.squares);
    return isDue ? fire : undefined;
  }

  /** The answer to this side's shot. An answer to a shot that the save has lost is ignored. */
  get dueAnswer(): MessageOf<'answer'> | undefined {
    const [fire, answer] = [this.exchange.said('fire'), this.exchange.heard('answer')];
    const isDue = answer && fire?.move === this.count && this.fits(answer, fire.squares);
    return isDue ? answer : undefined;
  }

  /** The lost moves that the friend has sent back, if this side's own proof matches them. */
  get recovered(): readonly SentMove[] | undefined {
    const { recap } = this.exchange;
    const last = recap?.moves.at(-1);
    if (!recap || !last || recap.from !== this.count || this.game.outcome) return undefined;
    const before = recap.moves.slice(0, -1).reduce(hashAfter, this.hashAt(this.histories));
    const proofs = [this.proof(hashAfter(before, last)), this.proof(before, last.squares)];
    return proofs.includes(recap.proof) ? recap.moves : undefined;
  }

  fire(squares: string[], move: number = this.count): void {
    const proof = this.proof(this.hashAt(this.histories, move), squares);
    this.exchange.say({ type: 'fire', move, squares, proof, digest: this.digest(move, squares) });
  }

  /** Sends the latest shot and the latest answer of this side, as the saved record has them. */
  sayRecorded(): void {
    const { volleys } = this.game;
    const answered = volleys.findLastIndex(({ side }) => side !== this.you);
    if (answered >= 0) {
      const { squares, answers } = sentMove(volleys[answered]);
      const proof = this.proof(this.hashAt(this.histories, answered + 1));
      const digest = this.digest(answered, squares);
      this.exchange.say({ type: 'answer', move: answered, answers, proof, digest });
    }
    const fired = volleys.findLastIndex(({ side }) => side === this.you);
    if (fired >= 0) this.fire(sentMove(volleys[fired]).squares, fired);
    this.exchange.recheck();
  }

  noteRecovered(): void {
    this.exchange.recap = undefined;
    this.recoveredAt = this.count;
    this.sayRecorded();
  }

  private get count(): number {
    return this.game.volleys.length;
  }

  /** The number of the first move that the friend has lost and wants back. */
  private get asked(): number | undefined {
    const { have, recall, link } = this.exchange;
    if (!have) return recall?.from;
    return have.game === link.game ? have.lacksFrom : undefined;
  }

  /** The moves that the friend has lost, up to the latest one for which the friend gave a proof. */
  private get recap(): MessageOf<'recap'> | undefined {
    const { exchange, asked: from } = this;
    if (from === undefined) return undefined;
    const latest = [exchange.heard('fire'), exchange.heard('answer')]
      .filter((message) => message !== undefined)
      .sort((a, b) => a.move - b.move)
      .findLast(({ move }) => move < this.count);
    if (!latest?.proof || latest.move < from) return undefined;
    const moves = this.game.volleys.slice(from, latest.move + 1).map(sentMove);
    const { game } = exchange.link;
    const recap = { type: 'recap', game, from, moves, proof: latest.proof } as const;
    return JSON.stringify(recap).length <= LONGEST_LINE ? recap : undefined;
  }

  private fits({ move, digest }: MessageOf<'fire' | 'answer'>, squares: string[]): boolean {
    return move === this.count && (!digest || digest === this.digest(move, squares));
  }

  private digest(move: number, squares: readonly string[]): string {
    return sha256(JSON.stringify([this.hashAt(this.shared, move), squares]));
  }

  private proof(history: string, squares: readonly string[] = []): string {
    return proofOf(this.exchange.link.secret ?? '', JSON.stringify([history, squares]));
  }

  /** The hash of the game before that move. The chain is extended as far as is needed. */
  private hashAt(chain: string[], move: number = this.count): string {
    for (let at = chain.length - 1; at < move; at++) {
      chain.push(hashAfter(chain[at], sentMove(this.game.volleys[at])));
    }
    return chain[move];
  }
}

function sentMove({ shots }: Volley): SentMove {
  return {
    squares: shots.map(({ square }) => squareName(square)),
    answers: shots.map(writeAnswer),
  };
}

function hashAfter(hash: string, { squares, answers }: SentMove): string {
  return sha256(JSON.stringify([hash, squares, answers]));
}
