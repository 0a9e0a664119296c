import { writeFileSync } from 'node:fs';
import { failure, success, type Result } from '../domain/result';
import { printable } from '../formats/words';
import { causeOf } from './file-errors';
import { retryWhileLocked } from './file-locks';

const WINDOWS_DEVICE = /^(nul|con|prn|aux|com[1-9]|lpt[1-9]):?$/i;

/** Node would make a real file of a name such as NUL, and one that Explorer cannot delete. */
export function deviceNamed(name: string, platform: NodeJS.Platform): string | undefined {
  const device = platform === 'win32' ? WINDOWS_DEVICE.exec(name)?.[1] : undefined;
  return device && `\\\\.\\${device}`;
}

/** Lines of JSON. What the file held before is replaced only when the first line is written. */
export class LogFile {
  private readonly path: string;
  private flag: 'w' | 'a' = 'w';

  constructor(
    private readonly name: string,
    path: string,
    platform: NodeJS.Platform,
  ) {
    this.path = deviceNamed(name, platform) ?? path;
  }

  append(value: unknown): Result<void> {
    try {
      const line = `${JSON.stringify(value)}\n`;
      retryWhileLocked(() => writeFileSync(this.path, line, { flag: this.flag }));
      this.flag = 'a';
      return success(undefined);
    } catch (error) {
      return failure(`${printable(this.name)}: cannot be written: ${causeOf(error)}.`);
    }
  }
}
