import { readdirSync, statSync, type Stats } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { failure, type Result } from '../domain/result';
import { printable } from '../formats/words';
import type { FileKind, Files, FolderEntry, Reader } from '../session/ports';
import { replaceFile } from './replace-file';
import { fileChunks } from './file-chunks';
import { causeOf } from './file-errors';

const SAMPLE_PATH = /^(?:\.[/\\])?fleets[/\\]([^/\\]+)$/;

export function unreadable(name: string, error: unknown): string {
  return `${printable(name)}: cannot be read: ${causeOf(error)}.`;
}

/** Runs a reader, and turns its problem or the system's into a message that names the file. */
export function readNamed<T>(
  name: string,
  chunks: Iterable<Uint8Array>,
  reader: Reader<T>,
): Result<T> {
  try {
    const result = reader(chunks);
    return result.ok ? result : failure(`${printable(name)}: ${result.problem}`);
  } catch (error) {
    return failure(unreadable(name, error));
  }
}

/** Nothing, if the path leads nowhere that can be looked at. */
export function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export function kindAt(path: string): FileKind {
  const stats = statsOf(path);
  if (!stats) return 'missing';
  if (stats.isDirectory()) return 'folder';
  return stats.isFile() ? 'file' : 'other';
}

/** The names in a folder; none if it cannot be listed. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

export class DiskFiles implements Files {
  constructor(
    private readonly workingFolder: string,
    readonly samplesFolder: string,
  ) {}

  /** `fleets/NAME` means the sample of that name, wherever the user has no such file. */
  locate(path: string): string {
    const own = this.absolute(path);
    const sample = SAMPLE_PATH.exec(path)?.[1];
    return sample && kindAt(own) === 'missing' ? join(this.samplesFolder, sample) : own;
  }

  absolute(path: string): string {
    // A path typed into a prompt has had no shell to expand its tilde.
    return /^~[/\\]/.test(path)
      ? join(homedir(), path.slice(1))
      : resolve(this.workingFolder, path);
  }

  read<T>(path: string, reader: Reader<T>): Result<T> {
    return readNamed(path, fileChunks(this.locate(path)), reader);
  }

  kindOf(path: string): FileKind {
    return kindAt(this.absolute(path));
  }

  /** Whether two paths lead to one ordinary file, by whatever links. */
  isSame(a: string, b: string): boolean {
    const [first, second] = [a, b].map((path) => statsOf(this.absolute(path)));
    return first?.isFile() === true && first.ino === second?.ino && first.dev === second.dev;
  }

  list(folder: string): FolderEntry[] {
    return namesIn(this.absolute(folder))
      .filter((name) => !name.startsWith('.'))
      .sort()
      .flatMap((name) => {
        const path = join(folder, name);
        const kind = this.kindOf(path);
        return kind === 'file' || kind === 'folder'
          ? { name, path, isFolder: kind === 'folder' }
          : [];
      });
  }

  write(path: string, text: string): string | undefined {
    const refused = `${printable(path)}: cannot be written`;
    // Replacing a device or a pipe would destroy it.
    if (this.kindOf(path) === 'other') return `${refused}: it is not an ordinary file.`;
    try {
      replaceFile(this.absolute(path), text);
      return undefined;
    } catch (error) {
      return `${refused}: ${causeOf(error)}.`;
    }
  }
}
