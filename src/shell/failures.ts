import type { Result } from '../domain/result';

/** Ends a command with a message and exit status 1, as when a file cannot be read. */
export class CommandFailed extends Error {
  readonly exitStatus: number = 1;
}

/** Ends a command with a message, and exit status 2: the command line is wrong. */
export class UsageError extends CommandFailed {
  override readonly exitStatus: number = 2;
}

/** Returns a result's value, or ends the command with its problem. */
export function valueOrFail<T>(result: Result<T>): T {
  if (!result.ok) throw new CommandFailed(result.problem);
  return result.value;
}
