import { dirname } from 'node:path';
import { Option } from 'commander';
import { friendRecords, friendText } from '../analysis/friend-records';
import { SkillHistory } from '../analysis/skill-history';
import { skillLines } from '../analysis/skill-text';
import { statisticsOf } from '../analysis/statistics';
import {
  GAME_HEADINGS,
  gameRow,
  headlines,
  markKey,
  NO_BATTLES,
  NO_CPU_BATTLES,
  PAIRING_HEADINGS,
  pairingRow,
  trendRows,
} from '../analysis/statistics-text';
import { tabulated } from '../formats/words';
import { required } from '../shell/failures';
import type { CommandSpec } from '../shell/mode';
import { jsonOption } from '../shell/options';

const LATEST = 10;

export const command: CommandSpec = {
  options: () => [
    new Option('--rate', 'first review the latest games that have no skill yet'),
    jsonOption(),
  ],
  async run(invocation) {
    const { games, problems } = required(await invocation.waitFor(invocation.games.finished()));
    const statistics = statisticsOf(games);
    const friends = friendRecords(games);
    for (const problem of problems) invocation.warn(problem);
    const history = new SkillHistory(games, invocation.reviews);
    if (invocation.options.rate) await invocation.waitFor(history.catchUp());
    const progress = history.records;
    if (invocation.options.json) {
      return invocation.printJson({ ...statistics, games, friends, progress });
    }
    if (games.length === 0) return invocation.print([NO_BATTLES]);

    const battles = [
      ...tabulated([...headlines(statistics), ...trendRows(games, LATEST)]),
      '',
      ...tabulated([PAIRING_HEADINGS, ...statistics.byLevelAndRules.map(pairingRow)]),
    ];
    const latest = games.slice(-LATEST).reverse();
    const key = markKey(games);
    invocation.print([
      ...(statistics.played > 0 ? battles : [NO_CPU_BATTLES]),
      ...(friends.length > 0
        ? ['', ...friends.map((friend) => `Against ${friendText(friend)}`)]
        : []),
      ...(progress.length > 0 ? ['', ...skillLines(progress, LATEST)] : []),
      ...(history.unrated.length > 0
        ? ['To rate the latest games, run: battleship stats --rate']
        : []),
      '',
      ...tabulated([GAME_HEADINGS, ...latest.map(gameRow)]),
      ...(key ? [key] : []),
      `The records are in ${dirname(latest[0].file)}`,
    ]);
  },
};
