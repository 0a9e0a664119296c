import { LineStage } from '../plain/line-stage';
import type { ScreenFlow } from '../tui/screen-stage';
import type { Invocation } from './invocation';
import type { Flow } from './mode';
import { streamIo } from './stream-io';

/** Runs a flow on the stage that suits the terminal and the options. Returns the exit status. */
export async function runFlow(
  invocation: Invocation,
  flow: Flow,
  notice?: string,
): Promise<number> {
  if (!invocation.isPlain) return openFullScreen(invocation, flow, notice);
  if (notice) invocation.warn(notice);
  await new LineStage(streamIo(invocation), invocation).run(flow);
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
    catalogue: invocation.catalogue,
    display: detectDisplay(system.env, options, system.platform),
    theme: options.theme,
    delay: options.delay,
  };
  const { status, exitMessage } = await runFullScreen(setup, opening, notice);
  if (exitMessage) setup.tty.output.write(`${exitMessage}\n`);
  return status;
}
