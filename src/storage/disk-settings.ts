import {
  defaultSettings,
  readSettings,
  writeSettings,
  type Settings,
} from '../formats/settings-file';
import type { SettingsStore } from '../session/ports';
import type { Home } from './home';
import { OwnFile } from './own-file';

/** Changes last until the end, even where they cannot be stored. */
export class DiskSettings implements SettingsStore {
  private readonly file: OwnFile<Settings>;
  private settings: Settings | undefined;

  constructor(home: Home) {
    this.file = new OwnFile(home, home.settings, {
      contents: 'settings',
      empty: defaultSettings,
      read: readSettings,
      write: writeSettings,
    });
  }

  get current(): Settings {
    return (this.settings ??= this.file.load());
  }

  update(change: (settings: Settings) => Partial<Settings>): void {
    this.settings = { ...this.current, ...change(this.current) };
    this.file.update((stored) => ({ ...stored, ...change(stored) }));
  }
}
