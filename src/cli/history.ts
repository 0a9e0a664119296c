import { dirname } from 'node:path';
import { SkillHistory, skillHistoryLines } from '../analysis/skill-history';
import { statisticsFromRecordKinds, statisticsOf } from '../analysis/statistics';
import {
  GAME_HEADINGS,
  gameRow,
  summaryRows,
  assistedMarkLegend,
  NO_BATTLES_TEXT,
  NO_CPU_BATTLES_TEXT,
  LEVEL_RESULTS_HEADINGS,
  levelResultsRow,
  shotsToWinRows,
} from '../analysis/statistics-text';
import type { FinishedRecord } from '../formats/record/game-record';
import type { StatisticsSection } from '../formats/record/record-kind';
import { alignColumns } from '../formats/words';
import { printReplay } from '../plain/plain-replay';
import { describeUnreadable, openFinishedGames, replayable } from '../session/stored-games';
import { CommandFailed, valueOrFail } from '../shell/failures';
import { defineCommand, type Flow, onStage } from '../shell/mode';
import { JSON_OPTION } from '../shell/options';
import { runFlow } from '../shell/run-flow';

const LATEST_GAMES_SHOWN = 10;

export const stats = defineCommand({
  options: {
    rate: { help: 'first review the latest games that have no skill yet' },
    json: JSON_OPTION,
  },
  async run(invocation) {
    const { games, problems } = valueOrFail(await invocation.waitFor(invocation.games.finished()));
    const statistics = statisticsOf(games);
    const { opponents, tables } = statisticsFromRecordKinds(games);
    for (const problem of problems) invocation.warn(problem);
    const history = new SkillHistory(games, invocation.reviews);
    if (invocation.options.rate) await invocation.waitFor(history.rateRecentGames());
    const progress = history.summaries;
    if (invocation.options.json) {
      const sections = { ...byName(opponents), progress, ...byName(tables) };
      return invocation.printJson({ ...statistics, games, ...sections });
    }
    if (games.length === 0) return invocation.print([NO_BATTLES_TEXT]);

    const battles = [
      ...alignColumns([...summaryRows(statistics), ...shotsToWinRows(games, LATEST_GAMES_SHOWN)]),
      '',
      ...alignColumns([LEVEL_RESULTS_HEADINGS, ...statistics.byLevelAndRules.map(levelResultsRow)]),
    ];
    const latest = games.slice(-LATEST_GAMES_SHOWN).reverse();
    const against = opponents.flatMap(({ lines }) => lines.map((line) => `Against ${line}`));
    const key = assistedMarkLegend(games);
    invocation.print([
      ...(statistics.played > 0 ? battles : [NO_CPU_BATTLES_TEXT]),
      ...(against.length > 0 ? ['', ...against] : []),
      ...(progress.length > 0 ? ['', ...skillHistoryLines(progress, LATEST_GAMES_SHOWN)] : []),
      ...(history.unratedGames.length > 0
        ? ['To rate the latest games, run: battleship stats --rate']
        : []),
      ...tables.flatMap(({ headings, rows }) =>
        rows.length > 0 ? ['', ...alignColumns([headings, ...rows])] : [],
      ),
      '',
      ...alignColumns([GAME_HEADINGS, ...latest.map(gameRow)]),
      ...(key ? [key] : []),
      `The records are in ${dirname(latest[0].file)}`,
    ]);
  },
});

function byName(sections: readonly StatisticsSection[]): object {
  return Object.fromEntries(sections.map(({ name, figures }) => [name, figures]));
}

export const replay = defineCommand({
  argument: ['[file]', 'a game record; the latest finished game unless given'],
  options: {},
  async run(invocation, file) {
    const store = invocation.games;
    if (file !== undefined) {
      return runFlow(invocation, replayFlow(valueOrFail(replayable(file, store))));
    }
    const { games, problems } = valueOrFail(await invocation.waitFor(store.finished()));
    for (const game of games.toReversed()) {
      const records = valueOrFail(openFinishedGames(game.file, store));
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
