import type { Rules } from '../rules';
import type { Effect, EncounterSetup } from './setup';
import type { ShipSystem } from './systems';

export const STOP_KINDS = ['battle', 'hard', 'port', 'flagship'] as const;
export type StopKind = (typeof STOP_KINDS)[number];

/** One battle on the map. Even a port has a battle, so all routes have equally many battles. */
export interface MapStop {
  readonly kind: StopKind;
  readonly opponent: string;
  readonly sea: string;
  /** The sea's size and land, and the enemy's ships. */
  readonly rules: Rules;
  /** The opponent's special rule, which changes this battle. */
  readonly effects: readonly Effect[];
  /** The share of the enemy's searching shots, from 0 to 1, that are aimed by the odds. */
  readonly skill: number;
  /** The stops that can be reached from here, as lanes (indexes) in the map's next column. */
  readonly next: readonly number[];
}

export type PrizeOffer =
  | { readonly kind: 'refit'; readonly refit: Effect }
  /** `ship` is an index into the run's ships. The offered system replaces that ship's system. */
  | { readonly kind: 'system'; readonly ship: number; readonly system: ShipSystem }
  | { readonly kind: 'repair'; readonly hull: number };

/** Everything about a run that is decided before the player's first choice. */
export interface RunStart {
  /** The name of the starting fleet. */
  readonly fleet: string;
  /** The number of the first battle: 1, except in a run that began under the older rules. */
  readonly stage: number;
  readonly hull: number;
  readonly maxHull: number;
  /** The player's ships, longest first. */
  readonly ships: EncounterSetup['ships'];
  readonly refits: readonly Effect[];
  /** The tier's hardships, leaving out any that do nothing during a battle. */
  readonly hardships: readonly Effect[];
  /** A column of stops for each battle. A stop's index in its column is called its lane. */
  readonly map: readonly (readonly MapStop[])[];
}

export type RunEvent =
  | { readonly kind: 'route'; readonly lane: number }
  | { readonly kind: 'battle'; readonly won: boolean; readonly hull: number }
  /** The player may take up to `picks` of the `offers`. */
  | { readonly kind: 'deal'; readonly offers: readonly PrizeOffer[]; readonly picks: number }
  /** `offer` is the index of the offer taken. Without it, the remaining offers are declined. */
  | { readonly kind: 'prize'; readonly offer?: number };

/** The kind of event that a run is waiting for, or how the run ended. */
export type RunPhase = RunEvent['kind'] | 'won' | 'lost';

/** A stop that the player has sailed to. `won` and `damage` are unset until its battle ends. */
export interface VoyageLeg {
  readonly lane: number;
  readonly stop: MapStop;
  readonly won?: boolean;
  /** The hull lost in the battle, less any hull repaired during the battle. */
  readonly damage?: number;
}

/** A campaign so far. It is immutable, and draws no random numbers: events tell it the draws. */
export class Run {
  readonly phase: RunPhase = 'route';
  /** The number of the current battle, from 1. It goes up once that battle's prize is settled. */
  readonly stage: number;
  readonly hull: number;
  readonly maxHull: number;
  readonly map: RunStart['map'];
  readonly ships: EncounterSetup['ships'];
  readonly refits: readonly Effect[];
  readonly legs: readonly VoyageLeg[] = [];
  /** The offers left in the current prize. `picks` is how many of them may still be taken. */
  readonly offers: readonly PrizeOffer[] = [];
  readonly picks: number = 0;

  constructor(
    readonly seed: string,
    readonly tier: number,
    readonly start: RunStart,
  ) {
    this.stage = start.stage;
    this.hull = start.hull;
    this.maxHull = start.maxHull;
    this.map = start.map;
    this.ships = start.ships;
    this.refits = start.refits;
  }

  get battles(): number {
    return this.map.length;
  }

  get isOver(): boolean {
    return this.phase === 'won' || this.phase === 'lost';
  }

