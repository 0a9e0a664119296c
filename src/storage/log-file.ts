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

/** The Windows device path for a name such as NUL, which Node would treat as a file's name. */
export function deviceNamed(name: string, platform: NodeJS.Platform): string | undefined {
  const device = platform === 'win32' ? WINDOWS_DEVICE.exec(name)?.[1] : undefined;
  return device && `\\\\.\\${device}`;
}

/** Returns a function that logs a line of JSON. The file is untouched until the first line. */
export function logFile(
  name: string,
  path: string,
  warnings: Warnings,
): (value: unknown) => Result<void> {
  const target = deviceNamed(name, process.platform) ?? path;
  let hasBegun = false;
  return (value) => {
    try {
      hasBegun ||= moveEarlierLog(target, warnings);
      if (!hasBegun) return failure(`${printable(name)}: ${NOT_A_LOG}`);
      retryWhileLocked(() => appendFileSync(target, `${JSON.stringify(value)}\n`));
      return success(undefined);
    } catch (error) {
      return failure(`${printable(name)}: cannot be written: ${causeOf(error)}.`);
    }
  };
}

/** Renames an earlier log to keep it. Returns false if the existing file is not a log. */
function moveEarlierLog(path: string, warnings: Warnings): boolean {
  const stats = statsOf(path);
  if (!stats?.isFile() || stats.size === 0 || DESCRIPTOR.test(path)) return true;
  const [start] = fileChunks(path);
  if (!LOG_START.test(new TextDecoder().decode(start))) return false;
  requireWritable(path);
  const earlier = realpathSync(path);
  let number = 1;
  while (statsOf(`${earlier}.${number}`)) number++;
  moveFile(earlier, `${earlier}.${number}`);
  warnings.report('log', `The earlier log is kept as ${printable(earlier)}.${number}`);
  return true;
}
