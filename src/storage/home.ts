import envPaths from 'env-paths';
import { join } from 'node:path';
import type { Warnings } from '../session/warnings';
import { causeOf } from './file-errors';

/** Where the game keeps things. Nothing is created until there is something to store. */
export class Home {
  readonly saves: string;
  readonly history: string;
  readonly historyIndex: string;
  readonly reviews: string;
  readonly keys: string;
  readonly training: string;
  readonly settings: string;

  /** With no `folder`, the platform's usual ones are used. */
  constructor(
    folder: string | undefined,
    readonly warnings: Warnings,
  ) {
    const { data, config } = folder
      ? { data: folder, config: folder }
      : envPaths('battleship', { suffix: '' });
    this.saves = join(data, 'saves');
    this.history = join(data, 'history');
    this.historyIndex = join(data, 'history.index');
    this.reviews = join(data, 'reviews');
    this.keys = join(data, 'keys');
    this.training = join(data, 'training.json');
    this.settings = join(config, 'settings.json');
  }

  /** Tries to store something. A full or read-only disk costs one warning in all, and no more. */
  attempt(place: string, store: () => void): boolean {
    try {
      store();
      return true;
    } catch (error) {
      this.warnings.report('disk', `Cannot save, as ${causeOf(error)}; play goes on. (${place})`);
      return false;
    }
  }
}
