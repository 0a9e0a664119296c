import { type Breach, BREACHES, BROKEN_COUNT_FINDER, findBreach, STRANDED_PART } from './breaches';
import { placesCovering, lineLeftShortBy, inferFromViablePlaces } from './places';
import type { CellId, CellMarks, ShipPlace, SolverGrid } from './solver-grid';
import {
  type Justification,
  type Explanation,
  type Inference,
  type FinderMatch,
  applySimplestTechnique,
} from './technique';
import { DIRECT_TECHNIQUES } from './techniques';
import {
  LONGEST_TEXT,
  decidedSquaresText,
  placeList,
  shipsLeftName,
  spanName,
  squareList,
} from './wording';

/** A proof by contradiction: the supposed marks lead by steps, called links, to a broken rule. */
interface Chain {
  readonly supposed: CellMarks;
  readonly links: readonly FinderMatch<Inference>[];
  readonly end: FinderMatch<Breach>;
}

/** What a chain that rules out a place may use. Not every round adds a link that is needed. */
const PLACE_CHAIN_LIMITS = {
  links: DIRECT_TECHNIQUES.filter(({ name }) => name !== 'spoiled count'),
  ends: [...BREACHES, STRANDED_PART],
  roundsPerLink: 2,
};
/** What a chain that decides a square may use. Changing this would change the daily puzzles. */
const SQUARE_CHAIN_LIMITS = {
  links: PLACE_CHAIN_LIMITS.links.filter(({ name }) => name !== 'no ship fits'),
  ends: BREACHES,
  roundsPerLink: 1.5,
};

/** Follows a chain on a copy of the grid, but leaves the `ignored` squares open. */
function replayChain(
  start: SolverGrid,
  { supposed, links, end }: Chain,
  ignored?: ReadonlySet<CellId>,
  onLink?: (grid: SolverGrid, found: Inference) => void,
): Breach | undefined {
  const grid = start.copy();
  const isKept = (cell: CellId): boolean => !ignored?.has(cell);
  grid.apply(supposed);
  for (const { finder, subject } of links) {
    let found = finder.find(grid, subject);
    if (!found) continue;
    if (ignored) {
      found = { ...found, ship: found.ship.filter(isKept), water: found.water.filter(isKept) };
    }
    onLink?.(grid, found);
    grid.apply(found);
  }
  return end.finder.find(grid, end.subject);
}

/** Drops links that the contradiction does not need. Undefined if more than `longest` remain. */
function withoutNeedlessLinks(start: SolverGrid, whole: Chain, longest: number): Chain | undefined {
  let chain = whole;
  for (let at = whole.links.length - 1; at >= 0; at--) {
    const shorter = { ...chain, links: chain.links.toSpliced(at, 1) };
    if (replayChain(start, shorter)) chain = shorter;
    // Every link from here to the end is needed.
    else if (chain.links.length - at > longest) return undefined;
  }
  return chain;
}

function findContradiction(
  start: SolverGrid,
  supposed: CellMarks,
  longest: number,
  limits: typeof SQUARE_CHAIN_LIMITS,
): Chain | undefined {
  const grid = start.copy();
  const links: FinderMatch<Inference>[] = [];
  grid.apply(supposed);
  for (let rounds = Math.floor(longest * limits.roundsPerLink); ; rounds--) {
    const end = findBreach(grid, limits.ends);
    if (end) return withoutNeedlessLinks(start, { supposed, links, end }, longest);
    const uses = rounds > 0 ? applySimplestTechnique(grid, limits.links) : [];
    if (uses.length === 0) return undefined;
    links.push(...uses);
  }
}

/** An explanation with more characters than this is also split into parts. */
const LONGEST_UNSPLIT_TEXT = 115;
/** The characters to leave for a conclusion such as `, so that place is ruled out.` */
const CONCLUSION_LENGTH = 30;

/** Puts a chain into words, naming only the squares that the contradiction needs. */
function explainChain(start: SolverGrid, chain: Chain, opening: string): Justification {
  const ignored = new Set<CellId>();
  for (const cell of start.open) {
    ignored.add(cell);
    if (!replayChain(start, chain, ignored)) ignored.delete(cell);
  }
  let supposed = { ...chain.supposed, water: chain.supposed.water.filter(start.isOpen) };
  const parts: Justification[] = [{ because: `suppose ${opening}`, evidence: [], supposed }];
  const clauses: string[] = [];
  const breach = replayChain(start, chain, ignored, (grid, { ship, water, reason }) => {
    if (ship.length + water.length === 0) return;
    const { because, brief, evidence } = reason();
    const link = `${because}, so ${decidedSquaresText(grid, { ship, water })}`;
    clauses.push(brief?.(squareList(grid, [...ship, ...water])) ?? link);
    supposed = { ship: [...supposed.ship, ...ship], water: [...supposed.water, ...water] };
    parts.push({ because: `then ${link}`, evidence, supposed });
  })!(start);
  parts.push({ because: `but then ${breach.because}`, evidence: breach.evidence, supposed });
  const told = (links: string, end: string): string =>
    `suppose ${opening}. Then ${links && `${links}. But then `}${end}`;
  const whole = told(clauses.join('; '), breach.because);
  const forced = supposed.ship.slice(chain.supposed.ship.length);
  const withShips = forced.length > 0 ? `, with ship at ${squareList(start, forced)}` : '';
  const summary = `${clauses.length} steps follow${withShips}`;
  const short = told(clauses.length > 0 ? summary : '', breach.brief?.('') ?? breach.because);
  return {
    because: whole.length + CONCLUSION_LENGTH <= LONGEST_TEXT ? whole : short,
    evidence: breach.evidence,
    supposed,
    parts: whole.length > LONGEST_UNSPLIT_TEXT ? parts : [],
  };
}

