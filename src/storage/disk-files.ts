import { closeSync, openSync, readdirSync, readSync, statSync, type Stats } from 'node:fs';
import { join, resolve } from 'node:path';
import { failure, type Result, success } from '../domain/result';
import { printable } from '../formats/words';
import type { FileKind, UserFiles, FolderEntry, FileParser } from '../session/ports';
import { describeSystemError, errorCode, ignoringErrors } from './file-errors';
import { userHomeFolder } from './home';
import { replaceFile } from './replace-file';

const SAMPLE_PATH_PATTERN = /^(?:\.[/\\])?fleets[/\\]([^/\\]+)$/;

const readBuffer = Buffer.allocUnsafe(64 * 1024);

/** Reads a file one chunk at a time, so that a caller can stop early in an endless file. */
export function* readFileChunks(path: string): Generator<Uint8Array> {
  const descriptor = openSync(path, 'r');
  try {
    for (;;) {
      const length = readSync(descriptor, readBuffer);
      if (length === 0) return;
      yield Buffer.from(readBuffer.subarray(0, length));
    }
  } finally {
    closeSync(descriptor);
  }
}

export function cannotReadMessage(name: string, error: unknown): string {
  return `${printable(name)}: cannot be read: ${describeSystemError(error)}.`;
}

/** If the result is a failure, puts the file's name before its problem. */
export function withFileNameInProblem<T>(name: string, result: Result<T>): Result<T> {
  return result.ok ? result : failure(`${printable(name)}: ${result.problem}`);
}

/** Reads and parses a file. A parse error or system error becomes a message naming the file. */
export function readFile<T>(path: string, reader: FileParser<T>, name: string = path): Result<T> {
  try {
    return withFileNameInProblem(name, reader(readFileChunks(path)));
  } catch (error) {
    return failure(cannotReadMessage(name, error));
  }
}

/** Returns undefined if the path is missing or cannot be examined. */
export function fileStats(path: string): Stats | undefined {
  return ignoringErrors(() => statSync(path));
}

export function kindAt(path: string): FileKind {
  const stats = fileStats(path);
  if (!stats) return 'missing';
  if (stats.isDirectory()) return 'folder';
  return stats.isFile() ? 'file' : 'other';
}

/** True only if the path does not exist. A path that is merely forbidden gives false. */
export function isAbsent(path: string): boolean {
  try {
    statSync(path);
    return false;
  } catch (error) {
    return isMissingPathError(error);
  }
}

function isMissingPathError(error: unknown): boolean {
  return ['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? '');
}

/** The names in a folder. A missing folder counts as empty. */
export function namesIn(folder: string): Result<string[]> {
  try {
    return success(readdirSync(folder));
  } catch (error) {
    return isMissingPathError(error) ? success([]) : failure(cannotReadMessage(folder, error));
  }
}

/** Whether two paths lead to the same file or folder, even through links. */
export function isSameEntry(a: string, b: string): boolean {
  // File IDs on Windows are too large for a plain number.
  const [first, second] = [a, b].map((path) =>
    ignoringErrors(() => statSync(path, { bigint: true })),
  );
  return first !== undefined && first.ino === second?.ino && first.dev === second.dev;
}

export class DiskFiles implements UserFiles {
  constructor(
    private readonly workingFolder: string,
    readonly samplesFolder: string,
  ) {}

  /** Makes a path absolute. `fleets/NAME` means a sample fleet, unless the user has that file. */
  resolveFileOrSample(path: string): string {
    const own = this.absolutePath(path);
    const sample = SAMPLE_PATH_PATTERN.exec(path)?.[1];
    return sample && kindAt(own) === 'missing' ? join(this.samplesFolder, sample) : own;
  }

  absolutePath(path: string): string {
    // No shell has expanded the `~` in a path that was typed at one of the game's prompts.
    const user = /^~[/\\]/.test(path) && userHomeFolder();
    return user ? join(user, path.slice(1)) : resolve(this.workingFolder, path);
  }

  read<T>(path: string, reader: FileParser<T>): Result<T> {
    return readFile(this.resolveFileOrSample(path), reader, path);
  }

  kindOf(path: string): FileKind {
    return kindAt(this.absolutePath(path));
  }

  /** Whether two paths lead to the same ordinary file, even through links. */
  isSameFile(a: string, b: string): boolean {
    return this.kindOf(a) === 'file' && isSameEntry(this.absolutePath(a), this.absolutePath(b));
  }

  list(folder: string): FolderEntry[] {
    const names = namesIn(this.absolutePath(folder));
    return (names.ok ? names.value : []).sort().flatMap((name) => {
      const path = join(folder, name);
      const kind = this.kindOf(path);
      const isListed = !name.startsWith('.') && (kind === 'file' || kind === 'folder');
      return isListed ? { name, path, isFolder: kind === 'folder' } : [];
    });
  }

  write(path: string, text: string): string | undefined {
    const refused = `${printable(path)}: cannot be written`;
    // Replacing a device or a pipe would destroy it.
    if (this.kindOf(path) === 'other') return `${refused}: it is not an ordinary file.`;
    try {
      replaceFile(this.absolutePath(path), text);
      return undefined;
    } catch (error) {
      return `${refused}: ${describeSystemError(error)}.`;
    }
  }
}
