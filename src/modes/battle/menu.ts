import { freshSeed } from '../../cpu/seeds';
import { LEARNING_LEVEL, LEVEL_NAMES } from '../../domain/level';
import { LEVEL_GRADES, LEVEL_SUMMARIES, LEVEL_TITLES } from '../../formats/rules-text';
import { chosenTerms, roomProblem } from '../../session/new-game';
import { ScreenStage } from '../../tui/screen-stage';
import { cycled, type FormRow, switchRow } from '../../tui/screens/form-screen';
import {
  type Choices,
  type GameForm,
  newGameScreen,
  RULE_SET,
} from '../../tui/screens/new-game-screen';
import { playLevel } from './flow';
import { hasExtras, islandsProblem } from './start';

const OPPONENT: FormRow<Choices> = {
  label: 'Opponent',
  value: ({ level }) => `${LEVEL_TITLES[level]} (${LEVEL_GRADES[level]})`,
  explain: ({ level }) => LEVEL_SUMMARIES[level],
  cycle: ({ level }, by) => ({ level: cycled(LEVEL_NAMES, level, by) }),
};

const LEARNING: FormRow<Choices> = {
  ...switchRow<Choices>(
    'learn',
    'Learning',
    'The Admiral studies your past games under these rules.',
  ),
  isHidden: (choices) => choices.level !== LEARNING_LEVEL || hasExtras(choices),
};

const EXTRAS: FormRow<Choices>[] = [
  switchRow('islands', 'Islands', 'Land that no ship lies on, dealt anew for each game.'),
  switchRow('tools', 'Tools', 'Both sides get a sonar, a spy, a torpedo and more.'),
];

export function chooseBattle({ app }: ScreenStage): void {
  const start: GameForm['start'] = ({ rules, level, learn, islands, tools }, refuse) => {
    const problem = islands && islandsProblem(rules);
    if (problem) return refuse(problem);
    app.services.settings.update(() => ({ rules, level, learn, islands, tools }));
    void ScreenStage.run(app, quickBattle);
  };
  const leading = [RULE_SET, OPPONENT, LEARNING];
  app.push(newGameScreen(app, { title: 'New game', leading, extras: EXTRAS, start }));
}

/** Plays with the saved settings, which are checked again as their file can be edited. */
export async function quickBattle(stage: ScreenStage): Promise<void> {
  const { rules, level, learn, islands, tools } = stage.services.settings.current;
  const problem = roomProblem(rules) ?? (islands && islandsProblem(rules));
  if (problem) return stage.app.notify(problem);
  const plan = { ...chosenTerms(rules), level, learn, islands, tools, seed: freshSeed() };
  return playLevel(stage, plan, { from: 'menu' });
}
