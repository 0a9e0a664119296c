import type { Battle } from '../../../domain/battle';
import type { Side, Volley } from '../../../domain/shot';
import { writeAnswer } from '../../../formats/answer-text';
import { squareName } from '../../../formats/square-text';
import { LONGEST_LINE, type MessageOf, type Move } from '../protocol/messages';
import { proofOf, sha256 } from '../protocol/secrets';
import type { Exchange } from './exchange';
import type { Trouble } from './peer-status';

/** Mending takes one round trip, so what lasts this long is worth telling. */
const GRACE_MS = 3000;
/** A friend's game answers at once. A dead line is noticed sooner than this. */
const ANSWER_MS = 15_000;

/**
 * Brings back the moves that a save has lost. Each move goes out with a proof, which only this side
 * can make, of the game up to there. So the friend can hand moves back, but cannot change one.
 */
export class Mending {
  /** Of the game before each move, and after the last. */
  private readonly digests: string[];
  private asked: string = '';
  private served: { recall?: MessageOf<'recall'>; moves?: number } = {};

  constructor(
    private readonly game: Battle,
    private readonly you: Side,
    private readonly exchange: Exchange,
  ) {
    this.digests = [`${exchange.said('commit')?.hash} ${exchange.heard('commit')?.hash}`];
  }

  /** Whether either side is known to have got further than this record. */
  get isBehind(): boolean {
    const { exchange, moves } = this;
    const [fired, answered] = [exchange.said('fire')?.move ?? -1, exchange.heard('answer')?.move];
    if (fired > moves || (exchange.said('answer')?.move ?? -1) > moves) return true;
    if (this.game.turn !== this.you) return (exchange.heard('fire')?.move ?? -1) > moves;
    return answered !== undefined && answered >= moves && answered !== fired;
  }

  /** What keeps the game from going on, and how long that may last before the player is told. */
  get trouble(): readonly [Trouble, number] | undefined {
    const { exchange, moves } = this;
    if (this.game.outcome) return undefined;
    if (this.isBehind || exchange.isOutrun || exchange.heard('reveal')) return ['yours', GRACE_MS];
    if (exchange.isAtOdds || (exchange.recall?.from ?? moves) < moves) return ['theirs', GRACE_MS];
    // Through a relay, an answer may be days away.
    const isDue = moves > 0 && !exchange.link.relay && exchange.said('fire')?.move === moves;
    return isDue ? ['theirs', ANSWER_MS] : undefined;
  }

  /** Of the game so far, and of the `squares` that are about to be fired at. */
  proof(squares?: readonly string[]): string {
    return this.proofAfter(this.digest, squares);
  }

  /** Asks for what this side lacks, and hands back what the friend does. */
  converse(): void {
    const { exchange, moves } = this;
    const asking = `${exchange.connections} ${moves}`;
    if (this.isBehind && this.asked !== asking) {
      this.asked = asking;
      this.recall();
    }
    const { recall } = exchange;
    if (!recall || (recall === this.served.recall && moves === this.served.moves)) return;
    this.served = { recall, moves };
    this.handBack(recall);
  }

  /** Says how many moves this side has. */
  recall(): void {
    this.exchange.send({ type: 'recall', game: this.exchange.link.game, from: this.moves });
  }

  /** The moves that the friend has just handed back, if this side had vouched for them. */
  recovered(): readonly Move[] | undefined {
    const { recap } = this.exchange;
    this.exchange.recap = undefined;
    const last = recap?.moves.at(-1);
    if (!recap || !last || recap.from !== this.moves || this.game.outcome) return undefined;
    const before = recap.moves.slice(0, -1).reduce(digestAfter, this.digest);
    const proofs = [
      this.proofAfter(digestAfter(before, last)),
      this.proofAfter(before, last.squares),
    ];
    return proofs.includes(recap.proof) ? recap.moves : undefined;
  }

  private handBack({ game, from }: MessageOf<'recall'>): void {
    const { exchange } = this;
    const latest = [exchange.heard('fire'), exchange.heard('answer')]
      .filter((message) => message !== undefined)
      .sort((a, b) => a.move - b.move)
      .findLast(({ move }) => move < this.moves);
    if (!latest?.proof || latest.move < from) return;
    const moves = this.game.volleys.slice(from, latest.move + 1).map(moveOf);
    const recap = { type: 'recap', game, from, moves, proof: latest.proof } as const;
    if (JSON.stringify(recap).length <= LONGEST_LINE) exchange.send(recap);
  }

  private get moves(): number {
    return this.game.volleys.length;
  }

  private get digest(): string {
    const { digests } = this;
    for (let at = digests.length - 1; at < this.moves; at++) {
      digests.push(digestAfter(digests[at], moveOf(this.game.volleys[at])));
    }
    return digests[this.moves];
  }

  private proofAfter(digest: string, squares: readonly string[] = []): string {
    return proofOf(this.exchange.link.secret ?? '', JSON.stringify([digest, squares]));
  }
}

function moveOf({ shots }: Volley): Move {
  return {
    squares: shots.map(({ square }) => squareName(square)),
    answers: shots.map(writeAnswer),
  };
}

function digestAfter(digest: string, { squares, answers }: Move): string {
  return sha256(JSON.stringify([digest, squares, answers]));
}
