import type { Work } from '../analysis/work';
import type { Result } from '../domain/result';
import type { Settings } from '../formats/settings-file';
import type { Listing, Services } from '../session/ports';
import type { Catalogue, MenuEntry, MenuItem } from './catalogue';
import type { Screen, ScreenHost } from './screen';
import { waitFor } from './screens/waiting-screen';

/** A line that leads to another menu. */
export interface Submenu {
  readonly label: string;
  readonly summary: string;
  readonly items: readonly MenuItem[];
}

/** A line whose action needs no loading. */
export function menuItem(
  label: string,
  summary: string,
  act: (app: ScreenHost) => Promise<void> | void,
): MenuItem {
  return { label, summary, load: () => Promise.resolve(({ app }) => act(app)) };
}

/** A later release may have remembered a kind of game that this one lacks. */
export function quickPlay({ quickGames }: Catalogue, settings: Settings): MenuItem {
  const game = quickGames.find(({ name }) => name === settings.last) ?? quickGames[0];
  return { label: 'Quick play', summary: game.summary(settings), load: () => game.load() };
}

export function mainMenu(
  catalogue: Catalogue,
  { games, settings, warnings }: Services,
): (MenuItem | Submenu)[] {
  const entries = (wanted: MenuEntry['group']): MenuItem[] =>
    catalogue.entries.filter(({ group }) => group === wanted);
  const saves = games.hasSaves();
  if (!saves.ok) warnings.report('saves', saves.problem);
  const resume = menuItem('Continue', 'go on with an unfinished game', async (app) => {
    const { ContinueScreen } = await import('./screens/continue-screen');
    openListing(app, games.unfinished(), (listing) => new ContinueScreen(app, listing, catalogue));
  });
  return [
    // Saves that cannot be seen may be there all the same, and Continue says why it has none.
    ...(!saves.ok || saves.value ? [resume] : []),
    quickPlay(catalogue, settings.current),
    ...entries('main'),
    {
      label: 'Play alone',
      summary: 'daily fleet, solo, hunts and training',
      items: entries('alone'),
    },
    {
      label: 'With a friend',
      summary: 'here, over a network, or by a code',
      items: entries('friend'),
    },
    menuItem('Statistics', 'your record, replays and reviews', async (app) => {
      const { StatisticsScreen } = await import('./screens/statistics-screen');
      openListing(app, games.finished(), (listing) => new StatisticsScreen(app, listing));
    }),
    menuItem('Settings', 'theme, pace, animation, bell, name', async (app) => {
      const { SettingsScreen } = await import('./screens/settings-screen');
      app.push(new SettingsScreen(app));
    }),
    menuItem('Quit', '', (app) => app.quit(0)),
  ];
}

function openListing(
  app: ScreenHost,
  work: Work<Result<Listing>>,
  screenFor: (listing: Listing) => Screen,
): void {
  waitFor(app, work, (listing) =>
    listing.ok ? app.push(screenFor(listing.value)) : app.notify(listing.problem),
  );
}
