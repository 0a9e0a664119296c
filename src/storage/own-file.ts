import type { DataFileFormat, DataFile } from '../session/ports';
import { isAbsent, readFile } from './disk-files';
import type { StorageHome } from './home';
import { storeFile } from './replace-file';

/** A small file that is rewritten whole. An unreadable file is reported and never overwritten. */
export class DiskDataFile<T> implements DataFile<T> {
  private cachedValue: T | undefined;

  constructor(
    private readonly home: StorageHome,
    private readonly path: string,
    private readonly format: DataFileFormat<T>,
    /** If false, changes are kept only in memory. */
    private readonly storesChanges: boolean = true,
  ) {}

  get current(): T {
    this.cachedValue ??= this.readFromDisk() ?? this.format.empty();
    return this.cachedValue;
  }

  update(change: (value: T) => Partial<T>): void {
    const { home, path, format } = this;
    const changed = (value: T): T => ({ ...value, ...change(value) });
    this.cachedValue = changed(this.current);
    if (!this.storesChanges) return;
    const stored = this.readFromDisk();
    if (stored) home.attempt(path, () => storeFile(path, format.write(changed(stored))));
  }

  private readFromDisk(): T | undefined {
    const { home, path, format } = this;
    if (isAbsent(path)) return format.empty();
    const value = readFile(path, format.read);
    if (value.ok) return value.value;
    const cure = `Until it is mended or deleted, no ${format.contents} are kept.`;
    home.warnings.reportOnce(format.contents, `${value.problem} ${cure}`);
    return undefined;
  }
}
