import type { Volley } from '../domain/shot';
import {
  type FinishedRecord,
  type GameFor,
  type Header,
  newGame,
} from '../formats/record/game-record';
import { volleysOf } from '../formats/record/shots';

/** A finished game, wound to any of its moves by playing them through the real rules again. */
export class Replay<H extends Header = Header> {
  private readonly volleys: readonly Volley[];
  private shown: GameFor<H>;

  constructor(readonly record: FinishedRecord<H>) {
    this.volleys = volleysOf(record);
    this.shown = newGame<H>(record);
  }

  /** The game as it stood after `position` moves. */
  get game(): GameFor<H> {
    return this.shown;
  }

  get position(): number {
    return this.shown.volleys.length;
  }

  get length(): number {
    return this.volleys.length;
  }

  seek(position: number): void {
    const wanted = Math.max(0, position);
    if (wanted < this.position) this.shown = newGame<H>(this.record);
    for (const volley of this.volleys.slice(this.position, wanted)) this.shown.repeat(volley);
  }
}
