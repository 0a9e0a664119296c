import { appendFileSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import * as v from 'valibot';
import type { Work } from '../analysis/work';
import { parseJson } from '../formats/schemas';
import { statsOf } from './disk-files';
import { ignoringErrors } from './file-errors';
import { PRIVATE_FILE, storeFile } from './replace-file';

const keySchema = v.object({ key: v.string() });

/** Names a file as it is now, so that nothing worked out before a change is found after it. */
export function keyOf(file: string): string {
  const stats = statsOf(file);
  return `${basename(file)} ${stats?.size} ${stats?.mtimeMs}`;
}

/** What is cached is quick, so work on it stops only now and then. */
export function isPauseDue(done: number): boolean {
  return done % 100 === 99;
}

/** What was worked out from other files, a line of JSON each. Any fault costs only time. */
export class FileCache<T extends object> {
  constructor(
    private readonly path: string,
    private readonly schema: v.GenericSchema<unknown, T>,
  ) {}

  *load(): Work<Map<string, T>> {
    const known = new Map<string, T>();
    const texts = ignoringErrors(() => readFileSync(this.path, 'utf8'))?.split('\n') ?? [];
    for (const [done, text] of texts.entries()) {
      if (isPauseDue(done)) yield { doing: 'Reading an index', done, total: texts.length };
      const json = parseJson(text);
      const line = v.safeParse(this.schema, json);
      if (line.success && v.is(keySchema, json)) known.set(json.key, line.output);
    }
    return known;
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
