import { boardOf } from '../../domain/ocean';
import { writeBoard } from '../../formats/board/board-file';
import { fleetsPlacedBy } from '../../session/arena';
import type { CommandSpec } from '../invocation';
import {
  countOption,
  levelFrom,
  levelOption,
  playableRules,
  rulesOptions,
  seedOf,
  seedOption,
} from '../options';

export const command: CommandSpec = {
  options: () => [
    levelOption('--cpu <level>', 'who places them; classic unless given'),
    countOption('--count <n>', 'how many; 1 unless given'),
    seedOption(),
    ...rulesOptions(),
  ],
  async run({ options, host }) {
    const rules = playableRules(options, 'Give --size and --ships instead.');
    let gap = '';
    for (const { layout } of fleetsPlacedBy(
      levelFrom(options),
      rules,
      seedOf(options),
      options.count ?? 1,
    )) {
      host.stdout(gap + writeBoard(boardOf(rules.size, layout)));
      gap = '\n';
      await host.drained();
    }
  },
};
