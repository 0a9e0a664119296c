import { constants } from 'node:os';

/** SIGBREAK is Ctrl-Break on Windows, and is never sent on other systems. */
const ENDING_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGBREAK'];

/** The exit status that a shell expects of a process that this signal ended. */
export function statusAfter(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

/** Calls `onSignal` when a signal asks the process to end. Returns a function to stop listening. */
export function onEndingSignal(onSignal: (status: number) => void): () => void {
  const signalled = (signal: NodeJS.Signals): void => onSignal(statusAfter(signal));
  for (const signal of ENDING_SIGNALS) process.on(signal, signalled);
  return () => ENDING_SIGNALS.forEach((signal) => process.off(signal, signalled));
}
