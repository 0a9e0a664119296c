import { constants } from 'node:os';

/** SIGBREAK is Ctrl-Break on Windows, and is never sent on other systems. */
const TERMINATION_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGBREAK'];

/** The exit status that a shell expects of a process that this signal ended. */
export function exitStatusForSignal(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

/** Calls `onSignal` when a signal asks the process to end. Returns a function to stop listening. */
export function onTerminationSignal(onSignal: (status: number) => void): () => void {
  const signalled = (signal: NodeJS.Signals): void => onSignal(exitStatusForSignal(signal));
  for (const signal of TERMINATION_SIGNALS) process.on(signal, signalled);
  return () => TERMINATION_SIGNALS.forEach((signal) => process.off(signal, signalled));
}
