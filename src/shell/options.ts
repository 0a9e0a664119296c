import { InvalidArgumentError, Option } from 'commander';
import { freshSeed } from '../cpu/seeds';
import type { StyleName } from '../cpu/styles/style-placer';
import type { BoardSize } from '../domain/board-size';
import { DEFAULT_LEVEL, LEARNING_LEVEL, LEVEL_NAMES, type LevelName } from '../domain/level';
import { failure, type Result, success } from '../domain/result';
import { Rules, RULES_NAMES, type RulesName } from '../domain/rules';
import type { BySide } from '../domain/shot';
import { TURN_NAMES, type TurnName } from '../domain/turn-rule';
import type { FleetConstraints } from '../formats/board/board-fleet';
import { LEVEL_TITLES, parseLengths, parseSize } from '../formats/rules-text';
import { LONGEST_DELAY_MS, THEME_NAMES, type ThemeName } from '../formats/settings-file';
import { roomProblem } from '../session/new-game';
import { CommandFailed, UsageError } from './failures';

const MOST_COUNTED = 1_000_000_000;
const LONGEST_MOVE_TIME_MS = 3_600_000;
export const DEFAULT_MOVE_TIME_MS = 2000;

/** A level, or the command line of a bot. */
export type Opponent = LevelName | { readonly bot: string };

/** What the user gave on the command line. Whatever is missing here was not given. */
export interface Options {
  readonly rules?: RulesName;
  readonly size?: BoardSize;
  readonly ships?: number[];
  readonly touch?: boolean;
  readonly turns?: TurnName;
  readonly cpu?: Opponent;
  readonly moveTime?: number;
  readonly learn?: boolean;
  readonly islands?: boolean;
  readonly tools?: boolean;
  readonly seed?: string;
  readonly name?: string;
  readonly code?: string;
  readonly date?: string;
  readonly port?: number;
  readonly listen?: string;
  readonly relay?: string | true;
  readonly at?: string;
  readonly abandon?: boolean;
  readonly names?: BySide<string>;
  readonly fleet?: string;
  readonly save?: boolean;
  readonly json?: boolean;
  readonly hunt?: boolean;
  readonly list?: boolean;
  readonly rate?: boolean;
  readonly style?: StyleName;
  readonly tier?: number;
  readonly grade?: string;
  readonly daily?: boolean;
  readonly print?: boolean;
  readonly format?: string;
  readonly steps?: boolean;
  readonly count?: number;
  readonly games?: number;
  readonly fleets?: string;
  readonly against?: Opponent;
  readonly log?: string;
  readonly plain?: boolean;
  readonly brief?: boolean;
  readonly sonar?: boolean;
  readonly ascii?: boolean;
  readonly color?: boolean;
  readonly theme?: ThemeName;
  readonly delay?: number;
}

export function parsedBy<T>(parse: (text: string) => Result<T>): (text: string) => T {
  return (text) => {
    const result = parse(text);
    if (!result.ok) throw new InvalidArgumentError(result.problem);
    return result.value;
  };
}

export function numberOption(flags: string, help: string, least: number, most: number): Option {
  return new Option(flags, help).argParser((text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  });
}

export function countOption(flags: string, help: string): Option {
  return numberOption(flags, help, 1, MOST_COUNTED);
}

/** One of some words, in any case. */
export function choiceOption(flags: string, help: string, choices: readonly string[]): Option {
  return new Option(flags, help).choices(choices).argParser((text) => {
    if (choices.includes(text.toLowerCase())) return text.toLowerCase();
    throw new InvalidArgumentError(`Allowed choices are ${choices.join(', ')}.`);
  });
}

export function isBot(opponent: Opponent | undefined): opponent is { readonly bot: string } {
  return typeof opponent === 'object';
}

export function parseOpponent(text: string): Result<Opponent> {
  const level = LEVEL_NAMES.find((name) =>
    [name, LEVEL_TITLES[name].toLowerCase()].includes(text.toLowerCase()),
  );
  if (level) return success(level);
  const bot = /^bot:(.*)$/is.exec(text)?.[1].trim();
  if (bot) return success({ bot });
  return failure(`Allowed choices are ${LEVEL_NAMES.join(', ')} and bot:COMMAND.`);
}

