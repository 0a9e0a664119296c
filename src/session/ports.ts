import type { PlacementRating } from '../analysis/par';
import type { Review, ReviewSummary } from '../analysis/review';
import type { Work } from '../analysis/work';
import type { Fleet } from '../domain/placement/placement-validator';
import type { Result } from '../domain/result';
import type { Side } from '../domain/shot';
import type { FinishedRecord, FleetHeader, ShotSummary } from '../formats/record/game-record';
import type { GameKind, GameSummary, SavedKind, StoredRecord } from '../formats/record/kinds';
import type { EndedRecord } from '../formats/record/record-writer';
import type { Settings } from '../formats/settings-file';

// The interfaces through which the game reaches the disk. Each problem message names its file.

/** Turns a file's bytes into a value. The caller puts the file's name before any problem. */
export type FileParser<T> = (chunks: Iterable<Uint8Array>) => Result<T>;

export type FileKind = 'file' | 'folder' | 'other' | 'missing';

export interface FolderEntry {
  readonly name: string;
  readonly path: string;
  readonly isFolder: boolean;
}

/** The user's own files. */
export interface UserFiles {
  /** The folder of sample fleets that come with the game. */
  readonly samplesFolder: string;
  read<T>(path: string, reader: FileParser<T>): Result<T>;
  kindOf(path: string): FileKind;
  list(folder: string): FolderEntry[];
  /** Returns the problem, if there is one. */
  write(path: string, text: string): string | undefined;
}

/** The file of one game's record. If a write fails, the player is warned and play goes on. */
export interface SaveFile {
  /** Whether the last `save` reached the disk, and is still there. */
  readonly isSaved: boolean;
  /** Whether a save of this game is on the disk, though it may lack the last moves. */
  readonly hasFile: boolean;
  /** Takes the whole record, and appends the lines that are new since the last call. */
  save(lines: readonly string[]): void;
  /** Writes the whole record anew, for when its earlier lines have changed. */
  rewrite(lines: readonly string[]): void;
  /** Moves the record to the history. A later `rewrite` moves it back to the saves. */
  moveToHistory(record: EndedRecord): void;
  /** Retries the last save if it failed. Returns the reason if it fails again. */
  retryFailedSave(): string | undefined;
}

export interface StoredGame<K extends GameKind = SavedKind> {
  readonly record: StoredRecord<K>;
  readonly saveFile: SaveFile;
  /** The record's path if it is in the saves folder, or undefined if it came from elsewhere. */
  readonly savePath: string | undefined;
}

export interface GameListing {
  readonly games: readonly GameSummary[];
  /** A message for each record that could not be read. */
  readonly problems: readonly string[];
}

export interface GameStore {
  /**
   * A file for a new game, or undefined if this command stores no new games. Pass `isAlwaysStored`
   * for the rematch of a stored game.
   */
  newSaveFile(isAlwaysStored?: boolean): SaveFile | undefined;
  open(file: string): Result<StoredGame>;
  /** Reads no record, so it is cheap enough for start-up. Fails if the folder is unreadable. */
  hasSaves(): Result<boolean>;
  /** Lists the saves, the most recently played first. */
  unfinished(): Work<Result<GameListing>>;
  /** Lists the history, the oldest game first. */
  finished(): Work<Result<GameListing>>;
  /** The unfinished games that need the network key file with this ID. */
  savesWithKey(id: string): { readonly file: string; readonly record: StoredRecord }[];
  /** Returns the problem, if there is one. */
  discard(file: string): string | undefined;
}

/** Reviews of finished games. Each review is worked out once, and then cached. */
export interface Reviews {
  /** A cached review is returned complete. Run the `steps` of a new review to complete it. */
  reviewOf(record: FinishedRecord<FleetHeader>, side: Side): Review;
  /** The cached result of `reviewAndSummarise` for a game. It reads no record, so it is fast for many games. */
  storedSummaryOf(game: ShotSummary): ReviewSummary | undefined;
  /** Reviews the player's shots in a game. Gives undefined for a hunt or an unreadable record. */
  reviewAndSummarise(game: ShotSummary): Work<ReviewSummary | undefined>;
  rateFleet(fleet: Fleet): Work<PlacementRating | undefined>;
}

/** How to read and write a small data file, such as the settings. */
export interface DataFileFormat<T> {
  /** What the file holds, for messages, as in `settings`. */
  readonly contents: string;
  readonly read: FileParser<T>;
  empty(): T;
  write(value: T): string;
}

/** A small data file, such as the settings. If a write fails, the change lasts until exit. */
export interface DataFile<T> {
  readonly current: T;
  /** Applies `change` in memory and to the reread file, which another process may have changed. */
  update(change: (value: T) => Partial<T>): void;
}

/** The secret keys of network saves. They are kept out of records, which players may share. */
export interface NetworkKeyFiles {
  /** Returns whether the text reached the disk. A failed write only warns. */
  save(id: string, text: string): boolean;
  open<T>(id: string, reader: FileParser<T>): Result<T>;
  remove(id: string): void;
}

/** The storage and warnings that a mode may use. */
export interface Services {
  readonly files: UserFiles;
  readonly games: GameStore;
  readonly networkKeys: NetworkKeyFiles;
  readonly reviews: Reviews;
  readonly settings: DataFile<Settings>;
  readonly warnings: Warnings;
  /** Opens a mode's small data file. Changes are written only if this command stores games. */
  openDataFile<T>(name: string, format: DataFileFormat<T>): DataFile<T>;
}

/** Reports problems that do not stop play. Each topic is reported only once. */
export class Warnings {
  private readonly reportedTopics: Set<string> = new Set();

  /** The full screen replaces `listener`, so that it can show the warnings itself. */
  constructor(public listener: (message: string) => void) {}

  reportOnce(topic: string, message: string): void {
    if (this.reportedTopics.has(topic)) return;
    this.reportedTopics.add(topic);
    this.listener(message);
  }
}
