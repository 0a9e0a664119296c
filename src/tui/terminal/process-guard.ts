import { constants } from 'node:os';

/** SIGBREAK is Ctrl-Break on Windows, and never comes elsewhere. */
const ENDING_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGBREAK'];

export function statusAfter(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

/** Returns a function that stops listening. */
export function onEndingSignal(onSignal: (status: number) => void): () => void {
  const signalled = (signal: NodeJS.Signals): void => onSignal(statusAfter(signal));
  for (const signal of ENDING_SIGNALS) process.on(signal, signalled);
  return () => ENDING_SIGNALS.forEach((signal) => process.off(signal, signalled));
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
  const stopListening = onEndingSignal(onSignal);
  process.on('uncaughtException', onCrash);
  return () => {
    stopListening();
    process.off('uncaughtException', onCrash);
  };
}
