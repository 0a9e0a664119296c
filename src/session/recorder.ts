import type { Game, GameObserver } from '../domain/game';
import type { Side, Volley } from '../domain/shot';
import { type GameRecord, shotKindOf } from '../formats/record/game-record';
import { RecordWriter } from '../formats/record/record-writer';
import { asFinished, type Entry, type Hint } from '../formats/record/shots';
import type { SaveFile } from './ports';

const NOT_SAVED = 'Game not saved';

export function tellsOfLoss(exitMessage: string | undefined): boolean {
  return exitMessage?.startsWith(NOT_SAVED) ?? false;
}

/**
 * What to tell a player who leaves a game, after a last try at saving it. `command` resumes it, and
 * is left out for one that is over.
 */
export function exitMessageOf(
  saveFile: SaveFile | undefined,
  command?: string,
): string | undefined {
  const obstacle = saveFile?.flush();
  if (obstacle) {
    const rest =
      command && saveFile?.hasFile ? ` An earlier save of it opens with: ${command}` : '';
    return `${NOT_SAVED}, as ${obstacle}.${rest}`;
  }
  return command && saveFile?.isSaved ? `Game saved. Come back to it with: ${command}` : undefined;
}

/** Adds each move to the game's record, and saves it. */
export class Recorder implements GameObserver {
  private readonly writer: RecordWriter;
  /** A game against the machine is not worth keeping until it has a shot in it, or a file. */
  private isWorthKeeping: boolean;

  constructor(
    private readonly record: GameRecord,
    private readonly game: Game,
    private readonly saveFile?: SaveFile,
  ) {
    this.writer = new RecordWriter(record);
    this.isWorthKeeping =
      game.volleys.length > 0 || !!saveFile?.hasFile || !!shotKindOf(record).isKeptAtOnce;
    if (this.isWorthKeeping && record.entries.length === 0) this.save();
    game.subscribe(this);
  }

  /** A friend's fleet must be checked first, which is for that session to do. */
  private get isDecided(): boolean {
    return this.game.outcome !== undefined && !shotKindOf(this.record).fleetCheck;
  }

  onVolley(volley: Volley): void {
    this.isWorthKeeping = true;
    this.add(volley);
    // The last move is saved together with the line that says so.
    if (this.isDecided) this.onGameOver();
    else this.save();
  }

  onGameOver(): void {
    const { outcome } = this.game;
    if (!outcome || !this.isDecided || asFinished(this.record)) return;
    const ending = { finished: new Date().toISOString(), outcome };
    this.add(ending);
    this.save();
    this.saveFile?.finish({ ...this.record, ...ending });
  }

  /** Asking again before that side's next move tells nothing new, so it is not counted again. */
  noteHint(hint: Hint, side: Side): void {
    const own = this.record.entries.filter((entry) => 'side' in entry && entry.side === side);
    const sinceMove = own.slice(own.findLastIndex((entry) => 'shots' in entry) + 1);
    if (sinceMove.some((entry) => 'hint' in entry && entry.hint === hint)) return;
    this.add({ hint, side });
    if (this.isWorthKeeping) this.save();
  }

  private add(entry: Entry): void {
    this.record.entries.push(entry);
    this.writer.add(entry);
  }

  private save(): void {
    this.saveFile?.save(this.writer.lines);
  }
}
