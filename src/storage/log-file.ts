import { appendFileSync, realpathSync } from 'node:fs';
import { failure, type Result, success } from '../domain/result';
import { printable } from '../formats/words';
import type { Warnings } from '../session/ports';
import { readFileChunks, fileStats } from './disk-files';
import { describeSystemError } from './file-errors';
import { moveFile, requireWritable, retryWhileLocked } from './replace-file';

const WINDOWS_DEVICE_PATTERN = /^(nul|con|prn|aux|com[1-9]|lpt[1-9]):?$/i;
/** A path to a descriptor that the shell opened, such as `/dev/fd/3`. */
const DESCRIPTOR_PATH_PATTERN = /^\/(dev|proc\/self)\/fd\/\d+$/;
/** How a log written by `arena` or `duel` begins. */
const LOG_START_PATTERN = /^\{"(ships":\[\["|game":1,"first":0,)/;
const NOT_A_LOG_MESSAGE = 'it is not a log, so it is left alone.\nGive the log another name.';

/** The Windows device path for a name such as NUL, which Node would treat as a file's name. */
export function windowsDevicePath(name: string, platform: NodeJS.Platform): string | undefined {
  const device = platform === 'win32' ? WINDOWS_DEVICE_PATTERN.exec(name)?.[1] : undefined;
  return device && `\\\\.\\${device}`;
}

/** Returns a function that logs a line of JSON. The file is untouched until the first line. */
export function createJsonLogger(
  name: string,
  path: string,
  warnings: Warnings,
): (value: unknown) => Result<void> {
  const target = windowsDevicePath(name, process.platform) ?? path;
  let hasBegun = false;
  return (value) => {
    try {
      hasBegun ||= moveEarlierLog(target, warnings);
      if (!hasBegun) return failure(`${printable(name)}: ${NOT_A_LOG_MESSAGE}`);
      retryWhileLocked(() => appendFileSync(target, `${JSON.stringify(value)}\n`));
      return success(undefined);
    } catch (error) {
      return failure(`${printable(name)}: cannot be written: ${describeSystemError(error)}.`);
    }
  };
}

/** Renames an earlier log to keep it. Returns false if the existing file is not a log. */
function moveEarlierLog(path: string, warnings: Warnings): boolean {
  const stats = fileStats(path);
  if (!stats?.isFile() || stats.size === 0 || DESCRIPTOR_PATH_PATTERN.test(path)) return true;
  const [start] = readFileChunks(path);
  if (!LOG_START_PATTERN.test(new TextDecoder().decode(start))) return false;
  requireWritable(path);
  const earlier = realpathSync(path);
  let number = 1;
  while (fileStats(`${earlier}.${number}`)) number++;
  moveFile(earlier, `${earlier}.${number}`);
  warnings.reportOnce('log', `The earlier log is kept as ${printable(earlier)}.${number}`);
  return true;
}
