import { DEFAULT_LEVEL } from '../../domain/level';
import { boardOf } from '../../domain/ocean';
import { writeBoard } from '../../formats/board/board-file';
import { fleetsOf } from '../contestants';
import type { CommandSpec } from '../invocation';
import {
  countOption,
  levelOption,
  moveTimeOption,
  playableRules,
  rulesOptions,
  seedOf,
  seedOption,
} from '../options';

export const command: CommandSpec = {
  options: () => [
    levelOption('--cpu <level>', 'who places them; classic unless given'),
    moveTimeOption(),
    countOption('--count <n>', 'how many; 1 unless given'),
    seedOption(),
    ...rulesOptions(),
  ],
  async run(invocation) {
    const { options, host } = invocation;
    const rules = playableRules(options, 'Give --size and --ships instead.');
    const { cpu = DEFAULT_LEVEL, count = 1 } = options;
    let gap = '';
    for await (const { layout } of fleetsOf(cpu, rules, seedOf(options), count, invocation)) {
      host.stdout(gap + writeBoard(boardOf(rules.size, layout)));
      gap = '\n';
      await host.drained();
    }
  },
};
