import type { PlacementRating } from '../analysis/placement-rating';
import type { Review, Verdict } from '../analysis/review';
import type { Work } from '../analysis/work';
import type { Fleet } from '../domain/placement/placement-validator';
import type { Result } from '../domain/result';
import type { Side } from '../domain/shot';
import type { FinishedRecord, FleetHeader, ShotSummary } from '../formats/record/game-record';
import type { GameKind, GameSummary, StoredRecord } from '../formats/record/kinds';
import type { EndedRecord } from '../formats/record/record-writer';
import type { Settings } from '../formats/settings-file';
import type { Warnings } from './warnings';

// What the front ends need from the outside world. Problems are messages that name the file.

/** Turns a file's bytes into a value. Its problem is worded to follow the file's name. */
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

/** Where the record of one game is kept as it grows. It warns instead of failing. */
export interface SaveFile {
  /** Whether the last `save` reached the disk, and is still there. */
  readonly isSaved: boolean;
  /** Whether a save of this game is on the disk, though it may lack the last moves. */
  readonly hasFile: boolean;
  /** `lines` is the whole record. Those of earlier calls are unchanged, so only the rest is new. */
  save(lines: readonly string[]): void;
  /** The same for a record whose earlier lines have changed. */
  replace(lines: readonly string[]): void;
  /** Moves the record to the history. A later `replace` takes it out again. */
  finish(record: EndedRecord): void;
  /** Tries once more to store what the disk refused. Returns why that failed, if it did. */
  flush(): string | undefined;
}

export interface StoredGame<K extends GameKind = GameKind> {
  readonly record: StoredRecord<K>;
  readonly saveFile: SaveFile;
  /** Its path, if it is among the saves and not a record from elsewhere. */
  readonly savePath: string | undefined;
}

export interface Listing {
  readonly games: readonly GameSummary[];
  /** One for each record that could not be read. */
  readonly problems: readonly string[];
}

export interface GameStore {
  /** For a new game. There is none where new games are not to be stored, unless it follows one that is. */
  newSaveFile(isSequel?: boolean): SaveFile | undefined;
  open(file: string): Result<StoredGame>;
  /** Cheap enough for start-up, as it reads no record. These three fail if a folder is unreadable. */
  hasSaves(): Result<boolean>;
  /** The most recently played first. */
  unfinished(): Work<Result<Listing>>;
  /** The oldest first. */
  finished(): Work<Result<Listing>>;
  /** The unfinished games that need that key file. */
  savesWithKey(id: string): { readonly file: string; readonly record: StoredRecord }[];
  /** Returns the problem, if there is one. */
  discard(file: string): string | undefined;
}

/** Each review is worked out once, and then kept. */
export interface Reviews {
  /** It is complete if it was kept. If not, its `steps` complete it. */
  of(record: FinishedRecord<FleetHeader>, side: Side): Review;
  /** What `judge` has found for a listed game. It reads no record, so it suits whole histories. */
  verdictOn(game: ShotSummary): Verdict | undefined;
  /** Reviews the player's shots in a listed game. A hunt or an unreadable record has no verdict. */
  judge(game: ShotSummary): Work<Verdict | undefined>;
  rate(fleet: Fleet): Work<PlacementRating | undefined>;
}

export interface SettingsStore {
  readonly current: Settings;
  /** `change` is also applied to what is stored, which another running game may have altered. */
  update(change: (settings: Settings) => Partial<Settings>): void;
}

export interface OwnFormat<T> {
  /** What is kept in it, as in `settings`. */
  readonly contents: string;
  empty(): T;
  read(chunks: Iterable<Uint8Array>): Result<T>;
  write(value: T): string;
}

export interface OwnStore<T> {
  load(): T;
  /** `change` is applied to what is stored now, which another running game may have altered. */
  update(change: (value: T) => T): void;
}

/** A save's secrets, kept apart from its record, which may be sent to others. It warns instead of failing. */
export interface KeyFiles {
  /** Returns whether it reached the disk. */
  save(id: string, text: string): boolean;
  open<T>(id: string, reader: Reader<T>): Result<T>;
  remove(id: string): void;
}

export interface Services {
  readonly files: Files;
  readonly games: GameStore;
  readonly keys: KeyFiles;
  readonly reviews: Reviews;
  readonly settings: SettingsStore;
  readonly warnings: Warnings;
  /** A mode's own small file, which is written only where games are stored. */
  ownFile<T>(name: string, format: OwnFormat<T>): OwnStore<T>;
}