export function levelOption(flags: string, help: string): Option {
  const choices = [...LEVEL_NAMES, 'bot:COMMAND'];
  return new Option(flags, help).choices(choices).argParser(parsedBy(parseOpponent));
}

export function moveTimeOption(): Option {
  const help = `how long a bot may take over an answer; ${DEFAULT_MOVE_TIME_MS} unless given`;
  return numberOption('--move-time <ms>', help, 1, LONGEST_MOVE_TIME_MS);
}

export function seedOption(): Option {
  return new Option('--seed <text>', 'the same seed and moves give the same game');
}

export function saveOption(): Option {
  return new Option('--save', 'store the game even though stdin is no terminal');
}

export function jsonOption(): Option {
  return new Option('--json', 'print JSON');
}

export function rulesOptions(): Option[] {
  return [
    choiceOption('--rules <name>', 'the rule set; classic unless given', RULES_NAMES),
    new Option('--size <size>', 'the board: 15, or 8x12 for rows and columns').argParser(
      parsedBy(parseSize),
    ),
    new Option('--ships <lengths>', 'the ships, as in 5,4,4').argParser(parsedBy(parseLengths)),
    new Option('--touch', 'let ships touch'),
    new Option('--no-touch', 'keep ships apart, even at the corners'),
    choiceOption('--turns <kind>', 'fire until you miss, once, or once for each ship', TURN_NAMES),
  ].map((option) => option.helpGroup('Rules:'));
}

export function fleetOption(help: string = 'take your fleet from a file, or "random"'): Option {
  return new Option('--fleet <file>', help);
}

/** These may also be given with no command. */
export function playOptions(): Option[] {
  return [
    levelOption('--cpu <level>', 'the opponent; classic unless given'),
    moveTimeOption(),
    fleetOption(),
    new Option('--learn', 'play the Admiral, and let it learn from your past games'),
    seedOption(),
    saveOption(),
    ...rulesOptions(),
    new Option('--islands', 'put islands in the sea, new ones for each game').helpGroup('Rules:'),
    new Option('--tools', 'give both sides a sonar, a torpedo and more').helpGroup('Rules:'),
  ];
}

export function displayOptions(): Option[] {
  return [
    new Option('--plain', 'lines of text instead of the full screen'),
    new Option('--brief', 'plain mode that tells only the shots, for a screen reader'),
    new Option('--ascii', 'draw with ASCII characters only'),
    new Option('--no-color', 'draw without colour, as NO_COLOR does'),
    choiceOption('--theme <name>', 'the colours', THEME_NAMES),
    numberOption('--delay <ms>', 'the pause before each CPU shot; 0 for none', 0, LONGEST_DELAY_MS),
  ].map((option) => option.helpGroup('Display:'));
}

export function termsFrom({ rules, size, ships, touch, turns }: Options): FleetConstraints {
  return {
    rules: new Rules(rules, { size, lengths: ships, touching: touch, turns }),
    sizeFixed: size !== undefined,
    shipsFixed: ships !== undefined,
  };
}

/** For a command that was given no fleet file. `cure` says how it could be given one. */
export function playableRules(
  options: Options,
  cure: string = 'Give --size and --ships instead.',
): Rules {
  const { rules } = termsFrom(options);
  if (rules.name === 'file') {
    throw new UsageError(`--rules file takes its board and ships from a fleet file.\n${cure}`);
  }
  const problem = roomProblem(rules);
  if (problem) throw new CommandFailed(problem);
  return rules;
}

/** Where a bot is named, this is the default level. */
export function levelFrom({ cpu, learn }: Options): LevelName {
  if (!learn) return !cpu || isBot(cpu) ? DEFAULT_LEVEL : cpu;
  if (cpu && cpu !== LEARNING_LEVEL) {
    const cause = isBot(cpu) ? 'A bot learns only by itself.' : `The ${cpu} level does not learn.`;
    throw new UsageError(`${cause}\nUse --learn with --cpu ${LEARNING_LEVEL}.`);
  }
  return LEARNING_LEVEL;
}

/** A bot could try every short seed against the fleets that it has seen, so it meets a long one. */
export function seedOf(
  { seed, cpu, against }: Options,
  opponents: readonly (Opponent | undefined)[] = [cpu, against],
): string {
  return seed ?? (opponents.some(isBot) ? freshSeed() + freshSeed() : freshSeed());
}