/** The most links in a chain that decides a square. A change would alter the daily puzzles. */
const MOST_SQUARE_CHAIN_LINKS = 3;

/** Decides a square by showing that the opposite mark breaks a rule, in the fewest steps found. */
export function inferBySupposing(grid: SolverGrid): Inference | undefined {
  let best: Chain | undefined;
  for (const cell of grid.open) {
    for (const decision of ['ship', 'water']) {
      const supposed = { ship: [], water: [], [decision]: [cell] };
      const most = best ? best.links.length - 1 : MOST_SQUARE_CHAIN_LINKS;
      if (most >= 0) best = findContradiction(grid, supposed, most, SQUARE_CHAIN_LIMITS) ?? best;
    }
  }
  if (!best) return undefined;
  const { ship, water } = best.supposed;
  const reason = (): Explanation => {
    const what = `${ship.length > 0 ? 'a ship' : 'water'} at ${squareList(grid, [...ship, ...water])}`;
    const argument = explainChain(grid, best, decidedSquaresText(grid, best.supposed));
    return { ...argument, where: `what ${what} would do` };
  };
  return { ship: water, water: ship, reason };
}

/** A ship's description, such as `the 4-square ship`, and all the places where the ship can lie. */
interface ShipChoice {
  readonly ship: string;
  readonly places: readonly ShipPlace[];
}

function shipWithPlacesOfLength(grid: SolverGrid, length: number): ShipChoice {
  return { ship: shipsLeftName(grid, length), places: grid.places(length) };
}

function rulingOut(grid: SolverGrid, place: ShipPlace, from: ShipChoice, chain: Chain): Inference {
  const reason = (): Explanation => {
    const opening = `a ${place.cells.length}-square ship at ${spanName(grid, place.cells)}, with water round it`;
    const others = from.places.filter((other) => other !== place);
    const because = `${from.ship} can still lie at ${placeList(grid, others, 'or')}`;
    const remaining = { because, evidence: others.flatMap(({ cells }) => cells) };
    const where = `the places for ${from.ship}`;
    return { ...explainChain(grid, chain, opening), where, remaining };
  };
  return { ship: [], water: [], ruledOut: place, reason };
}

const FULL_LINE_TECHNIQUE = DIRECT_TECHNIQUES.find(({ name }) => name === 'full line')!;

/** Rules out one place that leaves a line short of its count, if that helps to decide a square. */
export function ruleOutPlaceByCount(grid: SolverGrid, length: number): Inference | undefined {
  const goal = inferFromViablePlaces(grid, length);
  if (!goal) return undefined;
  const from = shipWithPlacesOfLength(grid, length);
  for (const place of from.places) {
    const agrees =
      goal.ship.length > 0
        ? place.cells.includes(goal.ship[0])
        : place.around.includes(goal.water[0]);
    const line = !agrees && lineLeftShortBy(grid, place);
    if (!line) continue;
    const filled = new Set(place.cells.flatMap((cell) => grid.geometry.linesAt[cell].slice(0, 2)));
    const links = [...filled].map((subject) => ({ finder: FULL_LINE_TECHNIQUE, subject }));
    const supposed = { ship: place.cells, water: place.around };
    const chain = { supposed, links, end: { finder: BROKEN_COUNT_FINDER, subject: line } };
    return rulingOut(grid, place, from, withoutNeedlessLinks(grid, chain, Infinity)!);
  }
  return undefined;
}

/** Limits on the links in a chain that rules out a place. A short enough chain ends the search. */
const PLACE_CHAIN_LENGTHS = { most: 16, shortEnough: 4 };

/** Rules out a place by contradiction. Tries the ship with the fewest places first. */
export function ruleOutPlaceByChain(grid: SolverGrid): Inference | undefined {
  const partlyFound = grid.ships
    .filter((cell) => grid.runFrom(cell)?.ends.length)
    .sort((a, b) => a - b)
    .map((cell) => ({
      ship: `the ship through ${grid.geometry.nameOf(cell)}`,
      places: placesCovering(grid, cell),
    }));
  const choices = grid.lengthsLeft
    .map((length) => shipWithPlacesOfLength(grid, length))
    .concat(partlyFound);
  const tried = new Set<ShipPlace>();
  let best: Inference | undefined;
  let most = PLACE_CHAIN_LENGTHS.most;
  for (const from of choices.sort((a, b) => a.places.length - b.places.length)) {
    for (const place of from.places) {
      if (tried.has(place)) continue;
      tried.add(place);
      const chain = findContradiction(
        grid,
        { ship: place.cells, water: place.around },
        most,
        PLACE_CHAIN_LIMITS,
      );
      if (!chain) continue;
      best = rulingOut(grid, place, from, chain);
      if (chain.links.length <= PLACE_CHAIN_LENGTHS.shortEnough) return best;
      most = chain.links.length - 1;
    }
    if (best) break;
  }
  return best;
}
