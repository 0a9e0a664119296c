import type { Work } from '../analysis/work';
import type { Result } from '../domain/result';
import type { Listing, Services } from '../session/ports';
import type { Catalogue, MenuEntry, MenuItem } from './catalogue';
import type { Screen, ScreenHost } from './screen';
import { waitFor } from './screens/waiting-screen';

const CONTINUING = 'go on with an unfinished game';

/** A line that leads to another menu. */
export interface Submenu {
  readonly label: string;
  readonly summary: string;
  readonly items: readonly MenuItem[];
}

/** A line whose action needs no loading. */
function menuItem(
  label: string,
  summary: string,
  act: (app: ScreenHost) => Promise<void> | void,
): MenuItem {
  return { label, summary, load: () => Promise.resolve(({ app }) => act(app)) };
}

export function mainMenu(
  catalogue: Catalogue,
  { games, warnings }: Services,
): (MenuItem | Submenu)[] {
  const entries = (wanted: MenuEntry['group']): MenuItem[] =>
    catalogue.entries.filter(({ group }) => group === wanted);
  const saves = games.hasSaves();
  if (!saves.ok) warnings.report('saves', saves.problem);
  const resume = menuItem('Continue', CONTINUING, async (app) => {
    const { ContinueScreen } = await import('./screens/continue-screen');
    openListing(app, games.unfinished(), (listing) => new ContinueScreen(app, listing, catalogue));
  });
  const statistics = menuItem('Statistics', 'your rank, record and replays', async (app) => {
    const { StatisticsScreen } = await import('./screens/statistics-screen');
    openListing(app, games.finished(), (listing) => new StatisticsScreen(app, listing));
  });
  return [
    // Saves that cannot be seen may be there all the same, and Continue says why it has none.
    ...(!saves.ok || saves.value ? [{ ...resume, status: waitingGame }] : []),
    ...entries('main'),
    {
      label: 'Play alone',
      summary: 'solo, the hunt and training',
      items: entries('alone'),
    },
    {
      label: 'With a friend',
      summary: 'here, over a network, or by a code',
      items: entries('friend'),
    },
    {
      ...statistics,
      status: async (services) => (await import('../analysis/rank-news')).rankStatus(services),
    },
    menuItem('Settings', 'theme, pace, animation, bell, name', async (app) => {
      const { settingsScreen } = await import('./screens/settings-screen');
      app.push(settingsScreen(app));
    }),
  ];
}

/** Names the save that was played last. */
async function waitingGame({ games }: Services): Promise<Work<string>> {
  const { unfinishedName } = await import('../analysis/statistics-text');
  return (function* (): Work<string> {
    const saves = yield* games.unfinished();
    if (!saves.ok || saves.value.games.length === 0) return CONTINUING;
    const [latest, ...others] = saves.value.games;
    return unfinishedName(latest) + (others.length > 0 ? ` (+${others.length} more)` : '');
  })();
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
