import { freshSeed } from '../../cpu/seeds';
import { parseNames } from '../../formats/player-names';
import { playerNames } from '../../formats/settings-file';
import { chosenTerms } from '../../session/new-game';
import { ScreenStage } from '../../tui/screen-stage';
import { type FormRow, parsedBy } from '../../tui/screens/form-screen';
import { type Choices, newGameScreen, RULE_SET } from '../../tui/screens/new-game-screen';
import { playHotseat } from './flow';

const NAMES: FormRow<Choices> = {
  label: 'Names',
  value: (choices) => Object.values(playerNames(choices)).join(', '),
  explain: () => 'Space types them, such as Ann,Bob. The first begins.',
  read: parsedBy(parseNames, (names) => ({ names })),
};

export function chooseHotseat({ app }: ScreenStage): void {
  const start = (choices: Choices): void => {
    const { rules, names } = choices;
    app.services.settings.update(() => ({ rules, names }));
    const plan = { ...chosenTerms(rules), names: playerNames(choices), seed: freshSeed() };
    void ScreenStage.run(app, (stage) => playHotseat(stage, plan, { from: 'menu' }));
  };
  app.push(newGameScreen(app, { title: 'Two players', leading: [NAMES, RULE_SET], start }));
}
