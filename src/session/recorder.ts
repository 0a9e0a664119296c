import type { GameObserver } from '../domain/game';
import type { Volley } from '../domain/shot';
import type { Entry, GameRecord, Hint } from '../formats/record/game-record';
import { RecordWriter } from '../formats/record/record-writer';
import type { Journal } from './ports';

/** Adds each move to the game's record, and saves it before the next is taken. */
export class Recorder implements GameObserver {
  private readonly writer: RecordWriter;

  constructor(
    private readonly record: GameRecord,
    private readonly journal?: Journal,
  ) {
    this.writer = new RecordWriter(record, record.entries);
    record.game.subscribe(this);
  }

  get isSaved(): boolean {
    return this.journal?.isSaved ?? false;
  }

  onVolley({ side, shots }: Volley): void {
    this.add({ by: side, fire: shots.map(({ square }) => square) });
    // The last move is saved together with the line that says so.
    if (!this.record.game.winner) this.save();
  }

  onGameOver(): void {
    this.add({ finished: new Date().toISOString() });
    this.save();
    this.journal?.finish(this.record);
  }

  /** Asking again before the player's next move tells nothing new, so it is not counted again. */
  noteHint(hint: Hint): void {
    const { entries } = this.record;
    const lastMove = entries.findLastIndex((entry) => 'by' in entry && entry.by === 'player');
    if (entries.slice(lastMove + 1).some((entry) => 'hint' in entry && entry.hint === hint)) return;
    this.add({ hint });
    // A game with no shot in it is not kept.
    if (lastMove >= 0) this.save();
  }

  private add(entry: Entry): void {
    this.record.entries.push(entry);
    this.writer.add(entry);
  }

  private save(): void {
    this.journal?.save(this.writer.lines);
  }
}
