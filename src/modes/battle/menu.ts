import { freshSeed } from '../../cpu/seeds';
import { LEARNING_LEVEL, LEVEL_NAMES } from '../../domain/level';
import { LEVEL_GRADES, LEVEL_SUMMARIES, LEVEL_TITLES } from '../../formats/rules-text';
import { chosenTerms, roomProblem } from '../../session/new-game';
import { ScreenStage } from '../../tui/screen-stage';
import { cycled, type FormRow, onOrOff } from '../../tui/screens/form-screen';
import { type Choices, newGameScreen, RULE_SET } from '../../tui/screens/new-game-screen';
import { hasExtras, islandsProblem } from './extras';
import { playLevel } from './flow';

const OPPONENT: readonly FormRow<Choices>[] = [
  {
    label: 'Opponent',
    value: ({ level }) => `${LEVEL_TITLES[level]} (${LEVEL_GRADES[level]})`,
    explain: ({ level }) => LEVEL_SUMMARIES[level],
    cycle: ({ level }, by) => ({ level: cycled(LEVEL_NAMES, level, by) }),
  },
  {
    label: 'Learning',
    value: ({ learn }) => onOrOff(learn),
    explain: () => 'The Admiral studies your past games under these rules.',
    cycle: ({ learn }) => ({ learn: !learn }),
    isHidden: (choices) => choices.level !== LEARNING_LEVEL || hasExtras(choices),
  },
];

const EXTRAS: readonly FormRow<Choices>[] = [
  {
    label: 'Islands',
    value: ({ islands = false }) => onOrOff(islands),
    explain: () => 'Land that no ship lies on, dealt anew for each game.',
    cycle: ({ islands }) => ({ islands: !islands }),
  },
  {
    label: 'Tools',
    value: ({ tools = false }) => onOrOff(tools),
    explain: () => 'Both sides get a sonar, a spy, a torpedo and more.',
    cycle: ({ tools }) => ({ tools: !tools }),
  },
];

export function chooseBattle({ app }: ScreenStage): void {
  const start = (
    { rules, level, learn, islands, tools }: Choices,
    refuse: (problem: string) => void,
  ): void => {
    const problem = islands && islandsProblem(rules);
    if (problem) return refuse(problem);
    app.services.settings.update(() => ({ rules, level, learn, islands, tools }));
    void ScreenStage.run(app, quickBattle);
  };
  app.push(
    newGameScreen(app, {
      title: 'New game',
      leading: [RULE_SET, ...OPPONENT],
      extras: EXTRAS,
      start,
    }),
  );
}

/** The remembered rules are checked again, since the settings file can be edited. */
export async function quickBattle(stage: ScreenStage): Promise<void> {
  const { rules, level, learn, islands, tools } = stage.services.settings.current;
  const problem = roomProblem(rules) ?? (islands && islandsProblem(rules));
  if (problem) return stage.app.notify(problem);
  const plan = {
    ...chosenTerms(rules),
    level,
    learn: learn && level === LEARNING_LEVEL,
    seed: freshSeed(),
    islands,
    tools,
  };
  return playLevel(stage, plan, { from: 'menu' });
}
