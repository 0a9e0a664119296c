import type { LineIo } from '../plain/dialogue';
import { LineStage } from '../plain/line-stage';
import type { ScreenFlow } from '../tui/screen-stage';
import type { Invocation } from './invocation';
import type { Flow } from './mode';
import { streamIo } from './stream-io';

/**
 * Runs a flow on the stage that suits the terminal and the options, and returns the exit status.
 * A command that has already read from stdin passes its `io` on.
 */
export async function runFlow(
  invocation: Invocation,
  flow: Flow,
  notice?: string,
  io?: LineIo,
): Promise<number> {
  if (!invocation.isPlain) return openFullScreen(invocation, flow, notice);
  if (notice) invocation.warn(notice);
  await new LineStage(io ?? streamIo(invocation), invocation).run(flow);
  return 0;
}

/** Without an `opening`, it opens on the menu. */
export async function openFullScreen(
  invocation: Invocation,
  opening?: ScreenFlow,
  notice?: string,
): Promise<number> {
  // Only this path loads blessed.
  const { detectDisplay, runFullScreen } = await import('../tui/full-screen');
  const { system, options } = invocation;
  const setup = {
    tty: system.tty(),
    services: invocation,
    catalogue: invocation.catalogue,
    display: detectDisplay(system.env, options, system.platform),
    theme: options.theme,
    delay: options.delay,
  };
  const { status, exitMessage } = await runFullScreen(setup, opening, notice);
  if (exitMessage) setup.tty.output.write(`${exitMessage}\n`);
  return status;
}
