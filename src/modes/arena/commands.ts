import { STYLE_NAMES, StylePlacer } from '../../cpu/styles/style-placer';
import { DEFAULT_LEVEL, LEVEL_NAMES } from '../../domain/level';
import { boardOf } from '../../domain/ocean';
import { writeBoard } from '../../formats/board/board-file';
import { LONGEST_BOT_LINE, wordsOf } from '../../formats/bot-protocol';
import { squareName } from '../../formats/square-text';
import { streamLines } from '../../formats/text-lines';
import { counted, quoted } from '../../formats/words';
import { contestantFor } from '../../shell/contestants';
import { CommandFailed, valueOrFail, UsageError } from '../../shell/failures';
import type { Invocation } from '../../shell/invocation';
import { defineCommand } from '../../shell/mode';
import { choiceOption, countOption, textOption } from '../../shell/option-table';
import {
  JSON_OPTION,
  isBot,
  levelFromOptions,
  MOVE_TIME_OPTION,
  type Opponent,
  opponentOption,
  parseOpponent,
  RULES_OPTIONS,
  SEED_OPTION,
  seedOf,
} from '../../shell/options';
import { requirePlayableRules } from '../../shell/placement-start';
import { createJsonLogger } from '../../storage/log-file';
import { Arena, fleetsPlacedBy } from './arena';
import { Duel } from './duel';
import { fleetsInFile, fleetsOfOpponent, botAnswerOrThrow } from './fleet-sources';
import { botHandlerForLevel } from './level-server';
import {
  arenaProgressLine,
  arenaReport,
  duelProgress,
  duelReport,
  duelLogEntry,
  contestantNames,
} from './reports';

const DEFAULT_ARENA_GAMES = 1000;
const LOG_OPTION = textOption('<file>', 'write a line of JSON for each game');

export const arena = defineCommand({
  options: {
    cpu: opponentOption('the level or bot to measure'),
    games: countOption(`how many fleets; ${DEFAULT_ARENA_GAMES}, or all of --fleets, unless given`),
    fleets: {
      ...textOption('<file>', 'fire at the boards of this file, or - for stdin'),
      conflicts: ['against'],
    },
    against: opponentOption('fire at fleets as this level or bot places them'),
    moveTime: MOVE_TIME_OPTION,
    learn: { help: 'let the Admiral learn from one fleet to the next' },
    seed: SEED_OPTION,
    log: LOG_OPTION,
    json: JSON_OPTION,
    ...RULES_OPTIONS,
  },
  async run(invocation) {
    const { options, system, files, progressLine } = invocation;
    if (!options.cpu) {
      throw new UsageError('arena needs a level to measure.\nName one, as in --cpu admiral.');
    }
    const seed = seedOf(options, options.cpu, options.against);
    const level = levelFromOptions(options);
    const contestant = isBot(options.cpu) ? contestantFor(options.cpu, invocation) : level;
    const arena = new Arena(contestant, seed, options.learn ?? false);
    const games = options.games ?? (options.fleets === undefined ? DEFAULT_ARENA_GAMES : Infinity);
    const { against = DEFAULT_LEVEL } = options;
    const advice = 'Name one with --fleets FILE.';
    const fleets =
      options.fleets === undefined
        ? fleetsOfOpponent(against, requirePlayableRules(options, advice), seed, games, invocation)
        : fleetsInFile(options.fleets, invocation);

    if (options.log && options.fleets && files.isSameFile(options.log, options.fleets)) {
      throw new UsageError('--log would overwrite the --fleets file.\nGive the log another name.');
    }
    const log = openLog(invocation);
    const showProgress = (shot: number): void =>
      progressLine.show(() => arenaProgressLine(arena, games, shot));
    try {
      for await (const fleet of fleets) {
        const fired = await arena.sinkFleet(fleet, showProgress);
        const where = `game ${arena.shots.count + 1}`;
        const shots = botAnswerOrThrow(fired, arena.contestant, where).map(squareName);
        log?.({ ships: fleet.layout.map((ship) => ship.map(squareName)), shots });
        await system.flushOutput();
        if (arena.shots.count === games) break;
      }
    } finally {
      progressLine.clear();
      await arena.contestant.close();
    }
    if (options.json) invocation.printJson({ ...arena.figures, seed });
    else invocation.print(arenaReport(arena, seed));
  },
});

const DEFAULT_DUEL_GAMES = 100;
/** The exit status that a shell reports after Ctrl-C. */
const INTERRUPTED_EXIT_STATUS = 130;

