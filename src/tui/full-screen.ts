import type { Preferences } from '../formats/settings-file';
import type { Services } from '../session/ports';
import { App } from './app';
import type { ModeCatalogue } from './catalogue';
import type { Display } from './paint/display';
import { type ScreenFlow, ScreenStage } from './screen-stage';
import { MenuScreen } from './screens/menu-screen';
import { onTerminationSignal } from './terminal/signals';
import type { Tty } from './terminal/terminal';

export { detectDisplay } from './paint/display';

type FullScreenExit = { readonly status: number; readonly exitMessage?: string };

/** The theme and delay, if given, come from the command line and override the stored settings. */
interface FullScreenOptions extends Partial<Pick<Preferences, 'theme' | 'delay'>> {
  readonly tty: Tty;
  readonly services: Services;
  readonly catalogue: ModeCatalogue;
  readonly display: Display;
}

/**
 * Runs the full-screen game, with `opening` shown on top of the menu. However the game ends, the
 * terminal is restored before the promise settles, so that the exit message can be printed.
 */
export async function runFullScreen(
  { tty, display, services, catalogue, ...flags }: FullScreenOptions,
  opening?: ScreenFlow,
  notice?: string,
): Promise<FullScreenExit> {
  const { settings, warnings } = services;
  const outerListener = warnings.listener;
  let flow: Promise<void> | undefined;
  const exit = await new Promise<FullScreenExit>((resolve, reject) => {
    const crash = (error: unknown): void => {
      reject(error instanceof Error ? error : new Error(String(error)));
      app.quit(1);
    };
    const app = new App(tty, display, services, catalogue, (status) => {
      stopListening();
      process.off('uncaughtException', crash);
      warnings.listener = outerListener;
      resolve({ status, exitMessage: app.exitMessage });
    });
    // blessed's own handlers exit with status 0, or leave the alternate screen on. They do nothing
    // if other handlers are present.
    const stopListening = onTerminationSignal((status) => app.quit(status));
    process.on('uncaughtException', crash);
    warnings.listener = (message): void => app.showNotice(message);
    try {
      const { theme, delay, animation, bell } = settings.current;
      app.changePreferences({
        theme: flags.theme ?? theme,
        delay: flags.delay ?? delay,
        animation,
        bell,
      });
      app.push(new MenuScreen(app, catalogue));
      flow = opening && ScreenStage.run(app, opening).catch(crash);
      if (notice) app.showNotice(notice);
    } catch (error) {
      crash(error);
    }
  });
  // Wait for the first flow to finish, since the flow may still have a bot's process to stop.
  await flow;
  return exit;
}
