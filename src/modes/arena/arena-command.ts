import { Option } from 'commander';
import { DEFAULT_LEVEL } from '../../domain/level';
import { squareName } from '../../formats/square-text';
import { contestantFor } from '../../shell/contestants';
import { UsageError } from '../../shell/failures';
import type { CommandSpec } from '../../shell/mode';
import {
  countOption,
  isBot,
  jsonOption,
  levelFrom,
  levelOption,
  moveTimeOption,
  playableRules,
  rulesOptions,
  seedOf,
  seedOption,
} from '../../shell/options';
import { ProgressLine } from '../../shell/progress-line';
import { Arena } from './arena';
import { arenaProgress, arenaReport } from './arena-report';
import { fleetsIn, fleetsOf, unlessFaulty } from './fleet-sources';
import { openLog } from './game-log';

const DEFAULT_GAMES = 1000;

export const command: CommandSpec = {
  options: () => [
    levelOption('--cpu <level>', 'the level or bot to measure'),
    countOption(
      '--games <n>',
      `how many fleets; ${DEFAULT_GAMES}, or all of --fleets, unless given`,
    ),
    new Option('--fleets <file>', 'fire at the boards of this file, or - for stdin').conflicts(
      'against',
    ),
    levelOption('--against <level>', 'fire at fleets as this level or bot places them'),
    moveTimeOption(),
    new Option('--learn', 'let the Admiral learn from one fleet to the next'),
    seedOption(),
    new Option('--log <file>', 'write a line of JSON for each game'),
    jsonOption(),
    ...rulesOptions(),
  ],
  async run(invocation) {
    const { options, host, files } = invocation;
    if (!options.cpu) {
      throw new UsageError('arena needs a level to measure.\nName one, as in --cpu admiral.');
    }
    const seed = seedOf(options);
    const level = levelFrom(options);
    const hunter = isBot(options.cpu) ? contestantFor(options.cpu, invocation) : level;
    const arena = new Arena(hunter, seed, options.learn ?? false);
    const games = options.games ?? (options.fleets === undefined ? DEFAULT_GAMES : Infinity);
    const fleets =
      options.fleets === undefined
        ? fleetsOf(
            options.against ?? DEFAULT_LEVEL,
            playableRules(options, 'Name one with --fleets FILE.'),
            seed,
            games,
            invocation,
          )
        : fleetsIn(options.fleets, invocation);

    if (options.log && options.fleets && files.isSame(options.log, options.fleets)) {
      throw new UsageError('--log would overwrite the --fleets file.\nGive the log another name.');
    }
    const log = openLog(invocation);
    const progress = new ProgressLine(host, 0);
    const showProgress = (shot: number): void =>
      progress.show(() => arenaProgress(arena, games, shot));
    try {
      for await (const fleet of fleets) {
        const fired = await arena.attempt(fleet, showProgress);
        const shots = unlessFaulty(fired, arena.hunter, `game ${arena.shots.count + 1}`).map(
          squareName,
        );
        log?.({ ships: fleet.layout.map((ship) => ship.map(squareName)), shots });
        await host.drained();
        if (arena.shots.count === games) break;
      }
    } finally {
      progress.clear();
      await arena.hunter.close();
    }
    if (options.json) invocation.printJson({ ...arena.figures, seed });
    else invocation.print(arenaReport(arena, seed));
  },
};
