import type { Volley } from '../domain/shot';
import {
  type FinishedRecord,
  type GameFor,
  type Header,
  newPlay,
  type PlayFor,
} from '../formats/record/game-record';
import { volleysOf } from '../formats/record/shots';

/** Steps through a finished game. It reaches any move by replaying the moves before it. */
export class Replay<H extends Header = Header> {
  private readonly volleys: readonly Volley[];
  private shown: PlayFor<H>;

  constructor(readonly record: FinishedRecord<H>) {
    this.volleys = volleysOf(record);
    this.shown = newPlay<H>(record);
  }

  /** The game as it stood after `position` moves. */
  get game(): GameFor<H> {
    return this.shown.game;
  }

  get position(): number {
    return this.game.volleys.length;
  }

  get length(): number {
    return this.volleys.length;
  }

  seek(position: number): void {
    const wanted = Math.max(0, position);
    if (wanted < this.position) this.shown = newPlay<H>(this.record);
    for (const volley of this.volleys.slice(this.position, wanted)) this.shown.apply(volley);
  }
}
