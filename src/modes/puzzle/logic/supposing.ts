import { breachOf, type BrokenRule } from './breaches';
import type { CellId, SolverGrid, ShipPlace } from './solver-grid';
import {
  apply,
  sweep,
  type Inference,
  type Explanation,
  type CellMarks,
  type RuleUse,
} from './technique';
import { DIRECT_TECHNIQUES, placesThrough } from './techniques';
import { marksText, shipsLeft, spanName } from './wording';

/** Supposing these squares leads, link by link, to a broken rule. */
interface Chain {
  readonly supposed: CellMarks;
  readonly links: readonly RuleUse<Inference>[];
  readonly end: RuleUse<BrokenRule>;
}

/** The techniques that a chain may use. The two left out take too many words to explain. */
const LINKS = DIRECT_TECHNIQUES.filter(
  ({ name }) => !['no ship fits', 'spoiled count'].includes(name),
);

/** Follows a chain on a copy of the grid, but leaves the `ignored` squares open. */
function follow(
  start: SolverGrid,
  { supposed, links, end }: Chain,
  ignored?: ReadonlySet<CellId>,
  onLink?: (grid: SolverGrid, found: Inference) => void,
): BrokenRule | undefined {
  const grid = start.copy();
  const counts = (cell: CellId): boolean => !ignored?.has(cell);
  apply(grid, supposed);
  for (const { rule, subject } of links) {
    let found = rule.find(grid, subject);
    if (!found) continue;
    if (ignored) {
      found = { ...found, ship: found.ship.filter(counts), water: found.water.filter(counts) };
    }
    onLink?.(grid, found);
    apply(grid, found);
  }
  return end.rule.find(grid, end.subject);
}

/** Drops the links that the contradiction does not need. Undefined if over `longest` remain. */
function pruned(start: SolverGrid, whole: Chain, longest: number): Chain | undefined {
  let chain = whole;
  let kept = 0;
  for (let at = whole.links.length - 1; at >= 0; at--) {
    const shorter = { ...chain, links: chain.links.toSpliced(at, 1) };
    if (follow(start, shorter)) chain = shorter;
    else if (++kept > longest) return undefined;
  }
  return chain;
}

function chainFrom(start: SolverGrid, supposed: CellMarks, longest: number): Chain | undefined {
  const grid = start.copy();
  const links: RuleUse<Inference>[] = [];
  apply(grid, supposed);
  // Some sweeps add nothing that the chain needs, so there are more of them than links.
  for (let sweeps = longest + (longest >> 1); ; sweeps--) {
    const end = breachOf(grid);
    if (end) return pruned(start, { supposed, links, end }, longest);
    const uses = sweeps > 0 ? sweep(grid, LINKS) : [];
    if (uses.length === 0) return undefined;
    links.push(...uses);
  }
}

/** Puts a chain into words, naming only the squares that the contradiction needs. */
function explainChain(start: SolverGrid, chain: Chain): Omit<Explanation, 'where'> {
  const ignored = new Set<CellId>();
  for (const cell of start.open) {
    if (!follow(start, chain, ignored.add(cell))) ignored.delete(cell);
  }
  let clauses = '';
  const evidence = [...chain.supposed.ship];
  const breach = follow(start, chain, ignored, (grid, { ship, water, reason }) => {
    if (ship.length + water.length === 0) return;
    clauses += `${reason().because}, so ${marksText(grid, ship, water)}; `;
    evidence.push(...ship, ...water);
  })!();
  return {
    because: `${clauses}${clauses && 'but then '}${breach.because}`,
    evidence: [...evidence, ...breach.evidence],
  };
}

function bothWays(cell: CellId): CellMarks[] {
  return [
    { ship: [cell], water: [] },
    { ship: [], water: [cell] },
  ];
}

function disproved(
  grid: SolverGrid,
  { ship, water }: CellMarks,
  tell: () => Omit<Explanation, 'where'>,
): Inference {
  const [cell] = [...ship, ...water];
  const reason = (): Explanation => {
    const { because, evidence } = tell();
    const text = `suppose ${marksText(grid, ship, water)}: then ${because}, which cannot be`;
    const where = `what ${ship.length > 0 ? 'a ship' : 'water'} at ${grid.frame.nameOf(cell)} would do`;
    return { where, because: text, evidence: [cell, ...evidence] };
  };
  return { ship: water, water: ship, reason };
}

/** The supposition with the shortest chain found, if that has no more than `longest` links. */
export function supposition(grid: SolverGrid, longest: number): Inference | undefined {
  let best: Chain | undefined;
  for (const supposed of grid.open.flatMap(bothWays)) {
    const most = best ? best.links.length - 1 : longest;
    if (most >= 0) best = chainFrom(grid, supposed, most) ?? best;
  }
  const chain = best;
  return chain && disproved(grid, chain.supposed, () => explainChain(grid, chain));
}

/** If the supposition holds, then `needed` of these places hold ships. */
interface ForcedChoice {
  readonly supposed: CellMarks;
  readonly places: readonly ShipPlace[];
  readonly needed: number;
  readonly ship: string;
}

function* choices(grid: SolverGrid): Generator<ForcedChoice> {
  for (const cell of grid.open) {
    const [asShip, asWater] = bothWays(cell);
    yield { supposed: asShip, places: placesThrough(grid, cell), needed: 1, ship: 'its ship' };
    for (const length of grid.lengthsLeft) {
      const [all, needed] = [grid.places(length), grid.left(length)];
      const ship = `${needed > 1 ? 'one of ' : ''}${shipsLeft(grid, length)}`;
      const apart = all.filter(({ around }) => !around.includes(cell));
      const elsewhere = all.filter(({ cells }) => !cells.includes(cell));
      yield { supposed: asShip, places: apart, needed, ship };
      yield { supposed: asWater, places: elsewhere, needed, ship };
    }
  }
}

/** The most links in the chain against one place. */
const LONGEST_CASE = 6;

/** A supposition that leaves a ship up to `most` places, each with a chain of its own against it. */
export function everyPlaceFails(grid: SolverGrid, most: number): Inference | undefined {
  const chains = new Map<ShipPlace, Chain | undefined>();
  const against = (place: ShipPlace): Chain | undefined => {
    if (!chains.has(place)) {
      chains.set(place, chainFrom(grid, { ship: place.cells, water: place.around }, LONGEST_CASE));
    }
    return chains.get(place);
  };
  let best: { choice: ForcedChoice; cases: Chain[]; cost: number } | undefined;
  for (const choice of choices(grid)) {
    const { places, needed } = choice;
    const count = places.length - needed + 1;
    if (count < 1 || count > most || (best && count >= best.cost)) continue;
    let unrefuted = 0;
    if (!places.every((place) => against(place) || ++unrefuted < needed)) continue;
    const failing = places.flatMap((place) => against(place) ?? []);
    const cases = failing.sort((a, b) => a.links.length - b.links.length).slice(0, count);
    const cost = cases.reduce((sum, { links }) => sum + links.length + 1, 0);
    if (!best || cost < best.cost) best = { choice, cases, cost };
  }
  if (!best) return undefined;
  const { choice, cases } = best;
  return disproved(grid, choice.supposed, () => {
    const names = cases.map(({ supposed }) => spanName(grid, supposed.ship));
    const reasons = cases.map((chain) => explainChain(grid, chain));
    const each = reasons.map(
      ({ because }, at) => `if at ${names[at]}, with water round it, ${because}`,
    );
    return {
      because: `${choice.ship} must lie at ${names.join(' or ')}; ${each.join('; ')}`,
      evidence: cases.flatMap(({ supposed }) => supposed.ship),
    };
  });
}
