import {
  defaultSettings,
  readSettings,
  writeSettings,
  type Settings,
} from '../formats/settings-file';
import type { SettingsStore } from '../session/ports';
import type { Warnings } from '../session/warnings';
import { fileChunks } from './file-chunks';
import { isAbsent, readNamed } from './disk-files';
import type { Home } from './home';
import { storeFile } from './replace-file';

/** A settings file that cannot be understood is left as it is, and changes last until the end. */
export class DiskSettings implements SettingsStore {
  private settings: Settings | undefined;

  constructor(
    private readonly home: Home,
    private readonly warnings: Warnings,
  ) {}

  get current(): Settings {
    return (this.settings ??= this.load() ?? defaultSettings());
  }

  update(change: (settings: Settings) => Partial<Settings>): void {
    this.settings = { ...this.current, ...change(this.current) };
    const stored = this.load();
    if (!stored) return;
    const { home } = this;
    home.attempt(home.settings, () =>
      storeFile(home.settings, writeSettings({ ...stored, ...change(stored) })),
    );
  }

  private load(): Settings | undefined {
    const path = this.home.settings;
    if (isAbsent(path)) return defaultSettings();
    const settings = readNamed(path, fileChunks(path), readSettings);
    if (settings.ok) return settings.value;
    this.warnings.report(
      'settings',
      `${settings.problem} Until it is mended or deleted, no settings are kept.`,
    );
    return undefined;
  }
}
