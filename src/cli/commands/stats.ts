import { dirname } from 'node:path';
import { statisticsOf } from '../../analysis/statistics';
import {
  GAME_HEADINGS,
  gameRow,
  headlines,
  HINT_KEY,
  NO_BATTLES,
  PAIRING_HEADINGS,
  pairingRow,
} from '../../analysis/statistics-text';
import { tabulated } from '../../formats/words';
import type { CommandSpec } from '../invocation';
import { jsonOption } from '../options';

const LATEST = 10;

export const statsCommand: CommandSpec = {
  name: 'stats',
  summary: 'sum up your finished battles',
  options: () => [jsonOption()],
  run(invocation) {
    const { games, problems } = invocation.games.finished();
    const statistics = statisticsOf(games);
    for (const problem of problems) invocation.warn(problem);
    if (invocation.options.json) return invocation.printJson({ ...statistics, games });
    if (games.length === 0) return invocation.print([NO_BATTLES]);

    const trend = statistics.shotsToWin.slice(-LATEST).join(' ');
    const latest = games.slice(-LATEST).reverse();
    invocation.print([
      ...tabulated([
        ...headlines(statistics),
        ['Shots to win', trend ? `${trend} (latest last)` : '-'],
      ]),
      '',
      ...tabulated([PAIRING_HEADINGS, ...statistics.byLevelAndRules.map(pairingRow)]),
      '',
      ...tabulated([GAME_HEADINGS, ...latest.map(gameRow)]),
      ...(statistics.withHints > 0 ? [HINT_KEY] : []),
      `The records are in ${dirname(latest[0].file)}`,
    ]);
  },
};