  get wins(): number {
    return this.start.stage - 1 + this.legs.filter(({ won }) => won).length;
  }

  /** The latest leg. There is none until the player has chosen a first route. */
  get leg(): VoyageLeg {
    return this.legs[this.legs.length - 1];
  }

  /** The lanes that the player can choose from for the current battle. */
  get lanes(): readonly number[] {
    return this.legAt(this.stage - 2)?.stop.next ?? [...this.map[this.stage - 1].keys()];
  }

  /** The hull, ships and effects with which the current battle starts. */
  get battleSetup(): Omit<EncounterSetup, 'energy'> {
    const effects = [...this.refits, ...this.leg.stop.effects, ...this.start.hardships];
    return { hull: this.hull, fullHull: this.maxHull, ships: this.ships, effects };
  }

  /** `column` is an index into the map. */
  legAt(column: number): VoyageLeg | undefined {
    return this.legs[column - (this.start.stage - 1)];
  }

  /** Why the event cannot come next, if it cannot. */
  checkEvent(event: RunEvent): string | undefined {
    if (this.isOver) return 'The run is over.';
    if (event.kind !== this.phase) return `The run waits for a ${this.phase}, not a ${event.kind}.`;
    if (event.kind === 'route' && !this.lanes.includes(event.lane)) {
      return 'That route was not on offer.';
    }
    if (event.kind === 'prize' && (event.offer ?? -1) >= this.offers.length) {
      return 'That prize was not on offer.';
    }
    const isForNoShip = (offer: PrizeOffer): boolean => 'ship' in offer && !this.ships[offer.ship];
    if (event.kind === 'deal' && event.offers.some(isForNoShip)) return 'There is no such ship.';
    return undefined;
  }

  /** The event must pass `checkEvent`. */
  afterEvent(event: RunEvent): Run {
    const problem = this.checkEvent(event);
    if (problem) throw new Error(problem);
    return Object.assign(new Run(this.seed, this.tier, this.start), this, this.changesBy(event));
  }

  private changesBy(event: RunEvent): Partial<Run> {
    switch (event.kind) {
      case 'route': {
        const leg = { lane: event.lane, stop: this.map[this.stage - 1][event.lane] };
        return { phase: 'battle', legs: [...this.legs, leg] };
      }
      case 'battle': {
        const { won, hull } = event;
        const legs = this.legs.with(-1, { ...this.leg, won, damage: this.hull - hull });
        return { hull, legs, ...this.changesAfterBattle(won, hull) };
      }
      case 'deal':
        return { phase: 'prize', offers: event.offers, picks: event.picks };
      case 'prize': {
        if (event.offer === undefined) return this.changesForNextBattle();
        const offers = this.offers.toSpliced(event.offer, 1);
        const picks = Math.min(this.picks - 1, offers.length);
        const gain = this.changesFromOffer(this.offers[event.offer]);
        return { ...gain, ...(picks > 0 ? { offers, picks } : this.changesForNextBattle()) };
      }
    }
  }

  /** Losing a battle loses its prize, except at a port, which makes its offers either way. */
  private changesAfterBattle(won: boolean, hull: number): Partial<Run> {
    if (hull === 0) return { phase: 'lost' };
    if (this.stage === this.battles) return { phase: won ? 'won' : 'lost' };
    return won || this.leg.stop.kind === 'port' ? { phase: 'deal' } : this.changesForNextBattle();
  }

  private changesFromOffer(offer: PrizeOffer): Partial<Run> {
    switch (offer.kind) {
      case 'refit':
        return { refits: [...this.refits, offer.refit] };
      case 'system':
        return {
          ships: this.ships.with(offer.ship, { ...this.ships[offer.ship], system: offer.system }),
        };
      case 'repair':
        return { hull: Math.min(this.maxHull, this.hull + offer.hull) };
    }
  }

  private changesForNextBattle(): Partial<Run> {
    return { phase: 'route', stage: this.stage + 1, offers: [], picks: 0 };
  }
}
