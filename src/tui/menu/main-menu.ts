import type { Work } from '../../analysis/work';
import type { Result } from '../../domain/result';
import type { Listing } from '../../session/ports';
import type { Context } from '../keymap';
import type { Screen, ScreenHost } from '../screen';
import { waitFor } from '../screens/waiting-screen';
import { ALONE_MENU } from './alone-menu';
import { FRIEND_MENU } from './friend-menu';
import type { MenuItem } from './menu';
import { lastGame, quickPlay } from './quick-play';

function openListing(
  app: ScreenHost,
  context: Context,
  work: Work<Result<Listing>>,
  Shown: new (app: ScreenHost, listing: Listing) => Screen,
): void {
  waitFor(app, context, work, (listing) =>
    listing.ok ? app.push(new Shown(app, listing.value)) : app.notify(listing.problem),
  );
}

/** It leads the main menu while there is a game to go on with. */
export const CONTINUE: MenuItem = {
  label: 'Continue',
  summary: 'go on with an unfinished game',
  open(app): void {
    const { ContinueScreen } =
      require('../screens/continue-screen') as typeof import('../screens/continue-screen');
    openListing(app, 'continue', app.services.games.unfinished(), ContinueScreen);
  },
};

export const MAIN_MENU: readonly MenuItem[] = [
  {
    label: 'Quick play',
    summary: ({ services: { settings } }) => lastGame(settings.current).summary(settings.current),
    open: quickPlay,
  },
  {
    label: 'New game',
    summary: 'choose the rules and your opponent',
    open(app): void {
      const { NewGameScreen } =
        require('../screens/new-game-screen') as typeof import('../screens/new-game-screen');
      app.push(new NewGameScreen(app, 'battle'));
    },
  },
  { label: 'Play alone', summary: 'daily fleet, solo, hunts and training', items: ALONE_MENU },
  { label: 'With a friend', summary: 'here, over a network, or by a code', items: FRIEND_MENU },
  {
    label: 'Statistics',
    summary: 'your record, replays and reviews',
    open(app): void {
      const { StatisticsScreen } =
        require('../screens/statistics-screen') as typeof import('../screens/statistics-screen');
      openListing(app, 'statistics', app.services.games.finished(), StatisticsScreen);
    },
  },
  {
    label: 'Settings',
    summary: 'theme, pace, animation, bell, name',
    open(app): void {
      const { SettingsScreen } =
        require('../screens/settings-screen') as typeof import('../screens/settings-screen');
      app.push(new SettingsScreen(app));
    },
  },
  { label: 'Quit', summary: '', open: (app) => app.quit(0) },
];
