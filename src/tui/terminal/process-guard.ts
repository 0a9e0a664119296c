/** SIGBREAK is Ctrl-Break on Windows, and never comes elsewhere. */
const SIGNAL_NUMBERS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15, SIGBREAK: 21 };
type EndingSignal = keyof typeof SIGNAL_NUMBERS;
const ENDING_SIGNALS = Object.keys(SIGNAL_NUMBERS);

export function statusAfter(signal: EndingSignal): number {
  return 128 + SIGNAL_NUMBERS[signal];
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
  const signalled = (signal: EndingSignal): void => onSignal(statusAfter(signal));
  for (const signal of ENDING_SIGNALS) process.on(signal, signalled);
  process.on('uncaughtException', onCrash);
  return () => {
    for (const signal of ENDING_SIGNALS) process.off(signal, signalled);
    process.off('uncaughtException', onCrash);
  };
}
