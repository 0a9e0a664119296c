import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_DELAY_MS } from '../formats/settings-file';
import { streamLines } from '../formats/text-lines';
import { printable } from '../formats/words';
import type { LineIo } from '../plain/dialogue';
import { causeOf } from '../storage/file-errors';
import { CommandFailed } from './failures';
import type { Invocation } from './invocation';

const LONGEST_LINE = 1000;

/** Plain mode's lines, on a command's streams. */
export function streamIo(invocation: Invocation): LineIo {
  const { system, options, settings } = invocation;
  const isTyped = system.isTerminal('stdin');
  const lines = streamLines(system.stdin(), LONGEST_LINE);
  const fail = (problem: string): never => {
    throw new CommandFailed(problem);
  };
  const prompt = (text: string): void => {
    if (isTyped && text) system.stderr(printable(text));
  };
  const ring = (): void => {
    if (isTyped && settings.current.bell) system.stderr('\x07');
  };
  return {
    isTyped,
    isBrief: options.brief ?? false,
    say: (...said) => invocation.print(said),
    note: (line) => invocation.warn(line),
    waitFor: (work) => invocation.waitFor(work),
    beforeSignalEnds: (listener) => system.beforeSignalEnds(listener),
    prompt,
    fail,
    async ask(text): Promise<string | undefined> {
      prompt(text);
      await system.drained();
      const { done, value } = await lines
        .next()
        .catch((error: unknown) => fail(`stdin cannot be read: ${causeOf(error)}.`));
      if (done && isTyped) system.stderr('\n');
      return done ? undefined : value.text;
    },
    // Lines stay on the screen, so there is no pause unless a flag or the settings choose one.
    async pause(): Promise<void> {
      if (!isTyped) return;
      const pace = settings.current.delay;
      const delay = options.delay ?? (pace === DEFAULT_DELAY_MS ? 0 : pace);
      if (delay) await sleep(delay);
    },
    ring,
    ringOnSinking(game): void {
      game.subscribe({ onVolley: ({ shots }) => shots.some(({ sunk }) => sunk) && ring() });
    },
  };
}
