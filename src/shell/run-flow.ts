import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_DELAY_MS } from '../formats/settings-file';
import { streamLines } from '../formats/text-lines';
import { printable } from '../formats/words';
import type { LineIo } from '../plain/dialogue';
import { LineStage } from '../plain/line-stage';
import { describeSystemError } from '../storage/file-errors';
import type { ScreenFlow } from '../tui/screen-stage';
import { CommandFailed } from './failures';
import type { Invocation } from './invocation';
import type { Flow } from './mode';

const LONGEST_INPUT_LINE = 1000;

/** Runs a flow on the stage that suits the terminal and the options. Returns the exit status. */
export async function runFlow(
  invocation: Invocation,
  flow: Flow,
  notice?: string,
): Promise<number> {
  if (!invocation.isPlainMode) return openFullScreen(invocation, flow, notice);
  if (notice) invocation.warn(notice);
  await new LineStage(createLineIo(invocation), invocation).run(flow);
  return 0;
}

/** Starts the full screen with the `opening` flow, or with the menu if there is none. */
export async function openFullScreen(
  invocation: Invocation,
  opening?: ScreenFlow,
  notice?: string,
): Promise<number> {
  // Imported here, so that plain mode never loads blessed.
  const { detectDisplay, runFullScreen } = await import('../tui/full-screen');
  const { system, options } = invocation;
  const setup = {
    tty: system.tty(),
    services: invocation,
    catalogue: invocation.catalogueFor(invocation),
    display: detectDisplay(system.env, options, system.platform),
    theme: options.theme,
    delay: options.delay,
  };
  const { status, exitMessage } = await runFullScreen(setup, opening, notice);
  if (exitMessage) setup.tty.output.write(`${exitMessage}\n`);
  return status;
}

/** Plain mode's input and output, using the command's stdin, stdout and stderr. */
function createLineIo(invocation: Invocation): LineIo {
  const { system, options, settings } = invocation;
  const isTyped = system.isTerminal('stdin');
  const lines = streamLines(system.stdin(), LONGEST_INPUT_LINE);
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
    showPrompt: prompt,
    fail,
    async ask(text): Promise<string | undefined> {
      prompt(text);
      await system.flushOutput();
      const { done, value } = await lines
        .next()
        .catch((error: unknown) => fail(`stdin cannot be read: ${describeSystemError(error)}.`));
      if (done && isTyped) system.stderr('\n');
      return done ? undefined : value.text;
    },
    // Printed lines stay visible, so pause only if `--delay` or the settings ask for a delay.
    async pauseBeforeCpuMove(): Promise<void> {
      if (!isTyped) return;
      const pace = settings.current.delay;
      const delay = options.delay ?? (pace === DEFAULT_DELAY_MS ? 0 : pace);
      if (delay) await sleep(delay);
    },
    ringBell: ring,
    ringBellOnSinking(game): void {
      game.subscribe({
        onVolley({ shots }) {
          if (shots.some(({ sunk }) => sunk)) ring();
        },
      });
    },
  };
}
