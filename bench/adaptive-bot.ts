import { rewardCover } from '../src/cpu/admiral/admiral-gunner';
import { CaptainGunner } from '../src/cpu/captain-gunner';
import { Placer } from '../src/cpu/placer';
import { PositionFinder } from '../src/cpu/position-finder';
import { streamFor } from '../src/cpu/seeds';
import type { Game } from '../src/domain/game';
import type { LayoutDealer } from '../src/domain/placement/layout-dealer';
import { success, type Result } from '../src/domain/result';
import type { Rules } from '../src/domain/rules';
import { totalLength, type Layout, type Position } from '../src/domain/ship';
import { opponentOf, type Side } from '../src/domain/shot';
import type { TargetView } from '../src/domain/target-view';
import type { Contestant, Entrant } from '../src/session/contestant';
import { attackerOf } from '../src/session/seats/local-seats';

/** What is left of a game's weight after each later one. */
const FADING = 0.97;
/** Before any game, each square counts as having held its share of ships in this many. */
const DOUBT = 6;
const OFFERS_PER_SHIP = 10;

/** By square index. */
interface PastGame {
  /** 1 for the enemy's first shot, falling to 0 for its last or for none. */
  readonly earliness: Float64Array;
  readonly found: Float64Array;
}

/** Hides where it is fired at last, and aims where it has found ships. It keeps to one set of rules. */
export class AdaptiveBot implements Contestant {
  readonly name: string = 'adaptive';
  /** Latest first. */
  private readonly past: PastGame[] = [];

  enter(rules: Rules, seed: string): Promise<Result<Entrant>> {
    const placer = new LatePlacer(this.past);
    return Promise.resolve(
      success({
        place: () => Promise.resolve(success(placer.place(rules, streamFor(seed, 'fleet')))),
        attacker: attackerOf(() => new HeatGunner(heatOf(this.past, rules)), seed),
        watch: (game, side) => game.subscribe({ onGameOver: () => this.remember(game, side) }),
      }),
    );
  }

  close(): Promise<void> {
    return Promise.resolve();
  }

  private remember(game: Game, side: Side): void {
    const { size, shots } = game.viewOf(side);
    const [earliness, found] = [new Float64Array(size.area), new Float64Array(size.area)];
    for (const { square, hit } of shots) found[size.indexOf(square)] = Number(hit);
    game.viewOf(opponentOf(side)).shots.forEach(({ square }, at, { length }) => {
      earliness[size.indexOf(square)] = 1 - at / length;
    });
    this.past.unshift({ earliness, found });
  }
}

function fadedSum(past: readonly PastGame[], valueOf: (game: PastGame) => number): number {
  return past.reduceRight((sum, game) => sum * FADING + valueOf(game), 0);
}

/** By square index, in proportion to how often a ship was found there. */
function heatOf(past: readonly PastGame[], { size, ships }: Rules): number[] {
  const usual = (DOUBT * totalLength(ships)) / size.area;
  return size.squares().map((_, at) => usual + fadedSum(past, ({ found }) => found[at]));
}

class LatePlacer extends Placer {
  constructor(private readonly past: readonly PastGame[]) {
    super();
  }

  protected override improve(first: Layout, dealer: LayoutDealer): Layout {
    const risk = (ship: Position): number => {
      const squares = ship.map((square) => dealer.rules.size.indexOf(square));
      return fadedSum(this.past, ({ earliness }) =>
        Math.max(...squares.map((at) => earliness[at])),
      );
    };
    const layout = [...first];
    for (let offer = 0; offer < OFFERS_PER_SHIP * layout.length; offer++) {
      const at = offer % layout.length;
      const other = dealer.deal([layout[at].length], layout.toSpliced(at, 1));
      if (other.ok && risk(other.value[0]) < risk(layout[at])) layout[at] = other.value[0];
    }
    return layout;
  }
}

/** Finishes a ship as the captain does, and searches by positions weighed by their squares' heat. */
class HeatGunner extends CaptainGunner {
  constructor(private readonly heat: readonly number[]) {
    super();
  }

  protected override score(view: TargetView): Float64Array {
    if (view.openHits.length > 0) return super.score(view);
    const scores = new Float64Array(view.size.area);
    const finder = new PositionFinder(view);
    for (const { length } of view.afloat) {
      const own = new Float64Array(view.size.area);
      let total = 0;
      finder.each(length, (bow, stride) => {
        const squares = Array.from({ length }, (_, along) => bow + along * stride);
        const weight = squares.reduce((all, at) => all * this.heat[at], 1) ** (length ** -0.5);
        for (const at of squares) own[at] += weight;
        total += weight;
      });
      own.forEach((weight, at) => (scores[at] += weight / total));
    }
    return rewardCover(scores, view);
  }
}
