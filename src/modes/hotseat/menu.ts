import { freshSeed } from '../../cpu/seeds';
import { type Result, success } from '../../domain/result';
import { parseNames } from '../../formats/cast';
import { playerNames } from '../../formats/settings-file';
import { chosenTerms, roomProblem } from '../../session/new-game';
import { ScreenStage } from '../../tui/screen-stage';
import { type Choices, NewGameScreen, RULE_SET } from '../../tui/screens/new-game-screen';
import type { FormRow } from '../../tui/screens/option-list';
import { playHotseat } from './flow';

const NAMES: FormRow<Choices> = {
  label: 'Names',
  value: (choices) => Object.values(playerNames(choices)).join(', '),
  explain: () => 'Space types them, such as Ann,Bob. The first begins.',
  read: (_, text): Result<Partial<Choices>> => {
    const names = parseNames(text);
    return names.ok ? success({ names: names.value }) : names;
  },
};

export function chooseHotseat({ app }: ScreenStage): void {
  const start = ({ rules, names }: Choices): void => {
    app.services.settings.update(() => ({ rules, names }));
    void ScreenStage.run(app, quickHotseat);
  };
  app.push(new NewGameScreen(app, { title: 'Two players', leading: [NAMES, RULE_SET], start }));
}

export async function quickHotseat(stage: ScreenStage): Promise<void> {
  const settings = stage.services.settings.current;
  const problem = roomProblem(settings.rules);
  if (problem) return stage.app.notify(problem);
  const plan = { ...chosenTerms(settings.rules), names: playerNames(settings), seed: freshSeed() };
  return playHotseat(stage, plan, { from: 'menu' });
}
