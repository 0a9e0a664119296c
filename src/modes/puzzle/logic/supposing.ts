import { breachOf, type Breach } from './breaches';
import type { Cell, Chart, Place } from './chart';
import { apply, sweep, type Finding, type Reason, type Squares, type Use } from './technique';
import { DIRECT_TECHNIQUES, placesThrough } from './techniques';
import { outcome, shipsLeft, spanName } from './wording';

/** Supposing these squares leads, link by link, to a broken rule. */
interface Chain {
  readonly supposed: Squares;
  readonly links: readonly Use<Finding>[];
  readonly end: Use<Breach>;
}

/** The techniques left out take too many words for one link. */
const LINKS = DIRECT_TECHNIQUES.filter(
  ({ name }) => !['no ship fits', 'spoiled count'].includes(name),
);

/** Follows a chain on a copy of the chart, but leaves the `ignored` squares open. */
function follow(
  start: Chart,
  { supposed, links, end }: Chain,
  ignored?: ReadonlySet<Cell>,
  onLink?: (chart: Chart, found: Finding) => void,
): Breach | undefined {
  const chart = start.copy();
  const counts = (cell: Cell): boolean => !ignored?.has(cell);
  apply(chart, supposed);
  for (const { rule, subject } of links) {
    let found = rule.find(chart, subject);
    if (!found) continue;
    if (ignored) {
      found = { ...found, ship: found.ship.filter(counts), water: found.water.filter(counts) };
    }
    onLink?.(chart, found);
    apply(chart, found);
  }
  return end.rule.find(chart, end.subject);
}

/** Without the links that the contradiction can do without, unless too many would be left. */
function pruned(start: Chart, whole: Chain, longest: number): Chain | undefined {
  let chain = whole;
  let kept = 0;
  for (let at = whole.links.length - 1; at >= 0; at--) {
    const shorter = { ...chain, links: chain.links.toSpliced(at, 1) };
    if (follow(start, shorter)) chain = shorter;
    else if (++kept > longest) return undefined;
  }
  return chain;
}

function chainFrom(start: Chart, supposed: Squares, longest: number): Chain | undefined {
  const chart = start.copy();
  const links: Use<Finding>[] = [];
  apply(chart, supposed);
  // Some sweeps add nothing that the chain needs, so there are more of them than links.
  for (let sweeps = longest + (longest >> 1); ; sweeps--) {
    const end = breachOf(chart);
    if (end) return pruned(start, { supposed, links, end }, longest);
    const uses = sweeps > 0 ? sweep(chart, LINKS) : [];
    if (uses.length === 0) return undefined;
    links.push(...uses);
  }
}

/** Names only the squares that the contradiction needs. */
function told(start: Chart, chain: Chain): Omit<Reason, 'where'> {
  const ignored = new Set<Cell>();
  for (const cell of start.open) {
    if (!follow(start, chain, ignored.add(cell))) ignored.delete(cell);
  }
  let clauses = '';
  const evidence = [...chain.supposed.ship];
  const breach = follow(start, chain, ignored, (chart, { ship, water, reason }) => {
    if (ship.length + water.length === 0) return;
    clauses += `${reason().because}, so ${outcome(chart, ship, water)}; `;
    evidence.push(...ship, ...water);
  })!();
  return {
    because: `${clauses}${clauses && 'but then '}${breach.because}`,
    evidence: [...evidence, ...breach.evidence],
  };
}

function bothWays(cell: Cell): Squares[] {
  return [
    { ship: [cell], water: [] },
    { ship: [], water: [cell] },
  ];
}

function disproved(
  chart: Chart,
  { ship, water }: Squares,
  tell: () => Omit<Reason, 'where'>,
): Finding {
  const [cell] = [...ship, ...water];
  const reason = (): Reason => {
    const { because, evidence } = tell();
    const text = `suppose ${outcome(chart, ship, water)}: then ${because}, which cannot be`;
    const where = `what ${ship.length > 0 ? 'a ship' : 'water'} at ${chart.frame.nameOf(cell)} would do`;
    return { where, because: text, evidence: [cell, ...evidence] };
  };
  return { ship: water, water: ship, reason };
}

/** The supposition with the shortest chain found, if that has no more than `longest` links. */
export function supposition(chart: Chart, longest: number): Finding | undefined {
  let best: Chain | undefined;
  for (const supposed of chart.open.flatMap(bothWays)) {
    const most = best ? best.links.length - 1 : longest;
    if (most >= 0) best = chainFrom(chart, supposed, most) ?? best;
  }
  const chain = best;
  return chain && disproved(chart, chain.supposed, () => told(chart, chain));
}

/** If the supposition holds, then `needed` of these places hold ships. */
interface Choice {
  readonly supposed: Squares;
  readonly places: readonly Place[];
  readonly needed: number;
  readonly ship: string;
}

function* choices(chart: Chart): Generator<Choice> {
  for (const cell of chart.open) {
    const [asShip, asWater] = bothWays(cell);
    yield { supposed: asShip, places: placesThrough(chart, cell), needed: 1, ship: 'its ship' };
    for (const length of chart.lengthsLeft) {
      const [all, needed] = [chart.places(length), chart.left(length)];
      const ship = `${needed > 1 ? 'one of ' : ''}${shipsLeft(chart, length)}`;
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
export function everyPlaceFails(chart: Chart, most: number): Finding | undefined {
  const chains = new Map<Place, Chain | undefined>();
  const against = (place: Place): Chain | undefined => {
    if (!chains.has(place)) {
      chains.set(place, chainFrom(chart, { ship: place.cells, water: place.around }, LONGEST_CASE));
    }
    return chains.get(place);
  };
  let best: { choice: Choice; cases: Chain[]; cost: number } | undefined;
  for (const choice of choices(chart)) {
    const { places, needed } = choice;
    const count = places.length - needed + 1;
    if (count < 1 || count > most || (best && count >= best.cost)) continue;
    let standing = 0;
    if (!places.every((place) => against(place) || ++standing < needed)) continue;
    const failing = places.flatMap((place) => against(place) ?? []);
    const cases = failing.sort((a, b) => a.links.length - b.links.length).slice(0, count);
    const cost = cases.reduce((sum, { links }) => sum + links.length + 1, 0);
    if (!best || cost < best.cost) best = { choice, cases, cost };
  }
  if (!best) return undefined;
  const { choice, cases } = best;
  return disproved(chart, choice.supposed, () => {
    const names = cases.map(({ supposed }) => spanName(chart, supposed.ship));
    const reasons = cases.map((chain) => told(chart, chain));
    const each = reasons.map(
      ({ because }, at) => `if at ${names[at]}, with water round it, ${because}`,
    );
    return {
      because: `${choice.ship} must lie at ${names.join(' or ')}; ${each.join('; ')}`,
      evidence: cases.flatMap(({ supposed }) => supposed.ship),
    };
  });
}
