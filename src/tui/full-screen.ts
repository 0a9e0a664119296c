import type { GameRecord } from '../formats/record/game-record';
import type { BattlePlan } from '../session/new-game';
import type { BattleSession, HuntSession } from '../session/session';
import { App, type AppOptions } from './app';
import { Routes } from './routes';
import { MenuScreen } from './screens/menu-screen';
import type { PlacementStart } from './screens/placement-screen';
import { guardProcess } from './terminal/process-guard';

export { detectDisplay } from './paint/display';

/** The screen to open on. The menu always lies beneath it. */
export type Opening =
  | { readonly screen: 'menu' }
  | { readonly screen: 'placement'; readonly plan: BattlePlan; readonly start: PlacementStart }
  | { readonly screen: 'game'; readonly session: BattleSession | HuntSession }
  | { readonly screen: 'replay'; readonly record: GameRecord };

export interface Ending {
  readonly status: number;
  /** A line to print now that the terminal is restored. */
  readonly farewell?: string;
}

/** Runs the full-screen game. However it ends, the terminal is restored before this settles. */
export function runFullScreen(
  options: AppOptions,
  opening: Opening,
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
      resolve({ status, farewell: app.routes.session?.farewell });
    };
    const app = new App(options, (self) => new Routes(self), onQuit);
    const unguard = guardProcess((status) => app.quit(status), crash);
    warnings.listener = (message): void => app.notify(message);
    try {
      if (opening.screen === 'menu') app.useTheme(options.theme ?? settings.current.theme);
      open(app, opening);
      if (notice) app.notify(notice);
    } catch (error) {
      crash(error);
    }
  });
}

function open(app: App, opening: Opening): void {
  app.push(new MenuScreen(app));
  if (opening.screen === 'placement') app.routes.placement(opening.plan, opening.start);
  if (opening.screen === 'game') app.routes.resume(opening.session);
  if (opening.screen === 'replay') app.routes.replay(opening.record);
}
