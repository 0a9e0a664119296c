import type { DailyLog } from '../../analysis/daily-log';
import { freshSeed } from '../../cpu/seeds';
import { dailyLog } from '../../session/dailies';
import { fixedTerms, nextSeed } from '../../session/new-game';
import type { ScreenHost } from '../../tui/screen';
import { type ScreenFlow, ScreenStage } from '../../tui/screen-stage';
import { showOneBoardEnding } from '../../tui/screens/one-board-ending';
import { waitFor } from '../../tui/screens/waiting-screen';
import { CalendarScreen } from './calendar-screen';
import { dailyGame } from './daily';
import { resultToShare, type Sharing, SOLO_END_KEYS, SoloReport } from './ending';
import { hideFleet } from './hide-fleet';
import { type DailyRecord, isDaily, type SoloRecord } from './result';
import { SoloScreen } from './screen';
import { type SoloGame, startRandomSolo } from './start';

// How the full screen leads from a game to its end, the calendar and the next game.

export async function showSolo(stage: ScreenStage, { session, par }: SoloGame): Promise<void> {
  const { app } = stage;
  app.printOnQuit(() => resultToShare(app, session.finishedRecord));
  showEnding(app, await stage.follow(session, (...seat) => new SoloScreen(app, ...seat, par)));
}

function showEnding(app: ScreenHost, record: SoloRecord): void {
  const { rules, seed = freshSeed() } = record;
  const flow: ScreenFlow = (stage) =>
    showSolo(stage, startRandomSolo(rules, nextSeed(seed), app.services.games));
  const report = new SoloReport(app, record, sharingOf(app, record));
  showOneBoardEnding(app, record, report, { hint: 'new fleet', flow });
}

function sharingOf(app: ScreenHost, record: SoloRecord): Sharing | undefined {
  const { services } = app;
  const { calendar, hide } = SOLO_END_KEYS.keys;
  if (isDaily(record)) {
    const message = 'c copies a result to share, which gives no square away.';
    const run = (): void =>
      waitFor(app, dailyLog('solo', services), (log) => showCalendar(app, log));
    return { message, step: { ...calendar, run } };
  }
  if (!record.challenge) return undefined;
  const message = 'c copies a result to send back. f hides a fleet in return.';
  const run = (): void => {
    const from = services.settings.current.name;
    const plan = { ...fixedTerms(record.rules), seed: freshSeed(), from };
    void ScreenStage.run(app, (stage) => hideFleet(stage, plan, { from: 'menu' }));
  };
  return { message, step: { ...hide, run } };
}

export function showCalendar(app: ScreenHost, log: DailyLog<'solo'>): void {
  const showResult = (record: DailyRecord): void => {
    app.printOnQuit(() => resultToShare(app, record));
    showEnding(app, record);
  };
  app.push(
    new CalendarScreen(app, log, { play: (day): void => playDaily(app, day, log), showResult }),
  );
  if (log.warning) app.notify(log.warning);
}

export function playDaily(app: ScreenHost, day: string, log: DailyLog<'solo'>): void {
  const game = dailyGame(day, log, app.services.games);
  if (!game.ok) return app.notify(game.problem);
  void ScreenStage.run(app, (stage) => showSolo(stage, game.value));
  const notice = [game.value.notice, log.warning].filter(Boolean).join(' ');
  if (notice) app.notify(notice);
}
