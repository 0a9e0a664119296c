import type { Board } from '../../domain/ocean';
import { splitIntoExactFleet } from '../../domain/placement/exact-cut';
import { splitIntoFewestShips } from '../../domain/placement/fewest-cut';
import { type Fleet, PlacementValidator } from '../../domain/placement/placement-validator';
import { failure, success, type Result } from '../../domain/result';
import { MAX_SHIPS, Rules, RULES_NAMES, type RulesName } from '../../domain/rules';
import type { Layout } from '../../domain/ship';
import { describeViolation } from '../game-text';
import { shipLengthsText, sizeText } from '../rules-text';
import { counted } from '../words';

/** A board as it was read from a fleet file. */
export interface ParsedBoard {
  readonly board: Board;
  /** The ships, if the file says where each one ends. */
  readonly layout?: Layout;
  /** Whether the file was a list of ships. A list has no size, so `board` is just large enough. */
  readonly isList?: boolean;
  /** Guesses made about the file's marks and lines, to tell the player. */
  readonly notes: readonly string[];
}

/** The rules to read a fleet file under, and whether the file may change the size and ships. */
export interface FleetConstraints {
  readonly rules: Rules;
  readonly sizeFixed: boolean;
  readonly shipsFixed: boolean;
}

export interface FleetFromFile {
  /** The fleet. Its rules are the game's, including any changes that the file made. */
  readonly fleet: Fleet;
  /** Notes for the player about how the file was interpreted. */
  readonly notes: readonly string[];
}

export interface FleetRefusal {
  readonly causes: readonly string[];
  readonly cure: string;
}

type FleetOrRefusal = Result<FleetFromFile, FleetRefusal>;

const MOST_CAUSES_SHOWN = 2;

/** Why the fleet was refused on one line, and how to mend it on the next. */
export function describeFleetRefusal({ causes, cure }: FleetRefusal): string {
  const more = causes.length - MOST_CAUSES_SHOWN;
  const rest = more > 0 ? ` (And ${counted(more, 'more problem')}.)` : '';
  return `${causes.slice(0, MOST_CAUSES_SHOWN).join(' ')}${rest}\n${cure}`;
}

/** The file's notes for a hunt, with the assumed board size added if the file lists ships. */
export function fileNotesForHunt({ board, isList, notes }: ParsedBoard): readonly string[] {
  return isList ? [...notes, `It gives no size, so the board is ${sizeText(board.size)}.`] : notes;
}

export const ALL_HIT = 'Every square of its ships is already hit.\nWrite # for those to find.';

/** The ships that the file gives, or else the fewest ships that cover its marked squares. */
export function shipsOf({ board, layout }: ParsedBoard): Layout {
  return layout ?? splitIntoFewestShips(board);
}

/** Finds the fleet on a board, and validates it like a fleet placed by hand. */
export function fleetOnBoard(reading: ParsedBoard, constraints: FleetConstraints): FleetOrRefusal {
  const { rules, sizeFixed, shipsFixed } = constraints;
  const size = reading.isList ? rules.size : reading.board.size;
  const otherSize = !size.equals(rules.size);
  const takesAnySize = rules.name === 'file' ? !sizeFixed : !sizeFixed && !shipsFixed;
  if (otherSize && !takesAnySize) {
    return failure({
      causes: [`Its board is ${sizeText(size)}, but the game's is ${sizeText(rules.size)}.`],
      cure: `Set the board to that size (--size ${sizeText(size)}), or choose neither size nor ships.`,
    });
  }
  const bringsShips = (otherSize || rules.name === 'file') && !shipsFixed;
  const findFleet = bringsShips ? fleetWithShipsFromFile : fleetWithShipsFromRules;
  const loaded = findFleet(reading, rules.with({ size }));
  if (!loaded.ok) {
    const other = otherSize ? undefined : otherRulesThatFit(reading, rules);
    if (!other) return loaded;
    const cure = `It is a ${other} fleet (--rules ${other}). ${loaded.problem.cure}`;
    return failure({ ...loaded.problem, cure });
  }

  const hits = reading.board.values.filter((mark) => mark === 'H').length;
  const repairs = hits > 0 ? [`Repaired ${counted(hits, 'square')} marked H.`] : [];
  return success({ ...loaded.value, notes: [...reading.notes, ...loaded.value.notes, ...repairs] });
}

/** Another rule set, with a board of the same size, under which the fleet is legal. */
function otherRulesThatFit(reading: ParsedBoard, rules: Rules): RulesName | undefined {
  return RULES_NAMES.filter((name) => name !== rules.name && name !== 'file').find((name) => {
    const other = new Rules(name);
    return other.size.equals(rules.size) && fleetWithShipsFromRules(reading, other).ok;
  });
}

function fleetWithShipsFromFile(reading: ParsedBoard, base: Rules): FleetOrRefusal {
  const layout = shipsOf(reading);
  if (layout.length > MAX_SHIPS) return tooMany(layout, `a fleet has at most ${MAX_SHIPS}`);
  const rules = base.with({ lengths: layout.map((position) => position.length) });
  const note = `Both sides use the file's ${sizeText(rules.size)} board and its ${shipLengthsText(rules)}.`;
  return validateLayout(layout, rules, [note]);
}

function fleetWithShipsFromRules({ board, layout }: ParsedBoard, rules: Rules): FleetOrRefusal {
  if (layout) return validateLayout(layout, rules, []);
  const cut = rules.touching ? splitIntoExactFleet(board, rules) : undefined;
  if (cut?.ok) {
    const note = 'The touching ships can be cut in several ways; this is one of them.';
    return validateLayout(cut.value.layout, rules, cut.value.ambiguous ? [note] : []);
  }
  const fewest = validateLayout(splitIntoFewestShips(board), rules, []);
  if (fewest.ok || cut?.problem !== 'gave up') return fewest;
  return failure({
    causes: ["The search for a way to cut its squares into the rules' ships gave up."],
    cure: 'Move some ships apart, or use --rules file.',
  });
}

function validateLayout(layout: Layout, rules: Rules, notes: readonly string[]): FleetOrRefusal {
  if (layout.length > 2 * MAX_SHIPS) return tooMany(layout, `the rules have ${rules.ships.length}`);
  const fleet = new PlacementValidator(rules).validate(layout);
  if (fleet.ok) return success({ fleet: fleet.value, notes });
  const cure = fleet.problem.some(({ kind }) => kind === 'touching')
    ? 'Keep ships straight and apart, let them touch (--touch), or play it as a hunt.'
    : 'Mend the file, or let it bring its own ships (--rules file).';
  return failure({ causes: fleet.problem.map(describeViolation), cure });
}

function tooMany({ length }: Layout, limit: string): FleetOrRefusal {
  const cure = 'Take some away, or play it with "hunt".';
  return failure({ causes: [`It holds ${length} ships, and ${limit}.`], cure });
}
