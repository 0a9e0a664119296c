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
import { type EndedRecord, finishedLines, RecordWriter } from '../formats/record/record-writer';
import type { SaveFile } from '../session/ports';
import { isAbsent } from './disk-files';
import { errorCode } from './file-errors';
import { moveFile, retryWhileLocked } from './file-locks';
import type { HistoryIndex } from './history-index';
import type { Home } from './home';
import { isWritable, makeFolderFor, storeFile } from './replace-file';

export const RECORD_EXTENSION = '.jsonl';

/** A save file, and how it looked when this process last read or wrote it. */
export interface StampedFile {
  readonly path: string;
  readonly stamp: string;
}

/** Changes whenever a record is added to or replaced. */
export function stampOf({ ino, size }: Stats): string {
  return `${ino} ${size}`;
}

/** The part of a save's name that stays the same while it is being written. */
export function stemOf(path: string): string {
  return basename(path).split('.')[0];
}

/** As in `20260131-180500`. */
function timeName(time: Date): string {
  return time.toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
}

function freshName(): string {
  return `${timeName(new Date())}-${Math.random().toString(36).slice(2, 10)}${RECORD_EXTENSION}`;
}

/** The name follows from the record, so a game is there once however many processes file it. */
function placeInHistory(record: EndedRecord, home: Home): string {
  const finished = new Date(record.finished);
  const milliseconds = String(finished.getMilliseconds()).padStart(3, '0');
  const seal = new RecordWriter(record).seal;
  return join(home.history, `${timeName(finished)}-${milliseconds}${seal}${RECORD_EXTENSION}`);
}

export function moveToHistory(path: string, record: EndedRecord, home: Home): string {
  const filed = placeInHistory(record, home);
  makeFolderFor(filed);
  moveFile(path, filed);
  return filed;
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
  /** Why the disk lacks some of `lines`. */
  private obstacle: string | undefined;
  private lines: readonly string[] = [];
  private finished: EndedRecord | undefined;
  /** Where in the history the game is, once it is there. */
  private filed: string | undefined;
  /** Lines that this process has put on the disk. At 0 the file is written anew. */
  private written: number = 0;

  constructor(
    private readonly home: Home,
    private readonly index: HistoryIndex,
    private file?: StampedFile,
  ) {}

  get isSaved(): boolean {
    return !this.obstacle && this.hasFile;
  }

  get hasFile(): boolean {
    return this.file !== undefined && !isAbsent(this.file.path);
  }

  save(lines: readonly string[]): void {
    [this.lines, this.finished] = [lines, undefined];
    this.obstacle = this.home.obstacleTo(this.home.saves, () => {
      this.takeBack();
      const { file, written } = this;
      const text = lines.slice(written).join('');
      if (file && (written > 0 ? this.append(file, text) : this.takeOver(file, text))) return;
      const path = join(this.home.saves, freshName());
      storeFile(path, lines.join(''));
      this.file = { path, stamp: stampOf(statSync(path)) };
    });
    this.written = this.obstacle ? 0 : lines.length;
  }

  replace(lines: readonly string[]): void {
    this.written = 0;
    this.save(lines);
  }

  finish(record: EndedRecord): void {
    const { file, home } = this;
    this.finished = record;
    home.attempt(home.history, () => {
      if (!file || this.obstacle) this.fileAnew(record);
      // Another process that lists the saves may have filed it already.
      else unlessGone(() => this.index.add(moveToHistory(file.path, record, home), record));
      this.filed = placeInHistory(record, home);
    });
  }

  flush(): string | undefined {
    const { lines, finished } = this;
    if (!this.obstacle) return undefined;
    this.save(lines);
    if (finished) this.finish(finished);
    return this.obstacle;
  }

  /** A game whose end is undone leaves the history by a rename, so no kill leaves it in both places. */
  private takeBack(): void {
    const { filed } = this;
    if (!filed) return;
    const path = join(this.home.saves, freshName());
    makeFolderFor(path);
    if (unlessGone(() => moveFile(filed, path))) {
      this.file = { path, stamp: stampOf(statSync(path)) };
    }
    [this.filed, this.written] = [undefined, 0];
  }

  /** The last move did not reach the save, and no later move will mend that. */
  private fileAnew(record: EndedRecord): void {
    this.takeBack();
    const filed = placeInHistory(record, this.home);
    storeFile(filed, finishedLines(record).join(''));
    this.obstacle = undefined;
    this.index.add(filed, record);
    const { file } = this;
    if (file && isUnchanged(file)) unlessGone(() => retryWhileLocked(() => unlinkSync(file.path)));
  }

  /** Returns false if the file is no longer this process's, before the append or just after. */
  private append({ path, stamp }: StampedFile, text: string): boolean {
    let descriptor = -1;
    const open = (): number => openSync(path, constants.O_WRONLY | constants.O_APPEND);
    if (!unlessGone(() => (descriptor = retryWhileLocked(open)))) return false;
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
   * Writing the file anew also mends a torn line, and brings an older version up to date. It is
   * renamed meanwhile, which only one process can do; a kill leaves it to be found under that name.
   */
  private takeOver({ path, stamp }: StampedFile, text: string): boolean {
    // Another process's file must not go missing even for a moment, or it would start a second.
    if (!isUnchanged({ path, stamp })) return false;
    // A save that was made read-only stays as it is.
    if (!isWritable(path)) return false;
    const held = join(dirname(path), `${stemOf(path)}.${freshName()}`);
    if (!unlessGone(() => moveFile(path, held))) return false;
    // If its name cannot be given back, the next move must find it here, and not start a second save.
    this.file = { path: held, stamp };
    try {
      if (!isUnchanged(this.file)) return false;
      storeFile(held, text);
      this.file = { path: held, stamp: stampOf(statSync(held)) };
      return true;
    } finally {
      moveFile(held, path);
      this.file = { ...this.file, path };
    }
  }
}

function isUnchanged({ path, stamp }: StampedFile): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats !== undefined && stampOf(stats) === stamp;
}

/** Returns false if the file that `action` needs is not there. */
function unlessGone(action: () => unknown): boolean {
  try {
    action();
    return true;
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return false;
    throw error;
  }
}
