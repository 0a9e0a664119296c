import type { Preferences } from '../formats/settings-file';
import { App, type AppOptions } from './app';
import { type ScreenFlow, ScreenStage } from './screen-stage';
import { MenuScreen } from './screens/menu-screen';
import { guardProcess } from './terminal/process-guard';

export { detectDisplay } from './paint/display';

/** Preferences from the command line, which override the stored settings. */
type CommandLinePreferences = Partial<Pick<Preferences, 'theme' | 'delay'>>;

interface Exit {
  readonly status: number;
  /** A line to print now that the terminal is restored. */
  readonly exitMessage?: string;
}

/**
 * Runs the full-screen game, with `opening` shown on top of the menu. However the game ends, the
 * terminal is restored before the promise settles.
 */
export async function runFullScreen(
  options: AppOptions & CommandLinePreferences,
  opening?: ScreenFlow,
  notice?: string,
): Promise<Exit> {
  const { settings, warnings } = options.services;
  const outerListener = warnings.listener;
  let flow: Promise<void> | undefined;
  const exit = await new Promise<Exit>((resolve, reject) => {
    const crash = (error: unknown): void => {
      reject(error instanceof Error ? error : new Error(String(error)));
      app.quit(1);
    };
    const app = new App(options, (status) => {
      removeGuard();
      warnings.listener = outerListener;
      resolve({ status, exitMessage: app.exitMessage });
    });
    const removeGuard = guardProcess((status) => app.quit(status), crash);
    warnings.listener = (message): void => app.notify(message);
    try {
      const { theme, delay, animation, bell } = settings.current;
      app.prefer({ theme: options.theme ?? theme, delay: options.delay ?? delay, animation, bell });
      app.push(new MenuScreen(app, options.catalogue));
      flow = opening && ScreenStage.run(app, opening).catch(crash);
      if (notice) app.notify(notice);
    } catch (error) {
      crash(error);
    }
  });
  // Wait for the opening flow to finish, since it may have a bot to stop.
  await flow;
  return exit;
}
