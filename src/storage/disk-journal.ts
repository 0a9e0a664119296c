import { appendFileSync, existsSync, mkdirSync, renameSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { GameRecord } from '../formats/record/game-record';
import type { Journal } from '../session/ports';
import { errorCode } from './file-errors';
import type { HistoryIndex } from './history-index';
import type { Home } from './home';
import { storeFile } from './replace-file';

export const RECORD_EXTENSION = '.jsonl';

/** A save file, and how it looked when this process last read or wrote it. */
export interface Possession {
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

function freshName(): string {
  const time = new Date().toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  return `${time}-${Math.random().toString(36).slice(2, 10)}${RECORD_EXTENSION}`;
}

export function moveToHistory(path: string, home: Home): string {
  const filed = join(home.history, freshName());
  mkdirSync(home.history, { recursive: true });
  renameSync(path, filed);
  return filed;
}

/**
 * Appends a game's moves to its save file.
 *
 * Two processes may be playing on from one save. To write, a process takes the file by renaming
 * it, which only one can do, and checks that it is as it left it. One that finds the file gone or
 * changed goes on in a new file. So there is no lock for a killed process to leave behind: at worst
 * the save stays under its temporary name, where it is found all the same.
 */
export class DiskJournal implements Journal {
  private isCurrent: boolean;
  /** Lines known to be on the disk. At 0 the file is rewritten, which also mends a torn line. */
  private written: number = 0;

  constructor(
    private readonly home: Home,
    private readonly index: HistoryIndex,
    private file?: Possession,
  ) {
    this.isCurrent = file !== undefined;
  }

  get isSaved(): boolean {
    return this.isCurrent && this.file !== undefined && existsSync(this.file.path);
  }

  save(lines: readonly string[]): void {
    this.isCurrent = this.home.attempt(this.home.saves, () => {
      if (this.file && this.continueIn(this.file, lines)) return;
      const path = join(this.home.saves, freshName());
      storeFile(path, lines.join(''));
      this.file = { path, stamp: stampOf(statSync(path)) };
    });
    this.written = this.isCurrent ? lines.length : 0;
  }

  finish(record: GameRecord): void {
    const { file, home } = this;
    if (!file || !this.isCurrent) return;
    home.attempt(home.history, () => {
      // Another process that lists the saves may have filed it already.
      unlessGone(() => this.index.add(moveToHistory(file.path, home), record));
    });
  }

  /** Returns false if the file is no longer this process's to write. */
  private continueIn({ path, stamp }: Possession, lines: readonly string[]): boolean {
    const held = join(dirname(path), `${stemOf(path)}.${freshName()}`);
    if (!unlessGone(() => renameSync(path, held))) return false;
    const isUnchanged = stampOf(statSync(held)) === stamp;
    try {
      if (!isUnchanged) return false;
      if (this.written === 0) storeFile(held, lines.join(''));
      else appendFileSync(held, lines.slice(this.written).join(''));
      return true;
    } finally {
      if (isUnchanged) this.file = { path, stamp: stampOf(statSync(held)) };
      renameSync(held, path);
    }
  }
}

/** Returns false if the file that `action` needs is not there. */
function unlessGone(action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return false;
    throw error;
  }
}
