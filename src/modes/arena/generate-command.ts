import { obstacleToStyle, placerForStyle, STYLE_NAMES } from '../../cpu/styles/style-placer';
import { DEFAULT_LEVEL } from '../../domain/level';
import { boardOf } from '../../domain/ocean';
import { writeBoard } from '../../formats/board/board-file';
import { CommandFailed } from '../../shell/failures';
import type { CommandSpec } from '../../shell/mode';
import {
  choiceOption,
  countOption,
  levelOption,
  moveTimeOption,
  playableRules,
  rulesOptions,
  seedOf,
  seedOption,
} from '../../shell/options';
import { fleetsPlacedBy } from './arena';
import { fleetsOf } from './fleet-sources';

export const command: CommandSpec = {
  options: () => [
    levelOption('--cpu <level>', 'who places them; classic unless given'),
    choiceOption('--style <name>', 'place them as some people do', STYLE_NAMES).conflicts('cpu'),
    moveTimeOption(),
    countOption('--count <n>', 'how many; 1 unless given'),
    seedOption(),
    ...rulesOptions(),
  ],
  async run(invocation) {
    const { options, host } = invocation;
    const rules = playableRules(options);
    const { cpu = DEFAULT_LEVEL, style, count = 1 } = options;
    const obstacle = style && obstacleToStyle(style, rules);
    if (obstacle) throw new CommandFailed(`${obstacle}\nChoose another style, or other rules.`);
    const seed = seedOf(options);
    const fleets = style
      ? fleetsPlacedBy(placerForStyle(style), rules, seed, count)
      : fleetsOf(cpu, rules, seed, count, invocation);
    let gap = '';
    for await (const { layout } of fleets) {
      host.stdout(gap + writeBoard(boardOf(rules.size, layout)));
      gap = '\n';
      await host.drained();
    }
  },
};
