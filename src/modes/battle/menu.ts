import { freshSeed } from '../../cpu/seeds';
import { LEARNING_LEVEL, LEVEL_NAMES } from '../../domain/level';
import { LEVEL_DIFFICULTIES, LEVEL_SUMMARIES, LEVEL_TITLES } from '../../formats/rules-text';
import { fixChosenSettings, fleetFitProblem } from '../../session/new-game';
import { ScreenStage } from '../../tui/screen-stage';
import { cycled, type FormRow, onOffRow } from '../../tui/screens/form-screen';
import {
  type NewGameChoices,
  type NewGameForm,
  newGameScreen,
  RULE_SET,
} from '../../tui/screens/new-game-screen';
import { playAgainstLevel } from './flow';
import { hasIslandsOrTools, islandsProblem } from './start';

const OPPONENT_ROW: FormRow<NewGameChoices> = {
  label: 'Opponent',
  value: ({ level }) => `${LEVEL_TITLES[level]} (${LEVEL_DIFFICULTIES[level]})`,
  explanation: ({ level }) => LEVEL_SUMMARIES[level],
  cycle: ({ level }, by) => ({ level: cycled(LEVEL_NAMES, level, by) }),
};

const LEARNING_ROW: FormRow<NewGameChoices> = {
  ...onOffRow<NewGameChoices>(
    'learn',
    'Learning',
    'The Admiral studies your past games under these rules.',
  ),
  isHidden: (choices) => choices.level !== LEARNING_LEVEL || hasIslandsOrTools(choices),
};

const EXTRAS: FormRow<NewGameChoices>[] = [
  onOffRow('islands', 'Islands', 'Land that no ship lies on, dealt anew for each game.'),
  onOffRow('tools', 'Tools', 'Both sides get a sonar, a spy, a torpedo and more.'),
];

export function chooseBattle({ app }: ScreenStage): void {
  const start: NewGameForm['start'] = ({ rules, level, learn, islands, tools }, refuse) => {
    const problem = islands && islandsProblem(rules);
    if (problem) return refuse(problem);
    app.services.settings.update(() => ({ rules, level, learn, islands, tools }));
    void ScreenStage.run(app, quickBattle);
  };
  const leading = [RULE_SET, OPPONENT_ROW, LEARNING_ROW];
  app.push(newGameScreen(app, { title: 'New game', firstRows: leading, extras: EXTRAS, start }));
}

/** Plays with the saved settings, which are checked again as their file can be edited. */
export async function quickBattle(stage: ScreenStage): Promise<void> {
  const { rules, level, learn, islands, tools } = stage.services.settings.current;
  const problem = fleetFitProblem(rules) ?? (islands && islandsProblem(rules));
  if (problem) return stage.app.showNotice(problem);
  const plan = { ...fixChosenSettings(rules), level, learn, islands, tools, seed: freshSeed() };
  return playAgainstLevel(stage, plan, { from: 'menu' });
}
