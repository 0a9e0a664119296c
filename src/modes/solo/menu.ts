import { freshSeed } from '../../cpu/seeds';
import { Rules } from '../../domain/rules';
import type { FinishedRecord } from '../../formats/record/game-record';
import { fixChosenSettings, rematchSeed } from '../../session/new-game';
import type { ScreenHost } from '../../tui/screen';
import { type ScreenFlow, ScreenStage } from '../../tui/screen-stage';
import { pasteScreen } from '../../tui/screens/dialogs';
import { type NewGameChoices, newGameScreen, RULE_SET } from '../../tui/screens/new-game-screen';
import { showOneBoardEnding } from '../../tui/screens/one-board-ending';
import { parseChallenge } from './challenge-code';
import { placeChallenge, resultToShare, SoloReport } from './ending';
import type { SoloRecord } from './result';
import { SoloScreen } from './screen';
import { dailyGame, type SoloGame, startChallenge, startRandomSolo } from './start';

export function openSolo(stage: ScreenStage): Promise<void> {
  const { games } = stage.services;
  return showSolo(stage, startRandomSolo(new Rules(), freshSeed(), games));
}

export function makeChallenge({ app }: ScreenStage): void {
  const start = ({ rules }: NewGameChoices): void => placeChallenge(app, fixChosenSettings(rules));
  app.push(newGameScreen(app, { title: 'Make a challenge', firstRows: [RULE_SET], start }));
}

export function takeChallenge({ app }: ScreenStage): void {
  const screen = pasteScreen(app, {
    titleBarText: 'a challenge',
    title: 'Take a challenge',
    instruction: "Paste your friend's code, or the whole line.",
    submit(text, refuse): void {
      const challenge = parseChallenge(text);
      if (!challenge.ok) return refuse(challenge.problem);
      const game = startChallenge(challenge.value, app.services.games);
      void ScreenStage.run(app, (stage) => showSolo(stage, game));
    },
  });
  app.push(screen);
}

export async function playDaily(stage: ScreenStage, day: string): Promise<void> {
  const game = await stage.work(dailyGame(day, stage.services));
  if (!game.ok) return stage.app.showNotice(game.problem);
  const playing = showSolo(stage, game.value);
  if (game.value.notice) stage.app.showNotice(game.value.notice);
  return playing;
}

export async function showSolo(stage: ScreenStage, { session, par }: SoloGame): Promise<void> {
  const { app } = stage;
  app.printOnQuit(() => resultToShare(app, session.finishedRecord));
  showEnding(
    app,
    await stage.playOnScreen(session, (...seat) => new SoloScreen(app, ...seat, par)),
  );
}

export function showResult({ app }: ScreenStage, record: FinishedRecord): void {
  if (record.kind !== 'solo') return;
  app.printOnQuit(() => resultToShare(app, record));
  showEnding(app, record);
}

function showEnding(app: ScreenHost, record: SoloRecord): void {
  const { rules, seed = freshSeed() } = record;
  const flow: ScreenFlow = (stage) =>
    showSolo(stage, startRandomSolo(rules, rematchSeed(seed), app.services.games));
  showOneBoardEnding(app, record, new SoloReport(app, record), { hint: 'new fleet', flow });
}
