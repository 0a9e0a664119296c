import { required } from '../../shell/failures';
import type { Invocation } from '../../shell/invocation';
import { LogFile } from '../../storage/log-file';

/** What writes a game's line to `--log`, if that is given. */
export function openLog(invocation: Invocation): ((entry: object) => void) | undefined {
  const { options, files, host } = invocation;
  const name = options.log;
  if (name === undefined) return undefined;
  // Opened a second time, a stream that goes to a file would write over its own lines.
  if (name === '/dev/stdout') return (entry) => invocation.printJson(entry);
  if (name === '/dev/stderr') return (entry) => invocation.warn(JSON.stringify(entry));
  const log = new LogFile(name, files.absolute(name), host.platform, invocation.warnings);
  return (entry) => required(log.append(entry));
}
