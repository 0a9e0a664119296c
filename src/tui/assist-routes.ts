import type { AssistHeader, GameRecord } from '../formats/record/game-record';
import { Assist } from '../modes/assist/assist';
import type { Journal } from '../session/ports';
import type { ScreenHost } from './screen';
import { AssistScreen } from '../modes/assist/screen';
import { NO_FILE_RULES, RULE_SET } from './screens/new-game-options';
import { NewGameScreen, type GameForm } from './screens/new-game-screen';

/** Asks for the rules of the game that is played elsewhere, and then assists in it. */
export function openAssist(app: ScreenHost): void {
  const form: GameForm = {
    title: 'Assist',
    leading: [RULE_SET],
    button: 'Enter: show the odds',
    start: ({ rules }, refuse) =>
      rules.name === 'file'
        ? refuse(NO_FILE_RULES)
        : showAssist(app, Assist.start(rules, app.services.games)),
  };
  app.push(new NewGameScreen(app, form));
}

export function resumeAssist(
  app: ScreenHost,
  record: GameRecord<AssistHeader>,
  journal: Journal,
): void {
  showAssist(app, new Assist(record, journal));
}

export function showAssist(app: ScreenHost, assist: Assist): void {
  app.routes.engage({
    get farewell() {
      return assist.farewell;
    },
    leave: () => {},
  });
  app.switchTo(new AssistScreen(app, assist));
}
