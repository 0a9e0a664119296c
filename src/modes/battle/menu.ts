import { freshSeed } from '../../cpu/seeds';
import { LEARNING_LEVEL, LEVEL_NAMES } from '../../domain/level';
import { LEVEL_GRADES, LEVEL_SUMMARIES, LEVEL_TITLES } from '../../formats/rules-text';
import { chosenTerms, roomProblem } from '../../session/new-game';
import { ScreenStage } from '../../tui/screen-stage';
import { type Choices, NewGameScreen, RULE_SET } from '../../tui/screens/new-game-screen';
import { type FormRow, onOrOff, turned } from '../../tui/screens/option-list';
import { playLevel } from './flow';

const OPPONENT: readonly FormRow<Choices>[] = [
  {
    label: 'Opponent',
    value: ({ level }) => `${LEVEL_TITLES[level]} (${LEVEL_GRADES[level]})`,
    explain: ({ level }) => LEVEL_SUMMARIES[level],
    turn: ({ level }, by) => ({ level: turned(LEVEL_NAMES, level, by) }),
  },
  {
    label: 'Learning',
    value: ({ learn }) => onOrOff(learn),
    explain: () => 'The Admiral studies your past games under these rules.',
    turn: ({ learn }) => ({ learn: !learn }),
    isHidden: ({ level }) => level !== LEARNING_LEVEL,
  },
];

export function chooseBattle({ app }: ScreenStage): void {
  const start = ({ rules, level, learn }: Choices): void => {
    app.services.settings.update(() => ({ rules, level, learn }));
    void ScreenStage.run(app, quickBattle);
  };
  app.push(new NewGameScreen(app, { title: 'New game', leading: [RULE_SET, ...OPPONENT], start }));
}

/** The remembered rules are checked again, since the settings file can be edited. */
export async function quickBattle(stage: ScreenStage): Promise<void> {
  const { rules, level, learn } = stage.services.settings.current;
  const problem = roomProblem(rules);
  if (problem) return stage.app.notify(problem);
  const plan = {
    ...chosenTerms(rules),
    level,
    learn: learn && level === LEARNING_LEVEL,
    seed: freshSeed(),
  };
  return playLevel(stage, plan, { from: 'menu' });
}
