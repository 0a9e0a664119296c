import type { OwnFormat, OwnStore } from '../session/ports';
import { isAbsent, readFile } from './disk-files';
import type { Home } from './home';
import { storeFile } from './replace-file';

/** A small file that is rewritten whole. An unreadable file is reported and never overwritten. */
export class OwnFile<T> implements OwnStore<T> {
  private value: T | undefined;

  constructor(
    private readonly home: Home,
    private readonly path: string,
    private readonly format: OwnFormat<T>,
    /** If false, changes are kept only in memory. */
    private readonly storesChanges: boolean = true,
  ) {}

  get current(): T {
    this.value ??= this.stored() ?? this.format.empty();
    return this.value;
  }

  update(change: (value: T) => Partial<T>): void {
    const { home, path, format } = this;
    const changed = (value: T): T => ({ ...value, ...change(value) });
    this.value = changed(this.current);
    if (!this.storesChanges) return;
    const stored = this.stored();
    if (stored) home.attempt(path, () => storeFile(path, format.write(changed(stored))));
  }

  private stored(): T | undefined {
    const { home, path, format } = this;
    if (isAbsent(path)) return format.empty();
    const value = readFile(path, format.read);
    if (value.ok) return value.value;
    const cure = `Until it is mended or deleted, no ${format.contents} are kept.`;
    home.warnings.report(format.contents, `${value.problem} ${cure}`);
    return undefined;
  }
}
