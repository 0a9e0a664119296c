import type { LayoutDealer } from '../../domain/placement/layout-dealer';
import type { Fleet } from '../../domain/placement/placement-validator';
import type { Random } from '../../domain/random';
import type { Rules } from '../../domain/rules';
import { type Layout } from '../../domain/ship';
import { DIRECTIONS, includesSquare, type Square, step } from '../../domain/square';
import { isClosedToShots, type TargetView, Tracker } from '../../domain/target-view';
import { Waters } from '../../domain/waters';
import { EarlyHitRisk } from '../admiral/hiding-placer';
import { Placer } from '../placer';
import { ChoiceModel, type Features, FadingSums } from './choice-model';
import { PastFinds } from './past-finds';

/** The work of a forecast grows with the square of the area. */
const LARGEST_FORECAST_AREA = 400;
/** A game lasts until the shortest ship is found, so a second round moves it again, with more care. */
const ROUNDS = [
  { shipsMoved: Infinity, searches: 4 },
  { shipsMoved: 1, searches: 14 },
];
/** A forecast search stops after this share of the board, by when most games are decided. */
const SEARCHED_SHARE = 0.52;
/** How many positions are tried, shared among the ships that may move. */
const POSITIONS_TRIED = 120;
/** The chance that a square beside a first hit is fired at, while the ship is being finished. */
const STRAY_SHOT_CHANCE = 0.5;
// A player who counts positions follows the count closely, so those weights may grow large.
const ODDS_WEIGHT_VARIANCE = 100;
const MEMORY_WEIGHT_VARIANCE = 0.3;

/** Learns how an opponent searches, and places fleets where that search should arrive last. */
export class AimForecast extends Placer {
  private readonly earlyShots: FadingSums;
  private readonly hit: FadingSums;
  private readonly hitBeside: FadingSums;
  private readonly finds: PastFinds;
  private readonly model: ChoiceModel;

  constructor(private readonly rules: Rules) {
    super();
    const { area } = rules.size;
    this.earlyShots = new FadingSums(area);
    this.hit = new FadingSums(area);
    this.hitBeside = new FadingSums(area);
    this.finds = new PastFinds(rules);
    const memoryVariances = this.pastGameFeatures().map(() => MEMORY_WEIGHT_VARIANCE);
    const oddsVariances = this.finds.logOdds(new Tracker(rules)).map(() => ODDS_WEIGHT_VARIANCE);
    this.model = new ChoiceModel([...oddsVariances, ...memoryVariances]);
  }

  static isAffordable(rules: Rules): boolean {
    return rules.size.area <= LARGEST_FORECAST_AREA;
  }

  /** Replays the opponent's shots at a fleet, and learns from those that followed up no hit. */
  study(fleet: Fleet, shots: readonly Square[]): void {
    const { size } = this.rules;
    const waters = Waters.forFleet(fleet);
    const view = new Tracker(this.rules);
    this.model.growUncertainty();
    for (const square of shots) {
      if (waters.isFleetSunk || isClosedToShots(view.knowledge.at(square))) continue;
      if (view.openHits.length === 0) {
        this.model.learn(...this.nextChoiceIn(view), size.indexOf(square));
      }
      view.record(waters.answer(square));
    }
    const hits = view.shots.filter(({ hit }) => hit).map(({ square }) => square);
    const isHit = (square: Square): boolean => includesSquare(hits, square);
    const squares = size.squares();
    const exposure = new EarlyHitRisk(size, [shots]);
    this.earlyShots.add(squares.map((square) => exposure.of([square])));
    this.hit.add(squares.map((square) => Number(isHit(square))));
    this.hitBeside.add(squares.map((square) => neighboursOf(square).filter(isHit).length));
    this.finds.add(view);
  }

  protected override improveLayout(first: Layout, dealer: LayoutDealer, random: Random): Layout {
    const layout = [...first];
    for (const { shipsMoved, searches } of ROUNDS) {
      const firstMoved = Math.max(0, layout.length - shipsMoved);
      const kept = layout.slice(0, firstMoved);
      const forecast = Array.from({ length: searches }, () => this.simulateSearch(kept, random));
      const exposure = new EarlyHitRisk(this.rules.size, forecast);
      for (let tried = 0; tried < POSITIONS_TRIED; tried++) {
        const at = firstMoved + (tried % (layout.length - firstMoved));
        const other = dealer.deal([layout[at].length], layout.toSpliced(at, 1));
        if (other.ok && exposure.of(other.value[0]) < exposure.of(layout[at])) {
          layout[at] = other.value[0];
        }
      }
    }
    return layout;
  }

  /** The shots that the opponent might fire next game, if it found only these ships. */
  private simulateSearch(ships: Layout, random: Random): Square[] {
    const { size } = this.rules;
    const view = new Tracker(this.rules);
    while (view.shots.length < SEARCHED_SHARE * size.area) {
      let left = random.next();
      const at = this.model
        .chances(...this.nextChoiceIn(view))
        .findIndex((part) => (left -= part) < 0);
      if (at < 0) break;
      const square = size.squareAt(at);
      const squares = ships.find((ship) => includesSquare(ship, square));
      const ship = view.afloat.find(({ length }) => length === squares?.length);
      view.record({ square, hit: !!ship, sunk: ship && squares && { ...ship, squares } });
      for (const near of ship ? neighboursOf(square) : []) {
        const isOpen = size.contains(near) && !isClosedToShots(view.knowledge.at(near));
        if (isOpen && random.next() < STRAY_SHOT_CHANCE) view.record({ square: near, hit: false });
      }
    }
    return view.shots.map(({ square }) => square);
  }

  /** What the opponent may go by when it picks a square, and which squares it may pick. */
  private nextChoiceIn(view: TargetView): [Features, number[]] {
    const open = view.knowledge.values.map((known) => Number(!isClosedToShots(known)));
    return [[...this.finds.logOdds(view), ...this.pastGameFeatures()], open];
  }

  private pastGameFeatures(): Features {
    return [...this.earlyShots.features, ...this.hit.features, ...this.hitBeside.features];
  }
}

function neighboursOf(square: Square): Square[] {
  return DIRECTIONS.map((way) => step(square, way));
}
