import type { StoredRecord } from '../formats/record/kinds';
import { endOf, type Playable } from '../formats/record/record-kind';
import { RecordWriter } from '../formats/record/record-writer';
import type { SaveFile } from './ports';

const NOT_SAVED_PREFIX = 'Game not saved';

type EntryOf<R extends StoredRecord> = R['entries'][number];

/**
 * A game of any kind, with its record. This is the one place that saves a step before it is shown,
 * resumes, undoes, and moves a finished game to the history.
 */
export class SavedGame<R extends StoredRecord, Rules extends Playable<EntryOf<R>>> {
  /** Called with each entry as it is added to the record. */
  onEntry: ((entry: EntryOf<R>) => void) | undefined;
  /** The current state of the game. `undo` replaces it with a new object. */
  playable: Rules;
  private writer: RecordWriter;

  /** Replays the record on the game that `start` makes. With no `saveFile`, nothing is stored. */
  constructor(
    readonly record: R,
    readonly saveFile: SaveFile | undefined,
    private readonly start: (header: R) => Rules,
  ) {
    this.writer = new RecordWriter(record);
    this.playable = this.rebuildFromRecord();
  }

  /** Whether the record ends with the entry that closes the game. */
  get isFinished(): boolean {
    return endOf(this.record) !== undefined;
  }

  /** What to tell a player who leaves now: how to come back, or that the game is not saved. */
  get exitMessage(): string | undefined {
    return exitMessageOf(this.saveFile, this.isFinished ? undefined : 'battleship resume');
  }

  /** Applies an entry to the game and saves it, or returns the rule that the entry breaks. */
  applyAndSave(entry: EntryOf<R>): string | undefined {
    const problem = this.playable.apply(entry);
    if (!problem) this.saveAppliedEntry(entry);
    return problem;
  }

  /** Saves an entry that the game has already applied, such as a move reported to an observer. */
  saveAppliedEntry(entry: EntryOf<R>): void {
    if (this.isFinished) return;
    this.appendToRecord(entry);
    this.save();
  }

  /** Writes any unsaved entries. If the game is over, also moves the record to the history. */
  save(): void {
    const { record, playable, saveFile } = this;
    // The last move and the ending are one write, so a killed process leaves both or neither.
    const ending = this.pendingEndingEntry();
    if (ending) this.appendToRecord(ending);
    if (playable.isWorthSaving === false && !saveFile?.hasFile) return;
    saveFile?.save(this.writer.lines);
    const end = endOf(record);
    if (end) saveFile?.moveToHistory({ ...record, ...end });
  }

  /** Closes the record and moves it to the history, if the game ended without a new entry. */
  finishIfOver(): void {
    if (this.pendingEndingEntry()) this.save();
  }

  /** Removes the last entry that `isStep` accepts and every later entry, even the game's end. */
  undo(isStep: (entry: EntryOf<R>) => boolean): void {
    const entries: EntryOf<R>[] = this.record.entries;
    const at = entries.findLastIndex(isStep);
    if (at < 0) return;
    entries.splice(at);
    this.writer = new RecordWriter(this.record);
    this.saveFile?.rewrite(this.writer.lines);
    this.playable = this.rebuildFromRecord();
  }

  private pendingEndingEntry(): EntryOf<R> | undefined {
    return this.isFinished ? undefined : this.playable.endingEntry?.(new Date().toISOString());
  }

  private appendToRecord(entry: EntryOf<R>): void {
    const entries: EntryOf<R>[] = this.record.entries;
    entries.push(entry);
    this.writer.addEntry(entry);
    this.onEntry?.(entry);
  }

  private rebuildFromRecord(): Rules {
    const rules = this.start(this.record);
    for (const entry of this.record.entries) rules.apply(entry);
    return rules;
  }
}

/**
 * What to tell a player who leaves a game, after a last try at saving it. `command` resumes the
 * game, and is left out if the game is over.
 */
export function exitMessageOf(
  saveFile: SaveFile | undefined,
  command?: string,
): string | undefined {
  const obstacle = saveFile?.retryFailedSave();
  if (obstacle) {
    const notSaved = `${NOT_SAVED_PREFIX}, as ${obstacle}.`;
    if (!command || !saveFile?.hasFile) return notSaved;
    return `${notSaved} An earlier save of it opens with: ${command}`;
  }
  return command && saveFile?.isSaved ? `Game saved. Come back to it with: ${command}` : undefined;
}

export function isNotSavedMessage(exitMessage: string | undefined): boolean {
  return exitMessage?.startsWith(NOT_SAVED_PREFIX) ?? false;
}
