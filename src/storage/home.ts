import { devNull, homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { printable } from '../formats/words';
import type { Warnings } from '../session/ports';
import { describeSystemError, ignoringErrors } from './file-errors';
import { removeTemporaryFiles, makePrivate } from './housekeeping';

/** Used when there is no home folder: nothing can be read or written under this path. */
const UNUSABLE_FOLDER = join(devNull, 'battleship');
const NO_HOME_MESSAGE = 'there is no home folder, and BATTLESHIP_HOME names none';

/** The paths of the game's stored files. Nothing is created until there is something to store. */
export class StorageHome {
  readonly savesFolder: string;
  readonly history: string;
  readonly historyIndexFile: string;
  readonly reviewsFolder: string;
  readonly networkKeysFolder: string;
  readonly data: string;
  readonly settingsFile: string;
  private readonly rootFolders: readonly string[];
  private readonly subfolders: readonly string[];
  private readonly topLevelFiles: readonly string[];

  /** With no `folder`, the platform's standard data and settings folders are used. */
  constructor(
    private readonly folder: string | undefined,
    readonly warnings: Warnings,
  ) {
    const { data = UNUSABLE_FOLDER, config = UNUSABLE_FOLDER } = folder
      ? { data: folder, config: folder }
      : platformFolders(process.platform, process.env, userHomeFolder());
    this.rootFolders = [...new Set([data, config])];
    this.savesFolder = join(data, 'saves');
    this.history = join(data, 'history');
    this.historyIndexFile = join(data, 'history.index');
    this.reviewsFolder = join(data, 'reviews');
    this.networkKeysFolder = join(data, 'keys');
    this.data = data;
    this.settingsFile = join(config, 'settings.json');
    this.subfolders = [this.savesFolder, this.history, this.reviewsFolder, this.networkKeysFolder];
    this.topLevelFiles = [this.historyIndexFile, join(data, 'training.json'), this.settingsFile];
  }

  /** Takes away other users' access to the stored files. */
  makePrivate(): void {
    // Leave a folder that the user chose alone, since it may hold other people's files.
    const roots = this.folder ? [] : this.rootFolders;
    for (const path of [...this.subfolders, ...this.topLevelFiles, ...roots]) makePrivate(path);
  }

  /** Removes files left by killed processes. This is slow with a long history, so call it last. */
  removeTemporaryFiles(): void {
    for (const folder of this.subfolders) removeTemporaryFiles(folder);
    for (const root of this.rootFolders) removeTemporaryFiles(root, this.topLevelFiles);
  }

  /** Runs `store` and says whether it worked. Only the first failure warns the player. */
  attempt(place: string, store: () => void): boolean {
    return this.storeOrGetProblem(place, store) === undefined;
  }

  /** Like `attempt`, but returns why storing failed, as in `the disk is full (PLACE)`. */
  storeOrGetProblem(place: string, store: () => void): string | undefined {
    try {
      store();
      return undefined;
    } catch (error) {
      const hasHome = !place.startsWith(UNUSABLE_FOLDER);
      const cause = hasHome ? describeSystemError(error) : NO_HOME_MESSAGE;
      const where = hasHome ? ` (${printable(place)})` : '';
      this.warnings.reportOnce('disk', `Cannot save, as ${cause}; play goes on.${where}`);
      return cause + where;
    }
  }
}

/** The user's home folder. There may be none, as in a container. */
export function userHomeFolder(): string | undefined {
  return ignoringErrors(homedir);
}

/**
 * The platform's folders for data and settings. The env-paths package gives the same ones, but it
 * throws when there is no home folder, and obeys a relative XDG path, which the standard forbids.
 */
export function platformFolders(
  platform: string,
  env: NodeJS.ProcessEnv,
  user?: string,
): { data?: string; config?: string } {
  const under = (base: string | undefined, path: string): string | undefined =>
    base && isAbsolute(base) ? join(base, path) : undefined;
  const place = (base: string | undefined, usual: string, own = 'battleship'): string | undefined =>
    under(base, own) ?? under(user, join(usual, own));
  if (platform === 'win32') {
    return {
      data: place(env.LOCALAPPDATA, 'AppData/Local', 'battleship/Data'),
      config: place(env.APPDATA, 'AppData/Roaming', 'battleship/Config'),
    };
  }
  if (platform === 'darwin') {
    return {
      data: under(user, 'Library/Application Support/battleship'),
      config: under(user, 'Library/Preferences/battleship'),
    };
  }
  return {
    data: place(env.XDG_DATA_HOME, '.local/share'),
    config: place(env.XDG_CONFIG_HOME, '.config'),
  };
}
