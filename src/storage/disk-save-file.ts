import {
  closeSync,
  constants,
  fstatSync,
  openSync,
  statSync,
  unlinkSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { EndedRecord } from '../formats/record/record-writer';
import type { SaveFile } from '../session/ports';
import { isAbsent } from './disk-files';
import { errorCode } from './file-errors';
import { type GameHistory, recordFileName } from './history';
import type { StorageHome } from './home';
import { isWritable, makeFolderFor, moveFile, retryWhileLocked, storeFile } from './replace-file';

/** A save file, with its stamp from when this process last read or wrote it. */
export interface StampedFile {
  readonly path: string;
  readonly stamp: string;
}

/** A value that changes whenever the file is appended to or replaced. */
export function stampOf({ ino, size }: Stats): string {
  return `${ino} ${size}`;
}

/** The part of a save's name that stays the same when another process renames it temporarily. */
export function stemOf(path: string): string {
  return basename(path).split('.')[0];
}

function stamped(path: string): StampedFile {
  return { path, stamp: stampOf(statSync(path)) };
}

function newFileName(): string {
  return recordFileName(new Date(), Math.random().toString(36).slice(2, 10));
}

/**
 * Saves a game's moves, each with one append.
 *
 * Two processes may be playing on from one save, so each appends only to a file that it wrote
 * itself. One that resumes a save first takes it over, by putting its own copy in its place. One
 * that finds its file gone or replaced goes on in a new one. So there is no lock for a killed
 * process to leave behind.
 */
export class DiskSaveFile implements SaveFile {
  /** Why the last save failed, if it did. */
  private saveProblem: string | undefined;
  private lines: readonly string[] = [];
  private finishedRecord: EndedRecord | undefined;
  /** The game's path in the history, once it has been moved there. */
  private historyPath: string | undefined;
  /** How many lines this process has written. At 0, the next save rewrites the file. */
  private linesWritten: number = 0;

  constructor(
    private readonly home: StorageHome,
    private readonly history: GameHistory,
    private file?: StampedFile,
  ) {}

  get isSaved(): boolean {
    return !this.saveProblem && this.hasFile;
  }

  get hasFile(): boolean {
    return this.file !== undefined && !isAbsent(this.file.path);
  }

  save(lines: readonly string[]): void {
    this.lines = lines;
    this.finishedRecord = undefined;
    this.saveProblem = this.home.storeOrGetProblem(this.home.savesFolder, () => {
      this.moveBackToSaves();
      const { file, linesWritten } = this;
      const text = lines.slice(linesWritten).join('');
      const isStored =
        file && (linesWritten > 0 ? this.append(file, text) : this.replaceWithOwnCopy(file, text));
      if (isStored) return;
      const path = join(this.home.savesFolder, newFileName());
      storeFile(path, lines.join(''));
      this.file = stamped(path);
    });
    this.linesWritten = this.saveProblem ? 0 : lines.length;
  }

  rewrite(lines: readonly string[]): void {
    this.linesWritten = 0;
    this.save(lines);
  }

  moveToHistory(record: EndedRecord): void {
    const { file, home, history } = this;
    this.finishedRecord = record;
    home.attempt(home.history, () => {
      if (!file || this.saveProblem) this.writeToHistory(record);
      // Another process that lists the saves may already have moved the file to the history.
      else unlessGone(() => history.add(record, file.path));
      this.historyPath = history.pathOf(record);
    });
  }

  retryFailedSave(): string | undefined {
    const { lines, finishedRecord } = this;
    if (!this.saveProblem) return undefined;
    this.save(lines);
    if (finishedRecord) this.moveToHistory(finishedRecord);
    return this.saveProblem;
  }

  /** Moves a game whose end was undone back to the saves. A rename keeps it in only one folder. */
  private moveBackToSaves(): void {
    const { historyPath } = this;
    if (!historyPath) return;
    const path = join(this.home.savesFolder, newFileName());
    makeFolderFor(path);
    if (moveFileIfExists(historyPath, path)) this.file = stamped(path);
    this.historyPath = undefined;
    this.linesWritten = 0;
  }

  /** Writes the whole record to the history, for a game whose last move could not be saved. */
  private writeToHistory(record: EndedRecord): void {
    this.moveBackToSaves();
    this.history.add(record);
    this.saveProblem = undefined;
    const { file } = this;
    if (file && isUnchanged(file)) unlessGone(() => retryWhileLocked(() => unlinkSync(file.path)));
  }

  /** Returns false if another process has replaced the file, before the append or just after. */
  private append({ path, stamp }: StampedFile, text: string): boolean {
    const open = (): number => openSync(path, constants.O_WRONLY | constants.O_APPEND);
    const descriptor = unlessGone(() => retryWhileLocked(open));
    if (descriptor === undefined) return false;
    const isOwn = stampOf(fstatSync(descriptor)) === stamp;
    try {
      if (isOwn) writeFileSync(descriptor, text);
    } finally {
      if (isOwn) this.file = { path, stamp: stampOf(fstatSync(descriptor)) };
      closeSync(descriptor);
    }
    return isOwn && this.file !== undefined && isUnchanged(this.file);
  }

  /**
   * Replaces a resumed save with this process's own copy, which also repairs a half-written line
   * and upgrades an older version. The file is renamed meanwhile, which only one process can do. If
   * the process is killed then, the save is still found under the temporary name.
   */
  private replaceWithOwnCopy({ path, stamp }: StampedFile, text: string): boolean {
    // Never rename a file that another process is using: that process would start a second save.
    if (!isUnchanged({ path, stamp })) return false;
    // A save that was made read-only stays as it is.
    if (!isWritable(path)) return false;
    const temporary = join(dirname(path), `${stemOf(path)}.${newFileName()}`);
    if (!moveFileIfExists(path, temporary)) return false;
    // If renaming it back fails, the next move must use this path and not start a second save.
    this.file = { path: temporary, stamp };
    try {
      if (!isUnchanged(this.file)) return false;
      storeFile(temporary, text);
      this.file = stamped(temporary);
      return true;
    } finally {
      moveFile(temporary, path);
      this.file = { ...this.file, path };
    }
  }
}

function isUnchanged({ path, stamp }: StampedFile): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats !== undefined && stampOf(stats) === stamp;
}

/** Returns undefined if the file that `action` needs is not there. */
function unlessGone<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw error;
  }
}

/** Returns false if there is no file to move. */
function moveFileIfExists(from: string, to: string): boolean {
  const move = (): boolean => {
    moveFile(from, to);
    return true;
  };
  return unlessGone(move) ?? false;
}
