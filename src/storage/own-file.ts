import {
  defaultSettings,
  readSettings,
  type Settings,
  writeSettings,
} from '../formats/settings-file';
import type { OwnFormat, SettingsStore } from '../session/ports';
import { fileChunks, isAbsent, readNamed } from './disk-files';
import type { Home } from './home';
import { storeFile } from './replace-file';

/** A small file that is rewritten whole. One that cannot be understood is reported and left alone. */
export class OwnFile<T> {
  constructor(
    private readonly home: Home,
    private readonly path: string,
    private readonly format: OwnFormat<T>,
  ) {}

  load(): T {
    return this.stored() ?? this.format.empty();
  }

  /** `change` is given what is stored now, which another running game may have altered. */
  update(change: (value: T) => T): void {
    const { home, path, format } = this;
    const value = this.stored();
    if (value) home.attempt(path, () => storeFile(path, format.write(change(value))));
  }

  private stored(): T | undefined {
    const { home, path, format } = this;
    if (isAbsent(path)) return format.empty();
    const value = readNamed(path, fileChunks(path), (chunks) => format.read(chunks));
    if (value.ok) return value.value;
    const cure = `Until it is mended or deleted, no ${format.contents} are kept.`;
    home.warnings.report(format.contents, `${value.problem} ${cure}`);
    return undefined;
  }
}

/** The settings. A change holds until the game quits, even if it cannot be stored. */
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
