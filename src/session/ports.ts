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

// What the front ends need from the outside world. Problems are messages that name the file.

/** Turns a file's bytes into a value. A problem is worded so that it can follow the file's name. */
export type Reader<T> = (chunks: Iterable<Uint8Array>) => Result<T>;

export type FileKind = 'file' | 'folder' | 'other' | 'missing';

export interface FolderEntry {
  readonly name: string;
  readonly path: string;
  readonly isFolder: boolean;
}

/** The user's own files. */
export interface Files {
  /** Where the fleets that come with the game are. */
  readonly samplesFolder: string;
  read<T>(path: string, reader: Reader<T>): Result<T>;
  kindOf(path: string): FileKind;
  list(folder: string): FolderEntry[];
  /** Returns the problem, if there is one. */
  write(path: string, text: string): string | undefined;
}

/** The file that holds one game's record as it grows. A failed write warns, and play goes on. */
export interface SaveFile {
  /** Whether the last `save` reached the disk, and is still there. */
  readonly isSaved: boolean;
  /** Whether a save of this game is on the disk, though it may lack the last moves. */
  readonly hasFile: boolean;
  /** Takes the whole record, and appends the lines that are new since the last call. */
  save(lines: readonly string[]): void;
  /** Writes the whole record anew, for when its earlier lines have changed. */
  replace(lines: readonly string[]): void;
  /** Moves the record to the history. A later `replace` takes it out again. */
  finish(record: EndedRecord): void;
  /** Tries once more to store what the disk refused. Returns why that failed, if it did. */
  flush(): string | undefined;
}

export interface StoredGame<K extends GameKind = SavedKind> {
  readonly record: StoredRecord<K>;
  readonly saveFile: SaveFile;
  /** The record's path if it is in the saves folder, or undefined if it came from elsewhere. */
  readonly savePath: string | undefined;
}

export interface Listing {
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
  unfinished(): Work<Result<Listing>>;
  /** Lists the history, the oldest game first. */
  finished(): Work<Result<Listing>>;
  /** The unfinished games that need that key file. */
  savesWithKey(id: string): { readonly file: string; readonly record: StoredRecord }[];
  /** Returns the problem, if there is one. */
  discard(file: string): string | undefined;
}

/** Each review is worked out once, and then kept. */
export interface Reviews {
  /** A stored review is complete. Any other is completed by running its `steps`. */
  of(record: FinishedRecord<FleetHeader>, side: Side): Review;
  /** What `judge` has found for a listed game. It reads no record, so it suits whole histories. */
  verdictOn(game: ShotSummary): ReviewSummary | undefined;
  /** Reviews the player's shots in a listed game. A hunt or an unreadable record has no verdict. */
  judge(game: ShotSummary): Work<ReviewSummary | undefined>;
  rate(fleet: Fleet): Work<PlacementRating | undefined>;
}

/** How a small file that the game keeps for itself is read and written. */
export interface OwnFormat<T> {
  /** What the file holds, for messages, as in `settings`. */
  readonly contents: string;
  readonly read: Reader<T>;
  empty(): T;
  write(value: T): string;
}

/** One of the game's own files. A change that cannot be stored holds until the game quits. */
export interface OwnStore<T> {
  readonly current: T;
  /** `change` is also applied to what is stored, which another running game may have altered. */
  update(change: (value: T) => Partial<T>): void;
}

/** A save's secrets. They are kept apart from its record, since a record may be sent to others. */
export interface NetworkKeyFiles {
  /** Returns whether the text reached the disk. A failed write only warns. */
  save(id: string, text: string): boolean;
  open<T>(id: string, reader: Reader<T>): Result<T>;
  remove(id: string): void;
}

/** Everything outside the game that a mode may use. */
export interface Services {
  readonly files: Files;
  readonly games: GameStore;
  readonly keys: NetworkKeyFiles;
  readonly reviews: Reviews;
  readonly settings: OwnStore<Settings>;
  readonly warnings: Warnings;
  /** A mode's own small file, which is written only where games are stored. */
  ownFile<T>(name: string, format: OwnFormat<T>): OwnStore<T>;
}

/** Troubles that do not stop play. Each topic is reported once, however often it recurs. */
export class Warnings {
  private readonly topics: Set<string> = new Set();

  /** A front end that owns the screen replaces `listener` with its own. */
  constructor(public listener: (message: string) => void) {}

  report(topic: string, message: string): void {
    if (this.topics.has(topic)) return;
    this.topics.add(topic);
    this.listener(message);
  }
}
