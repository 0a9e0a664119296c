import type { Work } from '../analysis/work';
import type { Result } from '../domain/result';
import type { GameListing, Services } from '../session/ports';
import type { ModeCatalogue, ModeMenuItem, MenuItem } from './catalogue';
import type { Screen, ScreenHost } from './screen';
import { runWithProgress } from './screens/dialogs';

const CONTINUE_SUMMARY = 'go on with an unfinished game';
const TODAY_SUMMARY = 'a new fleet and a new puzzle each day';

/** A menu item that opens another menu. */
export interface Submenu extends Pick<MenuItem, 'label' | 'summary'> {
  readonly items: readonly MenuItem[];
}

/** A menu item that runs a function. */
function menuItem(
  label: string,
  summary: string,
  open: (app: ScreenHost) => Promise<void>,
): MenuItem {
  return { label, summary, load: () => Promise.resolve(({ app }) => open(app)) };
}

export async function openTodayScreen(app: ScreenHost, { dailies }: ModeCatalogue): Promise<void> {
  (await import('./screens/today-screen')).showTodayScreen(app, dailies);
}

export function mainMenu(catalogue: ModeCatalogue, services: Services): (MenuItem | Submenu)[] {
  const { games, warnings } = services;
  const entries = (wanted: ModeMenuItem['group']): MenuItem[] =>
    catalogue.menuItems.filter(({ group }) => group === wanted);
  const saves = games.hasSaves();
  if (!saves.ok) warnings.reportOnce('saves', saves.problem);
  const resume = menuItem('Continue', CONTINUE_SUMMARY, async (app) => {
    const { ContinueScreen } = await import('./screens/continue-screen');
    openListing(app, games.unfinished(), (listing) => new ContinueScreen(app, listing, catalogue));
  });
  const statistics = menuItem('Statistics', 'your rank, record and replays', async (app) => {
    const { StatisticsScreen } = await import('./screens/statistics-screen');
    openListing(app, games.finished(), (listing) => new StatisticsScreen(app, listing));
  });
  const today = menuItem('Today', TODAY_SUMMARY, (app) => openTodayScreen(app, catalogue));
  const settings = menuItem('Settings', 'theme, pace, animation, bell, name', async (app) => {
    const { settingsScreen } = await import('./screens/settings-screen');
    app.push(settingsScreen(app));
  });
  const todayStatus = async (): Promise<Work<string>> =>
    (await import('../session/dailies')).todayStatus(catalogue.dailies, services, TODAY_SUMMARY);
  const rankStatus = async (): Promise<Work<string>> =>
    (await import('../analysis/achievements')).menuRankText(services);
  return [
    // If the saves cannot be listed, still offer Continue, which will show the error.
    ...(!saves.ok || saves.value ? [{ ...resume, status: latestSaveStatus }] : []),
    ...entries('main'),
    { ...today, status: todayStatus },
    { label: 'Friends', summary: 'here, over a network, or by a code', items: entries('friend') },
    {
      label: 'More',
      summary: 'other games, statistics and settings',
      items: [...entries('more'), { ...statistics, status: rankStatus }, settings],
    },
  ];
}

/** Names the save that was played last. */
async function latestSaveStatus({ games }: Services): Promise<Work<string>> {
  const { unfinishedGameLabel } = await import('../analysis/statistics-text');
  return (function* (): Work<string> {
    const saves = yield* games.unfinished();
    if (!saves.ok || saves.value.games.length === 0) return CONTINUE_SUMMARY;
    const [latest, ...others] = saves.value.games;
    return unfinishedGameLabel(latest) + (others.length > 0 ? ` (+${others.length} more)` : '');
  })();
}

function openListing(
  app: ScreenHost,
  work: Work<Result<GameListing>>,
  screenFor: (listing: GameListing) => Screen,
): void {
  runWithProgress(app, work, (listing) =>
    listing.ok ? app.push(screenFor(listing.value)) : app.showNotice(listing.problem),
  );
}
