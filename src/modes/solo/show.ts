import { freshSeed } from '../../cpu/seeds';
import type { FinishedRecord } from '../../formats/record/game-record';
import { dailyLog } from '../../session/dailies';
import { fixedTerms, nextSeed } from '../../session/new-game';
import type { ScreenHost } from '../../tui/screen';
import { type ScreenFlow, ScreenStage } from '../../tui/screen-stage';
import { showOneBoardEnding } from '../../tui/screens/one-board-ending';
import { dailyGame } from './daily';
import { resultToShare, type Sharing, SOLO_END_KEYS, SoloReport } from './ending';
import { hideFleet } from './hide-fleet';
import { isDaily, type SoloRecord } from './result';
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
  const { calendar, hide } = SOLO_END_KEYS.keys;
  if (isDaily(record)) {
    const message = 'c copies a result to share, which gives no square away.';
    return { message, step: { ...calendar, run: () => app.showToday() } };
  }
  if (!record.challenge) return undefined;
  const message = 'c copies a result to send back. f hides a fleet in return.';
  const run = (): void => {
    const from = app.services.settings.current.name;
    const plan = { ...fixedTerms(record.rules), seed: freshSeed(), from };
    void ScreenStage.run(app, (stage) => hideFleet(stage, plan, { from: 'menu' }));
  };
  return { message, step: { ...hide, run } };
}

export function showResult({ app }: ScreenStage, record: FinishedRecord): void {
  if (!isDaily(record)) return;
  app.printOnQuit(() => resultToShare(app, record));
  showEnding(app, record);
}

export async function playDaily(stage: ScreenStage, day: string): Promise<void> {
  const { app, services } = stage;
  const log = await stage.work(dailyLog('solo', services));
  const game = dailyGame(day, log, services.games);
  if (!game.ok) return app.notify(game.problem);
  const playing = showSolo(stage, game.value);
  const notice = [game.value.notice, log.warning].filter(Boolean).join(' ');
  if (notice) app.notify(notice);
  return playing;
}
