import type { Volley } from '../domain/shot';
import { openRecord, type GameRecord } from '../formats/record/game-record';

/** A finished game, wound to any of its moves by playing them through the real rules again. */
export class Replay {
  private shown: GameRecord;

  constructor(readonly record: GameRecord) {
    this.shown = openRecord(record);
  }

  /** The game as it stood after `position` moves. */
  get state(): GameRecord {
    return this.shown;
  }

  get position(): number {
    return this.shown.game.volleys.length;
  }

  get length(): number {
    return this.record.game.volleys.length;
  }

  get latest(): Volley | undefined {
    return this.shown.game.volleys.at(-1);
  }

  seek(position: number): void {
    const wanted = Math.max(0, position);
    if (wanted < this.position) this.shown = openRecord(this.record);
    for (const { shots } of this.record.game.volleys.slice(this.position, wanted)) {
      this.shown.game.fire(shots.map(({ square }) => square));
    }
  }
}
