import { BoardSize, MAX_SIDE, MIN_SIDE } from '../domain/board-size';
import type { LevelName } from '../domain/level';
import type { NoLayout } from '../domain/placement/packing';
import { failure, type Result, success } from '../domain/result';
import { MAX_SHIPS, Rules, RULES_NAMES, type RulesName } from '../domain/rules';
import { countByLength } from '../domain/ship';
import type { TurnRuleName } from '../domain/turn-rule';
import { counted } from './words';

const MOST_LENGTHS_LISTED = 10;

export const RULES_SUMMARIES: Readonly<Record<RulesName, string>> = {
  classic: 'Seven ships that never touch. Fire until you miss.',
  standard: 'Five ships that may touch. One shot each turn.',
  salvo: 'Five ships that may touch. A shot for each ship afloat.',
  russian: 'Ten small ships that never touch. Fire until you miss.',
  seabattle8: 'Sea Battle on 8x8: seven ships that never touch.',
  seabattle9: 'Sea Battle on 9x9: eight ships that never touch.',
  file: 'A fleet file brings the board and the ships.',
};

export const TURN_SUMMARIES: Readonly<Record<TurnRuleName, string>> = {
  streak: 'Fire until you miss.',
  single: 'One shot each turn, hit or miss.',
  salvo: 'A shot for each ship afloat, all fired together.',
};

/** Each level's display name. The `classic` level is Ensign, since "classic" also names rules. */
export const LEVEL_TITLES: Readonly<Record<LevelName, string>> = {
  cadet: 'Cadet',
  classic: 'Ensign',
  captain: 'Captain',
  admiral: 'Admiral',
};

export function againstLevelText(level: LevelName): string {
  return `against the ${LEVEL_TITLES[level]}`;
}

export const LEVEL_DIFFICULTIES: Readonly<Record<LevelName, string>> = {
  cadet: 'easy',
  classic: 'medium',
  captain: 'hard',
  admiral: 'expert',
};

export const LEVEL_SUMMARIES: Readonly<Record<LevelName, string>> = {
  cadet: 'Follows up hits, but wastes shots beside sunk ships.',
  classic: 'Fires at random; after a hit: up, right, down, left.',
  captain: 'Fires where the most positions of your ships fit.',
  admiral: 'Weighs whole fleets for each shot, and hides its own.',
};

export function touchSummary(touching: boolean): string {
  return touching ? 'Ships may touch.' : 'Ships never touch, not even at a corner.';
}

export function sizeText({ rows, columns }: BoardSize): string {
  return `${rows}x${columns}`;
}

/** Reads a board size such as `15` or `8x12`. */
export function parseSize(text: string): Result<BoardSize> {
  const match = /^\s*(\d+)\s*(?:[x\u00d7]\s*(\d+)\s*)?$/i.exec(text);
  if (!match) return failure('Give one number, as in 15, or rows and columns, as in 8x12.');
  const sides = [Number(match[1]), Number(match[2] ?? match[1])];
  if (sides.some((side) => side < MIN_SIDE || side > MAX_SIDE)) {
    return failure(`A side must be from ${MIN_SIDE} to ${MAX_SIDE} squares.`);
  }
  return success(new BoardSize(sides[0], sides[1]));
}

/** Reads ship lengths such as `5,4,4`. */
export function parseShipLengths(text: string): Result<number[]> {
  const parts = text.trim().split(/\s*,\s*|\s+/);
  if (!parts.every((part) => /^\d+$/.test(part))) {
    return failure('Give the lengths with commas between them, as in 5,4,4.');
  }
  const lengths = parts.map(Number);
  if (lengths.length > MAX_SHIPS) return failure(`A fleet has at most ${MAX_SHIPS} ships.`);
  if (lengths.some((length) => length < 1 || length > MAX_SIDE)) {
    return failure(`A ship must be from 1 to ${MAX_SIDE} squares long.`);
  }
  return success(lengths);
}

export function shipLengthsText({ lengths }: Rules): string {
  return lengths.length > MOST_LENGTHS_LISTED
    ? counted(lengths.length, 'ship')
    : `ships ${lengths.join()}`;
}

/** The rule set's name, and whatever differs from it: `classic, 15x15, touching`. */
export function rulesTitle(rules: Rules, ships: string = shipLengthsText(rules)): string {
  const { changed } = rules;
  const parts = [
    rules.name,
    changed.size && sizeText(rules.size),
    changed.ships && ships,
    changed.touching && (rules.touching ? 'touching' : 'no touching'),
    changed.land && 'islands',
    changed.turns && `${rules.turns} turns`,
  ];
  return parts.filter(Boolean).join(', ');
}

/** Like `rulesTitle`, but also lists a large fleet's lengths: `classic, ships 3 of 2, 8 of 1`. */
export function exactTitle(rules: Rules): string {
  if (rules.ships.length <= MOST_LENGTHS_LISTED) return rulesTitle(rules);
  const kinds = countByLength(rules.ships).map(({ count, length }) => `${count} of ${length}`);
  return rulesTitle(rules, `ships ${kinds.join(', ')}`);
}

/**
 * One title for all rules that play alike, whichever rule set they began as and wherever their
 * islands lie. It uses the rule set that needs the fewest changes.
 */
export function canonicalRulesTitle(rules: Rules): string {
  const changes = ({ changed }: Rules): number => Object.values(changed).filter(Boolean).length;
  const namings = RULES_NAMES.map((name) => new Rules(name, rules));
  return exactTitle(namings.reduce((best, next) => (changes(next) < changes(best) ? next : best)));
}

/** A short name for the rules, for a title bar that has no room to list their changes. */
export function shortRulesTitle({ name, size, changed, isCustom }: Rules): string {
  if (changed.land) return `${sizeText(size)} with islands`;
  if (changed.size) return `${name} rules, ${sizeText(size)}`;
  return `${name} rules${isCustom ? ', changed' : ''}`;
}

/** The extras of a game against the CPU, to follow the rules' title, as in `, islands, tools`. */
export function extrasText({ islands, tools }: { islands?: boolean; tools?: unknown }): string {
  return `${islands ? ', islands' : ''}${tools ? ', tools' : ''}`;
}

export function describeWhyNoLayout(reason: NoLayout, rules: Rules): string {
  const [longest] = rules.lengths;
  if (longest > Math.max(rules.size.rows, rules.size.columns)) {
    return `A ship of ${longest} squares does not fit on a ${sizeText(rules.size)} board.\nChoose a larger board or shorter ships.`;
  }
  const fleet = `fleet (${shipLengthsText(rules)})`;
  const board = `a ${sizeText(rules.size)} board${rules.touching ? '' : ' without touching'}`;
  const cause =
    reason === 'impossible'
      ? `The ${fleet} does not fit on ${board}.`
      : `The search gave up: it found no way to put the ${fleet} on ${board}, though there may be one.`;
  return `${cause}\nChoose a larger board or fewer ships${rules.touching ? '' : ', or let ships touch'}.`;
}
