import { freshSeed } from '../cpu/seeds';
import { DEFAULT_LEVEL, LEARNING_LEVEL, LEVEL_NAMES, type LevelName } from '../domain/level';
import { failure, type Result, success } from '../domain/result';
import { Rules, RULES_NAMES } from '../domain/rules';
import { TURN_NAMES } from '../domain/turn-rule';
import type { FleetConstraints } from '../formats/board/board-fleet';
import { LEVEL_TITLES, parseShipLengths, parseSize } from '../formats/rules-text';
import { LONGEST_DELAY_MS, THEME_NAMES } from '../formats/settings-file';
import { UsageError } from './failures';
import {
  choiceOption,
  type OptionValues,
  numberOption,
  type OptionTable,
  textOption,
  type ValueOption,
} from './option-table';

// The options that several commands share, and what their values mean.

const LONGEST_MOVE_TIME_MS = 3_600_000;
export const DEFAULT_MOVE_TIME_MS = 2000;

/** A CPU level, or the command line of a bot. */
export type Opponent = LevelName | { readonly bot: string };

export const MOVE_TIME_OPTION = numberOption(
  '<ms>',
  `how long a bot may take over an answer; ${DEFAULT_MOVE_TIME_MS} unless given`,
  1,
  LONGEST_MOVE_TIME_MS,
);
export const SEED_OPTION = textOption('<text>', 'the same seed and moves give the same game');
export const FLEET = textOption('<file>', 'take your fleet from a file, or "random"');
export const SAVE = { help: 'store the game even though stdin is no terminal' };
export const JSON_OPTION = { help: 'print JSON' };

export const RULES_OPTIONS = underHelpHeading('Rules:', {
  rules: choiceOption('<name>', 'the rule set; classic unless given', RULES_NAMES),
  size: { value: '<size>', help: 'the board: 15, or 8x12 for rows and columns', parse: parseSize },
  ships: { value: '<lengths>', help: 'the ships, as in 5,4,4', parse: parseShipLengths },
  touch: { help: 'let ships touch', helpForNo: 'keep ships apart, even at the corners' },
  turns: choiceOption('<kind>', 'fire until you miss, once, or once for each ship', TURN_NAMES),
});
export type RulesOptions = OptionValues<typeof RULES_OPTIONS>;

/** The options of `play`, which may also be given with no command. */
export const PLAY_OPTIONS = {
  cpu: opponentOption('the opponent; classic unless given'),
  moveTime: MOVE_TIME_OPTION,
  fleet: FLEET,
  learn: { help: 'play the Admiral, and let it learn from your past games' },
  seed: SEED_OPTION,
  save: SAVE,
  ...RULES_OPTIONS,
  islands: { help: 'put islands in the sea, new ones for each game', group: 'Rules:' },
  tools: { help: 'give both sides a sonar, a torpedo and more', group: 'Rules:' },
};
export type PlayOptions = OptionValues<typeof PLAY_OPTIONS>;

/** Every command takes these options. */
export const DISPLAY_OPTIONS = underHelpHeading('Display:', {
  plain: { help: 'lines of text instead of the full screen' },
  brief: { help: 'plain mode that tells only the shots, for a screen reader' },
  ascii: { help: 'draw with ASCII characters only' },
  color: { helpForNo: 'draw without colour, as NO_COLOR does' },
  theme: choiceOption('<name>', 'the colours', THEME_NAMES),
  delay: numberOption('<ms>', 'the pause before each CPU shot; 0 for none', 0, LONGEST_DELAY_MS),
});

/** The options that shared code reads, whichever command is running. */
export type CommonOptions = OptionValues<typeof DISPLAY_OPTIONS> & { readonly save?: boolean };

function underHelpHeading<Table extends OptionTable>(group: string, table: Table): Table {
  const entries = Object.entries(table).map(([name, option]) => [name, { ...option, group }]);
  return Object.fromEntries(entries) as Table;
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

export function opponentOption(help: string): ValueOption<Opponent> {
  return { value: '<level>', help, choices: [...LEVEL_NAMES, 'bot:COMMAND'], parse: parseOpponent };
}

export function termsFrom({ rules, size, ships, touch, turns }: RulesOptions): FleetConstraints {
  return {
    rules: new Rules(rules, { size, lengths: ships, touching: touch, turns }),
    sizeFixed: size !== undefined,
    shipsFixed: ships !== undefined,
  };
}

/** The CPU level that the options choose, or the default level if they name a bot. */
export function levelFromOptions({ cpu, learn }: PlayOptions): LevelName {
  if (!learn) return !cpu || isBot(cpu) ? DEFAULT_LEVEL : cpu;
  if (cpu && cpu !== LEARNING_LEVEL) {
    const cause = isBot(cpu) ? 'A bot learns only by itself.' : `The ${cpu} level does not learn.`;
    throw new UsageError(`${cause}\nUse --learn with --cpu ${LEARNING_LEVEL}.`);
  }
  return LEARNING_LEVEL;
}

/**
 * The given seed, or a new one. Against a bot the new seed is twice as long, because a bot could
 * try every short seed against the fleets that it has seen.
 */
export function seedOf(
  { seed }: { readonly seed?: string },
  ...opponents: (Opponent | undefined)[]
): string {
  return seed ?? (opponents.some(isBot) ? freshSeed() + freshSeed() : freshSeed());
}
