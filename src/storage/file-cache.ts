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
  constructor(
    private readonly path: string,
    private readonly schema: v.GenericSchema<unknown, T & { key: string }>,
  ) {}

  load(): Map<string, T> {
    const values = new Map<string, T>();
    for (const text of ignoringErrors(() => readFileSync(this.path, 'utf8'))?.split('\n') ?? []) {
      const line = v.safeParse(this.schema, parseJson(text));
      if (!line.success) continue;
      const { key, ...value } = line.output;
      values.set(key, value as T);
    }
    return values;
  }

  add(key: string, value: T): void {
    ignoringErrors(() => appendFileSync(this.path, lineOf([key, value]), { mode: PRIVATE_FILE }));
  }

  replace(values: ReadonlyMap<string, T>): void {
    ignoringErrors(() => storeFile(this.path, Array.from(values, lineOf).join('')));
  }
}

function lineOf([key, value]: readonly [string, object]): string {
  return `${JSON.stringify({ key, ...value })}\n`;
}
