import type { BoardSize } from '../../domain/board-size';
import type { LayoutDealer } from '../../domain/placement/layout-dealer';
import { PlacementValidator } from '../../domain/placement/placement-validator';
import type { Rules } from '../../domain/rules';
import { countByLength, type Layout, type Position } from '../../domain/ship';
import type { Square } from '../../domain/square';
import { CountingGunner } from '../captain-gunner';
import { Placer } from '../placer';
import { simulateShotsAtFleet } from '../target-practice';

/** More trials would hide no better from a person, and make the Admiral's fleets alike. */
const MOST_TRIALS = 32;
const LAYOUTS_RETRIED = 5;
/** How many other positions are tried for each ship, when a layout is rearranged. */
const TRIES_PER_SHIP = 6;
// Effort, in squares visited.
const DEALING_WORK = 3_000_000;
const TRIAL_WORK = 1_600_000;
const MOVING_WORK = 2_000_000;

/** Rearranges a random layout many times, and keeps what best survives the captain's search. */
export class HidingPlacer extends Placer {
  /** `openings` are the opponent's shots in past games. */
  constructor(private readonly openings: readonly (readonly Square[])[] = []) {
    super();
  }

  protected override improveLayout(first: Layout, dealer: LayoutDealer): Layout {
    const { rules } = dealer;
    const exposure = new EarlyHitRisk(rules.size, this.openings);
    const trials = affordableTrials(rules);
    const layouts: Layout[] = [];
    let layout = first;
    do {
      layouts.push(this.openings.length > 0 ? withShipsMoved(layout, dealer, exposure) : layout);
      if (layouts.length < trials) layout = withShipsMoved(layout, dealer);
    } while (layouts.length < trials && dealer.work < DEALING_WORK);
    if (layouts.length === 1) return layouts[0];
    // Much of one trial is luck, so the best few layouts are tried again.
    const finalists = hardestFirst(layouts, rules, 0, 1).slice(0, LAYOUTS_RETRIED);
    return hardestFirst(finalists, rules, 1, Math.floor(layouts.length / (2 * LAYOUTS_RETRIED)))[0];
  }
}

/**
 * Moves ships at random, or only to safer places if `exposure` is given. Each keeps its distance
 * from the edge: otherwise the hardest fleets would crowd the edge, and a player would learn that.
 */
function withShipsMoved(from: Layout, dealer: LayoutDealer, exposure?: EarlyHitRisk): Layout {
  const { size } = dealer.rules;
  const layout = [...from];
  const deadline = dealer.work + MOVING_WORK;
  for (let tried = 0; tried < TRIES_PER_SHIP * layout.length && dealer.work < deadline; tried++) {
    const at = tried % layout.length;
    const other = dealer.deal([layout[at].length], layout.toSpliced(at, 1));
    if (!other.ok || size.gapToEdge(other.value[0]) !== size.gapToEdge(layout[at])) continue;
    if (exposure && exposure.of(other.value[0]) >= exposure.of(layout[at])) continue;
    layout[at] = other.value[0];
  }
  return layout;
}

/** A trial takes about half as many shots as there are squares, and each scans the board. */
function affordableTrials(rules: Rules): number {
  const work = rules.size.area * rules.size.area * (countByLength(rules.ships).length + 1);
  return Math.max(1, Math.min(MOST_TRIALS, Math.floor(TRIAL_WORK / work)));
}

/** Sorts layouts by the shots that a captain needs over some trials, most first. */
function hardestFirst(
  layouts: readonly Layout[],
  rules: Rules,
  firstTrial: number,
  trials: number,
): Layout[] {
  const tried = layouts.map((layout) => {
    const fleet = new PlacementValidator(rules).validateOrThrow(layout);
    // The seed comes from the layout, so that no one order of equal squares is hidden from.
    const bows = layout.map(([bow]) => rules.size.indexOf(bow)).join();
    let shots = 0;
    for (let trial = firstTrial; trial < firstTrial + trials; trial++) {
      shots += [...simulateShotsAtFleet(new CountingGunner(), fleet, `${bows} ${trial}`)].length;
    }
    return { layout, shots };
  });
  return tried.sort((a, b) => b.shots - a.shots).map(({ layout }) => layout);
}

/** How soon a player's past openings would have found a ship. */
export class EarlyHitRisk {
  /** For each past game and square: 1 for its first shot, falling to 0 for its last or for none. */
  private readonly earliness: Float32Array[];

  /** Each of `openings` is the squares that the player fired at in one game, in order. */
  constructor(
    private readonly size: BoardSize,
    openings: readonly (readonly Square[])[],
  ) {
    this.earliness = openings.map((shots) => {
      const early = new Float32Array(size.area);
      shots.forEach((square, at) => (early[size.indexOf(square)] = 1 - at / shots.length));
      return early;
    });
  }

  /** How early past games would have hit a ship at this position. Lower is safer. */
  of(ship: Position): number {
    const squares = ship.map((square) => this.size.indexOf(square));
    const soonest = (early: Float32Array): number =>
      squares.reduce((most, square) => Math.max(most, early[square]), 0);
    return this.earliness.reduce((sum, early) => sum + soonest(early), 0);
  }
}
