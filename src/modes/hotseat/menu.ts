import { freshSeed } from '../../cpu/seeds';
import { parseTwoPlayerNames } from '../../formats/player-names';
import { twoPlayerNames } from '../../formats/settings-file';
import { fixChosenSettings } from '../../session/new-game';
import { ScreenStage } from '../../tui/screen-stage';
import { type FormRow, rowParser } from '../../tui/screens/form-screen';
import { type NewGameChoices, newGameScreen, RULE_SET } from '../../tui/screens/new-game-screen';
import { playHotseat } from './flow';

const NAMES: FormRow<NewGameChoices> = {
  label: 'Names',
  value: (choices) => Object.values(twoPlayerNames(choices)).join(', '),
  explanation: () => 'Space types them, such as Ann,Bob. The first begins.',
  read: rowParser(parseTwoPlayerNames, (names) => ({ names })),
};

export function chooseHotseat({ app }: ScreenStage): void {
  const start = (choices: NewGameChoices): void => {
    const { rules, names } = choices;
    app.services.settings.update(() => ({ rules, names }));
    const plan = { ...fixChosenSettings(rules), names: twoPlayerNames(choices), seed: freshSeed() };
    void ScreenStage.run(app, (stage) => playHotseat(stage, plan, { from: 'menu' }));
  };
  app.push(newGameScreen(app, { title: 'Two players', firstRows: [NAMES, RULE_SET], start }));
}
