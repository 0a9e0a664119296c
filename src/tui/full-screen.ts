import type { Preferences } from '../formats/settings-file';
import { App, type AppOptions } from './app';
import type { Navigator } from './navigator';
import { Routes } from './routes';
import type { ScreenHost } from './screen';
import { MenuScreen } from './screens/menu-screen';
import { guardProcess } from './terminal/process-guard';

export { detectDisplay } from './paint/display';

/** Leads to the screen to open on. The menu always lies beneath it. */
export type Opening = (routes: Navigator, app: ScreenHost) => void;

/** What the command line chose. It wins over what the menu remembers. */
type Given = Partial<Pick<Preferences, 'theme' | 'delay'>>;

export interface Ending {
  readonly status: number;
  /** A line to print now that the terminal is restored. */
  readonly farewell?: string;
}

/** Runs the full-screen game. However it ends, the terminal is restored before this settles. */
export function runFullScreen(
  options: AppOptions & Given,
  opening?: Opening,
  notice?: string,
): Promise<Ending> {
  const { settings, warnings } = options.services;
  const outerListener = warnings.listener;
  return new Promise((resolve, reject) => {
    const crash = (error: unknown): void => {
      reject(error instanceof Error ? error : new Error(String(error)));
      app.quit(1);
    };
    const onQuit = (status: number): void => {
      unguard();
      warnings.listener = outerListener;
      resolve({ status, farewell: app.routes.farewell });
    };
    const app = new App(options, (self) => new Routes(self), onQuit);
    const unguard = guardProcess((status) => app.quit(status), crash);
    warnings.listener = (message): void => app.notify(message);
    try {
      const { theme, delay, animation, bell } = settings.current;
      app.prefer({ theme: options.theme ?? theme, delay: options.delay ?? delay, animation, bell });
      app.push(new MenuScreen(app));
      opening?.(app.routes, app);
      if (notice) app.notify(notice);
    } catch (error) {
      crash(error);
    }
  });
}
