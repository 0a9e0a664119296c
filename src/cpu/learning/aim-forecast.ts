import type { LayoutDealer } from '../../domain/placement/layout-dealer';
import type { Fleet } from '../../domain/placement/placement-validator';
import type { Random } from '../../domain/random';
import type { Rules } from '../../domain/rules';
import { countByLength, type Layout } from '../../domain/ship';
import { DIRECTIONS, includesSquare, type Square, step } from '../../domain/square';
import { isClosed, type TargetView, Tracker } from '../../domain/target-view';
import { Waters } from '../../domain/waters';
import { Exposure } from '../admiral/hiding-placer';
import { countPositions } from '../lone-ship-odds';
import { Placer } from '../placer';
import { PositionFinder } from '../position-finder';
import { ChoiceModel, type Features, Memories } from './choice-model';

/** The work of a forecast grows with the square of the area. */
const LARGEST_AREA = 400;
const SEARCHES_FOR_FLEET = 3;
const SEARCHES_FOR_LAST_SHIP = 6;
/** A forecast search stops after this share of the board. */
const SEARCHED_SHARE = 0.65;
/** How many positions are tried, shared among the ships that may move. */
const OFFERS = 120;
/** The chance that a square beside a first hit is fired at, while the ship is being finished. */
const STRAY_SHOT = 0.5;
// A player who counts positions follows the count closely, so those weights may grow large.
const COUNT_DOUBT = 10;
const MEMORY_DOUBT = 0.3;
/** Keeps the logarithm finite where no ship fits. */
const LEAST_CHANCE = 0.005;

/** Learns how an opponent searches, and places fleets where that search should arrive last. */
export class AimForecast extends Placer {
  private readonly fired: Memories;
  private readonly hit: Memories;
  private readonly hitBeside: Memories;
  /** By square index: one more than the number of games in which a ship was hit there. */
  private hits: number[];
  private readonly model: ChoiceModel;

  constructor(private readonly rules: Rules) {
    super();
    const { area } = rules.size;
    [this.fired, this.hit, this.hitBeside] = [area, area, area].map((size) => new Memories(size));
    this.hits = new Array<number>(area).fill(1);
    const memoryDoubts = this.remembered().map(() => MEMORY_DOUBT);
    this.model = new ChoiceModel([COUNT_DOUBT, COUNT_DOUBT, ...memoryDoubts]);
  }

  static isAffordable(rules: Rules): boolean {
    return rules.size.area <= LARGEST_AREA;
  }

  /** Replays the opponent's shots at a fleet, and learns from those that followed up no hit. */
  study(fleet: Fleet, shots: readonly Square[]): void {
    const { size } = this.rules;
    const [waters, view] = [Waters.hiding(fleet), new Tracker(this.rules)];
    this.model.age();
    for (const square of shots) {
      if (waters.isEmpty || isClosed(view.knowledge.at(square))) continue;
      if (view.openHits.length === 0) this.model.learn(...this.choice(view), size.indexOf(square));
      view.record(waters.answer(square));
    }
    const hits = view.shots.filter(({ hit }) => hit).map(({ square }) => square);
    const isHit = (square: Square): boolean => includesSquare(hits, square);
    const [squares, exposure] = [size.squares(), new Exposure(size, [shots])];
    this.fired.add(squares.map((square) => exposure.of([square])));
    this.hit.add(squares.map((square) => Number(isHit(square))));
    this.hitBeside.add(squares.map((square) => neighboursOf(square).filter(isHit).length));
    this.hits = squares.map((square, at) => this.hits[at] + Number(isHit(square)));
  }

  /** A game lasts until the shortest ship is found, so that one is placed again with more care. */
  protected override improve(first: Layout, dealer: LayoutDealer, random: Random): Layout {
    const layout = [...first];
    const moveShipsFrom = (firstMoved: number, searches: number): void => {
      const kept = layout.slice(0, firstMoved);
      const forecast = Array.from({ length: searches }, () => this.search(kept, random));
      const exposure = new Exposure(this.rules.size, forecast);
      for (let offer = 0; offer < OFFERS; offer++) {
        const at = firstMoved + (offer % (layout.length - firstMoved));
        const other = dealer.deal([layout[at].length], layout.toSpliced(at, 1));
        if (other.ok && exposure.of(other.value[0]) < exposure.of(layout[at])) {
          layout[at] = other.value[0];
        }
      }
    };
    moveShipsFrom(0, SEARCHES_FOR_FLEET);
    moveShipsFrom(layout.length - 1, SEARCHES_FOR_LAST_SHIP);
    return layout;
  }

  /** The shots that the opponent might fire next game, if it found only these ships. */
  private search(ships: Layout, random: Random): Square[] {
    const { size } = this.rules;
    const view = new Tracker(this.rules);
    while (view.shots.length < SEARCHED_SHARE * size.area) {
      let left = random.next();
      const at = this.model.chances(...this.choice(view)).findIndex((part) => (left -= part) < 0);
      if (at < 0) break;
      const square = size.squareAt(at);
      const squares = ships.find((ship) => includesSquare(ship, square));
      const ship = view.afloat.find(({ length }) => length === squares?.length);
      view.record({ square, hit: !!ship, sunk: ship && squares && { ...ship, squares } });
      for (const near of ship ? neighboursOf(square) : []) {
        const isOpen = size.contains(near) && !isClosed(view.knowledge.at(near));
        if (isOpen && random.next() < STRAY_SHOT) view.record({ square: near, hit: false });
      }
    }
    return view.shots.map(({ square }) => square);
  }

  /** What the opponent may go by when it picks a square, and which squares it may pick. */
  private choice(view: TargetView): [Features, number[]] {
    const counts = countPositions(view).undamaged.map((count) => Math.log(1 + count));
    const odds = this.oddsByPastHits(view).map((chance) => Math.log(LEAST_CHANCE + chance));
    const open = view.knowledge.values.map((known) => Number(!isClosed(known)));
    return [[counts, odds, ...this.remembered()], open];
  }

  /** Each square's chance, for a player who expects ships where it has hit them before. */
  private oddsByPastHits(view: TargetView): Float64Array {
    const chances = new Float64Array(view.size.area);
    const finder = new PositionFinder(view);
    for (const { length, count } of countByLength(view.afloat)) {
      const own = new Float64Array(view.size.area);
      let total = 0;
      finder.each(length, (bow, stride) => {
        let weight = 1;
        for (let along = 0; along < length; along++) weight *= this.hits[bow + along * stride];
        for (let along = 0; along < length; along++) own[bow + along * stride] += weight;
        total += weight;
      });
      if (total > 0) own.forEach((weight, at) => (chances[at] += (count * weight) / total));
    }
    return chances;
  }

  private remembered(): Features {
    return [...this.fired.features, ...this.hit.features, ...this.hitBeside.features];
  }
}

function neighboursOf(square: Square): Square[] {
  return DIRECTIONS.map((way) => step(square, way));
}
