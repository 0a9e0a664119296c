import type { Volley } from '../domain/shot';
import {
  type FinishedRecord,
  type GameFor,
  type ShotGameHeader,
  newPlay,
  type PlayFor,
} from '../formats/record/game-record';
import { volleysOf } from '../formats/record/shots';

/** Steps through a finished game. It reaches any move by replaying the moves before it. */
export class Replay<H extends ShotGameHeader = ShotGameHeader> {
  private readonly volleys: readonly Volley[];
  private currentPlay: PlayFor<H>;

  constructor(readonly record: FinishedRecord<H>) {
    this.volleys = volleysOf(record);
    this.currentPlay = newPlay<H>(record);
  }

  /** The game as it stood after `position` moves. */
  get game(): GameFor<H> {
    return this.currentPlay.game;
  }

  get position(): number {
    return this.game.volleys.length;
  }

  get totalMoves(): number {
    return this.volleys.length;
  }

  goToMove(position: number): void {
    const wanted = Math.max(0, position);
    if (wanted < this.position) this.currentPlay = newPlay<H>(this.record);
    for (const volley of this.volleys.slice(this.position, wanted)) this.currentPlay.apply(volley);
  }
}