export const duel = defineCommand({
  argument: ['[contestants...]', 'two, each a level or bot:COMMAND'],
  options: {
    games: countOption(`how many games; ${DEFAULT_DUEL_GAMES} unless given`),
    moveTime: MOVE_TIME_OPTION,
    seed: SEED_OPTION,
    log: LOG_OPTION,
    json: JSON_OPTION,
    ...RULES_OPTIONS,
  },
  async run(invocation, ...words: string[]) {
    const { options, system, progressLine } = invocation;
    const { games = DEFAULT_DUEL_GAMES } = options;
    if (words.length !== 2) {
      throw new UsageError(
        `duel needs two contestants, and was given ${words.length}.\n` +
          'Put a command in quotes, as in: battleship duel "bot:node bot.js" captain',
      );
    }
    const [a, b] = words.map(opponentNamed);
    const duel = new Duel(
      [contestantFor(a, invocation), contestantFor(b, invocation)],
      requirePlayableRules(options),
      seedOf(options, a, b),
    );
    const log = openLog(invocation);
    const stopListening = system.onInterrupt(() => duel.stop());
    try {
      while (duel.games < games) {
        progressLine.show(() => duelProgress(duel, games));
        const game = await duel.playNextGame();
        if (!game) break;
        if (!game.ok) {
          const { index, reason } = game.problem;
          throw new CommandFailed(`${quoted(words[index])} did not start.\n${reason}`);
        }
        const { outcome, contestantOn } = game.value;
        if (outcome.by === 'forfeit') {
          const loser = contestantNames(duel)[1 - contestantOn[outcome.winner]];
          invocation.warn(`Game ${duel.games}: ${loser} forfeits: ${outcome.reason}`);
        }
        log?.(duelLogEntry(duel, game.value));
        await system.flushOutput();
      }
    } finally {
      progressLine.clear();
      await Promise.all(duel.contestants.map((contestant) => contestant.close()));
      stopListening();
    }
    const isCutShort = duel.games < games;
    if (isCutShort) invocation.warn(`Stopped after ${duel.games} of ${counted(games, 'game')}.`);
    const names = duel.contestants.map(({ name }) => name);
    if (options.json) invocation.printJson({ ...duel.statistics, names, seed: duel.seed });
    else if (duel.games > 0) invocation.print(duelReport(duel));
    return isCutShort ? INTERRUPTED_EXIT_STATUS : 0;
  },
});

function opponentNamed(name: string): Opponent {
  const opponent = parseOpponent(name);
  if (opponent.ok) return opponent.value;
  throw new UsageError(`${quoted(name)} is no level and no bot.\n${opponent.problem}`);
}

export const bot = defineCommand({
  argument: ['<level>', LEVEL_NAMES.join(', ')],
  options: {},
  async run(invocation, name = '') {
    const { system } = invocation;
    const level = LEVEL_NAMES.find((known) => known === name.toLowerCase());
    if (!level) {
      throw new UsageError(
        `${quoted(name)} is no level.\nAllowed choices are ${LEVEL_NAMES.join(', ')}.`,
      );
    }
    const server = botHandlerForLevel(level);
    for await (const { text } of streamLines(system.stdin(), LONGEST_BOT_LINE)) {
      const words = wordsOf(text);
      if (words[0] === 'quit') return;
      const reply = server(words);
      if (!reply.ok) invocation.warn(`${quoted(text)} is ignored. ${reply.problem}`);
      else if (reply.value) invocation.print([reply.value]);
      await system.flushOutput();
    }
  },
});

export const generate = defineCommand({
  options: {
    cpu: opponentOption('who places them; classic unless given'),
    style: {
      ...choiceOption('<name>', 'place them as some people do', STYLE_NAMES),
      conflicts: ['cpu'],
    },
    moveTime: MOVE_TIME_OPTION,
    count: countOption('how many; 1 unless given'),
    seed: SEED_OPTION,
    ...RULES_OPTIONS,
  },
  async run(invocation) {
    const { options, system } = invocation;
    const rules = requirePlayableRules(options);
    const { cpu = DEFAULT_LEVEL, style, count = 1 } = options;
    const placer = style && new StylePlacer(style, rules);
    const obstacle = placer?.whyCannotPlace();
    if (obstacle) throw new CommandFailed(`${obstacle}\nChoose another style, or other rules.`);
    const seed = seedOf(options, cpu);
    const fleets = placer
      ? fleetsPlacedBy(placer, rules, seed, count)
      : fleetsOfOpponent(cpu, rules, seed, count, invocation);
    let gap = '';
    for await (const { layout } of fleets) {
      system.stdout(gap + writeBoard(boardOf(rules.size, layout)));
      gap = '\n';
      await system.flushOutput();
    }
  },
});

/** Returns a function that logs one game to the `--log` file, or undefined without that option. */
function openLog(invocation: Invocation<{ log?: string }>): ((entry: object) => void) | undefined {
  const { options, files } = invocation;
  const name = options.log;
  if (name === undefined) return undefined;
  // Opening stdout or stderr again would overwrite earlier lines of a redirected stream.
  if (name === '/dev/stdout') return (entry) => invocation.printJson(entry);
  if (name === '/dev/stderr') return (entry) => invocation.warn(JSON.stringify(entry));
  const log = createJsonLogger(name, files.absolutePath(name), invocation.warnings);
  return (entry) => valueOrFail(log(entry));
}
