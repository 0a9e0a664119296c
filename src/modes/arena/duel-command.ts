import { Option } from 'commander';
import { counted, quoted } from '../../formats/words';
import { contestantFor } from '../../shell/contestants';
import { CommandFailed, UsageError } from '../../shell/failures';
import type { CommandSpec } from '../../shell/mode';
import {
  countOption,
  jsonOption,
  moveTimeOption,
  type Opponent,
  parseOpponent,
  playableRules,
  rulesOptions,
  seedOf,
  seedOption,
} from '../../shell/options';
import { ProgressLine } from '../../shell/progress-line';
import { Duel } from './duel';
import { duelProgress, duelReport, forfeitLine, logEntry } from './duel-report';
import { openLog } from './game-log';

const DEFAULT_GAMES = 100;
/** As a shell reports Ctrl-C. */
const INTERRUPTED = 130;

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
    const { options, host } = invocation;
    const { games = DEFAULT_GAMES } = options;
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
    const log = openLog(invocation);
    const progress = new ProgressLine(host, 0);
    const stopListening = host.onInterrupt(() => duel.stop());
    try {
      while (duel.games < games) {
        progress.show(() => duelProgress(duel, games));
        const bout = await duel.play();
        if (!bout) break;
        if (!bout.ok) {
          const { corner, reason } = bout.problem;
          throw new CommandFailed(`${quoted(words[corner])} did not start.\n${reason}`);
        }
        const forfeit = forfeitLine(duel, bout.value);
        if (forfeit) {
          progress.clear();
          invocation.warn(forfeit);
        }
        log?.(logEntry(duel, bout.value));
        await host.drained();
      }
    } finally {
      progress.clear();
      await Promise.all(duel.contestants.map((contestant) => contestant.close()));
      stopListening();
    }
    const isCutShort = duel.games < games;
    if (isCutShort) invocation.warn(`Stopped after ${duel.games} of ${counted(games, 'game')}.`);
    const names = duel.contestants.map(({ name }) => name);
    if (options.json) invocation.printJson({ ...duel.figures, names, seed: duel.seed });
    else if (duel.games > 0) invocation.print(duelReport(duel));
    return isCutShort ? INTERRUPTED : 0;
  },
};

function opponentNamed(name: string): Opponent {
  const opponent = parseOpponent(name);
  if (opponent.ok) return opponent.value;
  throw new UsageError(`${quoted(name)} is no level and no bot.\n${opponent.problem}`);
}
