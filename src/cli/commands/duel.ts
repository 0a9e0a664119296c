import { Option } from 'commander';
import { quoted } from '../../formats/words';
import { Duel } from '../../session/duel';
import { LogFile } from '../../storage/log-file';
import { contestantFor } from '../contestants';
import { duelProgress, duelReport, forfeitLine, logEntry } from '../duel-report';
import { required, UsageError } from '../failures';
import type { CommandSpec } from '../invocation';
import {
  countOption,
  jsonOption,
  moveTimeOption,
  parseOpponent,
  playableRules,
  rulesOptions,
  seedOf,
  seedOption,
  type Opponent,
} from '../options';
import { ProgressLine } from '../progress-line';

const DEFAULT_GAMES = 100;

export const command: CommandSpec = {
  argument: ['[contestants...]', 'two, each a level or bot:COMMAND'],
  options: () => [
    countOption('--games <n>', `how many games; ${DEFAULT_GAMES} unless given`),
    moveTimeOption(),
    seedOption(),
    new Option('--log <file>', 'write a line of JSON for each game'),
    jsonOption(),
    ...rulesOptions(),
  ],
  async run(invocation, ...words: string[]) {
    const { options, host, files } = invocation;
    const { games = DEFAULT_GAMES, log: logName } = options;
    if (words.length !== 2) {
      throw new UsageError(
        `duel needs two contestants, and was given ${words.length}.\n` +
          'Put a command in quotes, as in: battleship duel "bot:node bot.js" captain',
      );
    }
    const [a, b] = words.map(opponentNamed);
    const duel = new Duel(
      [contestantFor(a, invocation), contestantFor(b, invocation)],
      playableRules(options),
      seedOf(options, [a, b]),
    );
    const log =
      logName === undefined
        ? undefined
        : new LogFile(logName, files.absolute(logName), host.platform);
    const progress = new ProgressLine(host, 0);
    try {
      while (duel.games < games) {
        progress.show(() => duelProgress(duel, games));
        const bout = await duel.play();
        const forfeit = forfeitLine(duel, bout);
        if (forfeit) {
          progress.clear();
          invocation.warn(forfeit);
        }
        if (log) required(log.append(logEntry(duel, bout)));
        await host.drained();
      }
    } finally {
      progress.clear();
      await Promise.all(duel.contestants.map((contestant) => contestant.close()));
    }
    const names = duel.contestants.map(({ name }) => name);
    if (options.json) invocation.printJson({ ...duel.figures, names, seed: duel.seed });
    else invocation.print(duelReport(duel));
  },
};

function opponentNamed(name: string): Opponent {
  const opponent = parseOpponent(name);
  if (opponent.ok) return opponent.value;
  throw new UsageError(`${quoted(name)} is no level and no bot.\n${opponent.problem}`);
}
