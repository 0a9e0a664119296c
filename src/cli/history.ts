import { dirname } from 'node:path';
import { SkillHistory, skillLines } from '../analysis/skill-history';
import { sectionsOf, statisticsOf } from '../analysis/statistics';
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
import type { FinishedRecord } from '../formats/record/game-record';
import type { Section } from '../formats/record/record-kind';
import { tabulated } from '../formats/words';
import { printReplay } from '../plain/plain-replay';
import { describeUnreadable, finishedGames, replayable } from '../session/stored-games';
import { CommandFailed, required } from '../shell/failures';
import { defineCommand, type Flow, onStage } from '../shell/mode';
import { AS_JSON } from '../shell/options';
import { runFlow } from '../shell/run-flow';

const LATEST_GAMES_SHOWN = 10;

export const stats = defineCommand({
  options: {
    rate: { help: 'first review the latest games that have no skill yet' },
    json: AS_JSON,
  },
  async run(invocation) {
    const { games, problems } = required(await invocation.waitFor(invocation.games.finished()));
    const statistics = statisticsOf(games);
    const { opponents, tables } = sectionsOf(games);
    for (const problem of problems) invocation.warn(problem);
    const history = new SkillHistory(games, invocation.reviews);
    if (invocation.options.rate) await invocation.waitFor(history.catchUp());
    const progress = history.records;
    if (invocation.options.json) {
      const sections = { ...byName(opponents), progress, ...byName(tables) };
      return invocation.printJson({ ...statistics, games, ...sections });
    }
    if (games.length === 0) return invocation.print([NO_BATTLES]);

    const battles = [
      ...tabulated([...headlines(statistics), ...trendRows(games, LATEST_GAMES_SHOWN)]),
      '',
      ...tabulated([PAIRING_HEADINGS, ...statistics.byLevelAndRules.map(pairingRow)]),
    ];
    const latest = games.slice(-LATEST_GAMES_SHOWN).reverse();
    const against = opponents.flatMap(({ lines }) => lines.map((line) => `Against ${line}`));
    const key = markKey(games);
    invocation.print([
      ...(statistics.played > 0 ? battles : [NO_CPU_BATTLES]),
      ...(against.length > 0 ? ['', ...against] : []),
      ...(progress.length > 0 ? ['', ...skillLines(progress, LATEST_GAMES_SHOWN)] : []),
      ...(history.unrated.length > 0
        ? ['To rate the latest games, run: battleship stats --rate']
        : []),
      ...tables.flatMap(({ headings, rows }) =>
        rows.length > 0 ? ['', ...tabulated([headings, ...rows])] : [],
      ),
      '',
      ...tabulated([GAME_HEADINGS, ...latest.map(gameRow)]),
      ...(key ? [key] : []),
      `The records are in ${dirname(latest[0].file)}`,
    ]);
  },
});

function byName(sections: readonly Section[]): object {
  return Object.fromEntries(sections.map(({ name, figures }) => [name, figures]));
}

export const replay = defineCommand({
  argument: ['[file]', 'a game record; the latest finished game unless given'],
  options: {},
  async run(invocation, file) {
    const store = invocation.games;
    if (file !== undefined) {
      return runFlow(invocation, replayFlow(required(replayable(file, store))));
    }
    const { games, problems } = required(await invocation.waitFor(store.finished()));
    for (const game of games.toReversed()) {
      const records = required(finishedGames(game.file, store));
      if (records.length === 0) continue;
      return runFlow(invocation, replayFlow(records), describeUnreadable(problems));
    }
    const none = `There is no finished game${games.length > 0 ? ' with shots to replay' : ''}.`;
    throw new CommandFailed(problems.at(0) ?? `${none}\nPlay one to its end first.`);
  },
});

function replayFlow(records: FinishedRecord[]): Flow {
  return async (stage) =>
    onStage(stage, {
      async screen({ app }) {
        const { replayOf } = await import('../tui/screens/battle-list-screen');
        app.push(replayOf(app, records));
      },
      async plain({ io, services }) {
        for (const [at, record] of records.entries()) {
          if (at > 0) io.say('');
          await io.waitFor(printReplay(record, services.reviews, (lines) => io.say(...lines)));
        }
      },
    });
}
