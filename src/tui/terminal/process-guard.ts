import { constants } from 'node:os';

/** SIGBREAK is Ctrl-Break on Windows, and never comes elsewhere. */
const ENDING_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGBREAK'];

export function statusAfter(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

/**
 * Routes signals and crashes to whoever must restore the terminal. blessed's own handlers exit
 * with status 0, or leave the alternate screen on; they stand aside when others are present.
 * Returns a function that removes the guard.
 */
export function guardProcess(
  onSignal: (status: number) => void,
  onCrash: (error: unknown) => void,
): () => void {
  const signalled = (signal: NodeJS.Signals): void => onSignal(statusAfter(signal));
  for (const signal of ENDING_SIGNALS) process.on(signal, signalled);
  process.on('uncaughtException', onCrash);
  return () => {
    for (const signal of ENDING_SIGNALS) process.off(signal, signalled);
    process.off('uncaughtException', onCrash);
  };
}
