import { writeFileSync } from 'node:fs';
import { failure, success, type Result } from '../domain/result';
import { printable } from '../formats/words';
import { causeOf } from './file-errors';

/** Lines of JSON. What the file held before is replaced only when the first line is written. */
export class LogFile {
  private flag: 'w' | 'a' = 'w';

  constructor(
    private readonly name: string,
    private readonly path: string,
  ) {}

  append(value: unknown): Result<void> {
    try {
      writeFileSync(this.path, `${JSON.stringify(value)}\n`, { flag: this.flag });
      this.flag = 'a';
      return success(undefined);
    } catch (error) {
      return failure(`${printable(this.name)}: cannot be written: ${causeOf(error)}.`);
    }
  }
}
