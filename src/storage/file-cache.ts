import { appendFileSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import { parseJson } from '../formats/schemas';
import { ignoringErrors } from './file-errors';
import { PRIVATE_FILE, storeFile } from './replace-file';

/**
 * Values by key, stored as one line of JSON each. They can all be worked out again, so a damaged
 * line is skipped and a failed write is ignored.
 */
export class FileCache<T extends object> {
  private values: Map<string, T> | undefined;
  /** How many lines the file has, counting those that are damaged or out of date. */
  private lineCount: number = 0;

  constructor(
    private readonly path: string,
    private readonly schema: v.GenericSchema<unknown, T & { key: string }>,
  ) {}

  get(key: string): T | undefined {
    this.values ??= this.load();
    return this.values.get(key);
  }

  set(key: string, value: T): void {
    this.values?.set(key, value);
    this.lineCount++;
    ignoringErrors(() => appendFileSync(this.path, cacheLine(key, value), { mode: PRIVATE_FILE }));
  }

  /** Rewrites the file with only these keys, if it has any other lines. */
  keepOnly(keys: readonly string[]): void {
    if (this.lineCount === keys.length) return;
    const lines = keys.map((key) => cacheLine(key, this.get(key)));
    this.lineCount = lines.length;
    ignoringErrors(() => storeFile(this.path, lines.join('')));
  }

  private load(): Map<string, T> {
    const lines = ignoringErrors(() => readFileSync(this.path, 'utf8'))?.match(/[^\n]+/g) ?? [];
    this.lineCount = lines.length;
    const values = new Map<string, T>();
    for (const text of lines) {
      const line = v.safeParse(this.schema, parseJson(text));
      if (!line.success) continue;
      const { key, ...value } = line.output;
      values.set(key, value as T);
    }
    return values;
  }
}

/** The newline comes first, so that a line which was cut short cannot spoil the next one. */
function cacheLine(key: string, value: object | undefined): string {
  return `\n${JSON.stringify({ key, ...value })}`;
}
