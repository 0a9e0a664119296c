import { positionKey } from '../../domain/board-size';
import { countByLength, type Layout, type Position } from '../../domain/ship';
import type { Square } from '../../domain/square';
import { type BoardSpec, Tracker } from '../../domain/target-view';
import type { PositionOdds } from '../admiral/fleet-odds';
import { EarlyHitRisk } from '../admiral/hiding-placer';
import type { Prior } from '../admiral/position-table';
import { GAMES_REMEMBERED } from '../levels';
import { ChoiceModel, FADING_RATES, type Features, FadingSums } from './choice-model';
import { oddsByChance, PlacementHabits, type PlacementPredictor } from './habits';

const WEIGHT_VARIANCE = 0.1;
/** Sampling may miss a rare position, which must not count as impossible. */
const LEAST_CHANCE = 1e-4;
/** What is left of a game's evidence for a way of predicting, after each later game. */
const EVIDENCE_FADING = 0.95;
/** The logarithm of how much better than chance a way must have predicted, to be trusted. */
const LEAST_EVIDENCE = 2;

/** The positions for ships of one length. The arrays are in the same order. */
interface PositionHistory {
  readonly positions: readonly Position[];
  /** The chance of each, for a player with no leaning. */
  readonly usual: readonly number[];
  /** How early our searches reached each. */
  readonly searched: FadingSums;
  /** How many of its squares the opponent's ships covered. */
  readonly used: FadingSums;
}

/**
 * Predicts an opponent's next fleet in two ways: by its fixed habits, and by how it reacts to our
 * searches and to its own last fleets. Each way is judged on fleets that it had not yet seen.
 */
export class FleetForecast {
  private readonly historyByLength: Map<number, PositionHistory> = new Map();
  private readonly model: ChoiceModel = new ChoiceModel(
    [...FADING_RATES, ...FADING_RATES].map(() => WEIGHT_VARIANCE),
  );
  private fleets: Layout[] = [];
  private predictors: (PlacementPredictor | undefined)[] = [];
  private evidence: number[] = [0, 0];

  private constructor(
    private readonly spec: BoardSpec,
    private readonly odds: PositionOdds,
  ) {
    const { table, chances } = odds;
    for (const { length, count } of countByLength(spec.ships)) {
      const own = [...table.lengths.keys()].filter((at) => table.lengths[at] === length);
      this.historyByLength.set(length, {
        positions: own.map((at) => table.positionAt(at)),
        usual: own.map((at) => Math.max(chances[at] / count, LEAST_CHANCE)),
        searched: new FadingSums(own.length),
        used: new FadingSums(own.length),
      });
    }
  }

  /** Undefined if the board has islands or cannot be sampled. */
  static forBoard(spec: BoardSpec): FleetForecast | undefined {
    const odds = oddsByChance(spec);
    return odds && new FleetForecast(spec, odds);
  }

  /** The way that has predicted best of late, or undefined if none has done better than chance. */
  get trustedPredictor(): PlacementPredictor | undefined {
    const best = Math.max(...this.evidence);
    return best >= LEAST_EVIDENCE ? this.predictors[this.evidence.indexOf(best)] : undefined;
  }

  /** `search` is the squares that the opponent saw us fire at. */
  study(fleet: Layout, search: readonly Square[]): void {
    const { size } = this.spec;
    this.evidence = this.evidence.map(
      (old, way) => old * EVIDENCE_FADING + this.evidenceFor(this.predictors[way], fleet),
    );
    this.model.growUncertainty();
    const exposure = new EarlyHitRisk(size, [search]);
    const taken = new Set(fleet.flat().map((square) => size.indexOf(square)));
    const isTaken = (square: Square): boolean => taken.has(size.indexOf(square));
    for (const [length, places] of this.historyByLength) {
      const features = featuresOf(places);
      for (const ship of fleet.filter((other) => other.length === length)) {
        const chosen = places.positions.findIndex((at) => size.keyOf(at) === size.keyOf(ship));
        this.model.learn(features, places.usual, chosen);
      }
      places.searched.add(places.positions.map((ship) => exposure.of(ship)));
      places.used.add(places.positions.map((ship) => ship.filter(isTaken).length));
    }
    this.fleets = [...this.fleets, fleet].slice(-GAMES_REMEMBERED);
    this.predictors = [PlacementHabits.learn(this.spec, this.fleets, this.odds), this.reaction()];
  }

  private reaction(): PlacementPredictor {
    const { size } = this.spec;
    const ratios: Float64Array[] = [];
    for (const [length, places] of this.historyByLength) {
      ratios[length] = new Float64Array(2 * size.area);
      this.model.chances(featuresOf(places), places.usual).forEach((chance, at) => {
        ratios[length][size.keyOf(places.positions[at])] = chance / places.usual[at];
      });
    }
    return {
      priorFor: (): Prior => (length, bow, stride) => ratios[length][positionKey(bow, stride)],
    };
  }

  /** The logarithm of how much likelier than chance a way made this fleet, ship by ship. */
  private evidenceFor(way: PlacementPredictor | undefined, fleet: Layout): number {
    if (!way) return 0;
    const { size } = this.spec;
    const known = new Tracker(this.spec);
    let evidence = 0;
    for (const squares of fleet) {
      const prior = way.priorFor(known);
      evidence += Math.log(prior(squares.length, size.indexOf(squares[0]), size.strideOf(squares)));
      known.sunk.push({ name: '', length: squares.length, squares });
    }
    return evidence;
  }
}

function featuresOf({ searched, used }: PositionHistory): Features {
  return [...searched.features, ...used.features];
}
