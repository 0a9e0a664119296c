import { gunnerFor } from '../../src/cpu/levels';
import { Placer } from '../../src/cpu/placer';
import { streamFor } from '../../src/cpu/seeds';
import { StylePlacer } from '../../src/cpu/styles/style-placer';
import type { Game } from '../../src/domain/game';
import { success, type Result } from '../../src/domain/result';
import type { Rules } from '../../src/domain/rules';
import { opponentOf, type Side } from '../../src/domain/shot';
import type { Contestant, GameParticipant } from '../../src/session/contestant';
import { cpuAttacker } from '../../src/session/seats';
import { byAll, byEdgeDistance, byPositions, bySquares, counting, patterned } from './aiming';
import type { Aiming, Findings } from './aiming';
import { EvenPlacer, smallShipsOnTheEdge, whereShotsAreFew, whereShotsComeLate } from './hiding';
import type { Hiding, Search } from './hiding';

export interface Opponent {
  /** The Admiral is tuned against the `tuning` half only, so that the other is a fair test. */
  readonly half: 'tuning' | 'reporting';
  readonly hiding: Hiding;
  readonly aiming: Aiming;
  /** What is left of a game's weight after each later one. Without it, nothing is forgotten. */
  readonly fading?: number;
  /** It neither learns nor has a habit, so there is less to gain against it. */
  readonly isPlain?: boolean;
}

const atRandom: Hiding = () => new Placer();
const evenly = madeOnce((rules) => new EvenPlacer(rules));
const likePeople = madeOnce((rules) => new StylePlacer('people', rules));
const ensign: Aiming = (_past, rules) => gunnerFor('classic', rules);
const captain: Aiming = (_past, rules) => gunnerFor('captain', rules);

export const OPPONENTS: Readonly<Record<string, Opponent>> = {
  // These never adapt.
  classic: { half: 'reporting', hiding: atRandom, aiming: ensign, isPlain: true },
  captain: { half: 'tuning', hiding: atRandom, aiming: captain, isPlain: true },
  habit: { half: 'tuning', hiding: smallShipsOnTheEdge, aiming: patterned(() => () => 1) },
  // These learn where ships lie.
  even: {
    half: 'tuning',
    hiding: evenly,
    aiming: patterned(byAll([bySquares(0.5), byEdgeDistance], 0.7)),
  },
  edges: { half: 'tuning', hiding: likePeople, aiming: counting(byEdgeDistance) },
  recent: { half: 'reporting', hiding: atRandom, aiming: counting(bySquares(0.5)), fading: 0.85 },
  shapes: {
    half: 'reporting',
    hiding: likePeople,
    aiming: patterned(byAll([byPositions, byEdgeDistance], 0.6)),
    fading: 0.98,
  },
  // These learn where shots fall.
  dodger: { half: 'tuning', hiding: whereShotsComeLate(4), aiming: captain, fading: 0.7 },
  shy: { half: 'reporting', hiding: whereShotsAreFew(6), aiming: captain },
  // These learn both.
  adaptive: {
    half: 'tuning',
    hiding: whereShotsComeLate(10),
    aiming: patterned(bySquares(0.5)),
    fading: 0.97,
  },
  student: {
    half: 'reporting',
    hiding: whereShotsComeLate(2),
    aiming: counting(byAll([bySquares(0.5), byPositions, byEdgeDistance], 0.6)),
  },
};

function madeOnce(make: (rules: Rules) => Placer): Hiding {
  const placers = new Map<string, Placer>();
  return (_past, rules) => {
    const placer = placers.get(rules.key) ?? make(rules);
    placers.set(rules.key, placer);
    return placer;
  };
}

/** Plays as one of the `OPPONENTS`, under one set of rules. It sees only what a bot is told. */
export class LeagueBot implements Contestant {
  private past: (Findings & Search)[] = [];

  constructor(readonly name: string) {}

  joinGame(rules: Rules, seed: string): Promise<Result<GameParticipant>> {
    const { hiding, aiming } = OPPONENTS[this.name];
    const fleet = hiding(this.past, rules).place(rules, streamFor(seed, 'fleet'));
    return Promise.resolve(
      success({
        place: () => Promise.resolve(success(fleet)),
        attacker: cpuAttacker(() => aiming(this.past, rules), seed),
        watch: (game, side) => game.subscribe({ onGameOver: () => this.remember(game, side) }),
      }),
    );
  }

  close(): Promise<void> {
    return Promise.resolve();
  }

  private remember(game: Game, side: Side): void {
    const { fading = 1 } = OPPONENTS[this.name];
    const { shots, sunk } = game.viewOf(side);
    this.past = this.past.map((old) => ({ ...old, weight: old.weight * fading }));
    this.past.push({
      hits: shots.filter(({ hit }) => hit).map(({ square }) => square),
      sunk: sunk.map(({ squares }) => squares),
      enemyShots: game.viewOf(opponentOf(side)).shots.map(({ square }) => square),
      weight: 1,
    });
  }
}
