import { appendFileSync, realpathSync } from 'node:fs';
import { failure, type Result, success } from '../domain/result';
import { printable } from '../formats/words';
import type { Warnings } from '../session/ports';
import { fileChunks, statsOf } from './disk-files';
import { causeOf } from './file-errors';
import { moveFile, requireWritable, retryWhileLocked } from './replace-file';

const WINDOWS_DEVICE = /^(nul|con|prn|aux|com[1-9]|lpt[1-9]):?$/i;
/** A path to a descriptor that the shell opened, such as `/dev/fd/3`. */
const DESCRIPTOR = /^\/(dev|proc\/self)\/fd\/\d+$/;
/** How a log written by `arena` or `duel` begins. */
const LOG_START = /^\{"(ships":\[\["|game":1,"first":0,)/;
const NOT_A_LOG = 'it is not a log, so it is left alone.\nGive the log another name.';

/** The Windows device path for a name such as NUL, of which Node would make an ordinary file. */
export function deviceNamed(name: string, platform: NodeJS.Platform): string | undefined {
  const device = platform === 'win32' ? WINDOWS_DEVICE.exec(name)?.[1] : undefined;
  return device && `\\\\.\\${device}`;
}

/** A log of JSON lines. The file is untouched until the first line, and never overwritten. */
export class LogFile {
  private readonly path: string;
  private hasBegun: boolean = false;

  constructor(
    private readonly name: string,
    path: string,
    platform: NodeJS.Platform,
    private readonly warnings: Warnings,
  ) {
    this.path = deviceNamed(name, platform) ?? path;
  }

  append(value: unknown): Result<void> {
    const name = printable(this.name);
    try {
      if (!this.hasBegun && !this.moveEarlierLog()) {
        return failure(`${name}: ${NOT_A_LOG}`);
      }
      this.hasBegun = true;
      retryWhileLocked(() => appendFileSync(this.path, `${JSON.stringify(value)}\n`));
      return success(undefined);
    } catch (error) {
      return failure(`${name}: cannot be written: ${causeOf(error)}.`);
    }
  }

  /** Moves an earlier log aside. Returns false if any other file is in the way. */
  private moveEarlierLog(): boolean {
    const stats = statsOf(this.path);
    if (!stats?.isFile() || stats.size === 0 || DESCRIPTOR.test(this.path)) return true;
    const [start] = fileChunks(this.path);
    if (!LOG_START.test(new TextDecoder().decode(start))) return false;
    requireWritable(this.path);
    const earlier = realpathSync(this.path);
    let number = 1;
    while (statsOf(`${earlier}.${number}`)) number++;
    moveFile(earlier, `${earlier}.${number}`);
    this.warnings.report('log', `The earlier log is kept as ${printable(earlier)}.${number}`);
    return true;
  }
}
