import { devNull } from 'node:os';
import { join } from 'node:path';
import { printable } from '../formats/words';
import type { Warnings } from '../session/warnings';
import { causeOf } from './file-errors';
import { clearDrafts, makePrivate } from './housekeeping';
import { userFolder, usualFolders } from './usual-folders';

/** Stands in for a home that there is not: nothing is found under it, and nothing can be put there. */
const NOWHERE = join(devNull, 'battleship');
const NO_HOME = 'there is no home folder, and BATTLESHIP_HOME names none';

/** Where the game keeps things. Nothing is created until there is something to store. */
export class Home {
  readonly saves: string;
  readonly history: string;
  readonly historyIndex: string;
  readonly reviews: string;
  readonly keys: string;
  readonly data: string;
  readonly settings: string;
  private readonly roots: readonly string[];

  /** With no `folder`, the platform's usual ones are used. */
  constructor(
    private readonly folder: string | undefined,
    readonly warnings: Warnings,
  ) {
    const { data = NOWHERE, config = NOWHERE } = folder
      ? { data: folder, config: folder }
      : usualFolders(process.platform, process.env, userFolder());
    this.roots = [...new Set([data, config])];
    this.saves = join(data, 'saves');
    this.history = join(data, 'history');
    this.historyIndex = join(data, 'history.index');
    this.reviews = join(data, 'reviews');
    this.keys = join(data, 'keys');
    this.data = data;
    this.settings = join(config, 'settings.json');
  }

  /** Makes what is stored private, and clears away what kills have left. */
  tidy(): void {
    const folders = [this.saves, this.history, this.reviews, this.keys];
    const files = [this.historyIndex, join(this.data, 'training.json'), this.settings];
    for (const folder of folders) clearDrafts(folder);
    for (const root of this.roots) clearDrafts(root, files);
    // A folder that the user named may hold other things, and other people's.
    for (const path of [...folders, ...files, ...(this.folder ? [] : this.roots)]) {
      makePrivate(path);
    }
  }

  /** Tries to store something. A full or read-only disk costs one warning in all, and no more. */
  attempt(place: string, store: () => void): boolean {
    return this.obstacleTo(place, store) === undefined;
  }

  /** The same, but returns why it failed, as in `the disk is full (PLACE)`. */
  obstacleTo(place: string, store: () => void): string | undefined {
    try {
      store();
      return undefined;
    } catch (error) {
      const [cause, where] = place.startsWith(NOWHERE)
        ? [NO_HOME, '']
        : [causeOf(error), ` (${printable(place)})`];
      this.warnings.report('disk', `Cannot save, as ${cause}; play goes on.${where}`);
      return cause + where;
    }
  }
}
