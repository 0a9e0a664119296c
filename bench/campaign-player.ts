import type { Gunner } from '../src/cpu/gunner';
import { Placer } from '../src/cpu/placer';
import { ScoringGunner } from '../src/cpu/scoring-gunner';
import { streamFor } from '../src/cpu/seeds';
import { chooseTool } from '../src/cpu/tactics';
import { Battle } from '../src/domain/battle';
import { pick } from '../src/domain/random';
import { Rules } from '../src/domain/rules';
import { Position } from '../src/domain/ship';
import { Rumour, TargetView } from '../src/domain/target-view';
import { Waters } from '../src/domain/waters';
import { positionsOn } from '../src/modes/campaign/enemy';
import { OpponentId, OPPONENTS } from '../src/modes/campaign/opponents';
import { BATTLES, Danger, Encounter, Run } from '../src/modes/campaign/run';

/** A simulated player. It places its fleet at random, and picks at random among the tools offered. */
export interface Campaigner {
  readonly gunner: (rules: Rules) => Gunner;
  readonly usesTools: boolean;
  /** The routes that it takes. Without this, any. */
  readonly danger?: Danger;
}

/** The share of its charges that a player spends in a battle that is going well, before the last. */
const THRIFT = 0.5;

export function fight(encounter: Encounter, gunner: Gunner, spending: number): Battle {
  const { rules, seed, tools, enemyFleet } = encounter;
  const battle = new Battle(rules, tools);
  const fleet = new Placer().place(rules, streamFor(seed, 'player fleet'));
  const sides = {
    first: { gunner, waters: Waters.hiding(enemyFleet), tactics: { spending, laysMines: true } },
    second: { gunner: encounter.gunner, waters: Waters.hiding(fleet), tactics: {} },
  };
  while (!battle.outcome) {
    const { view, turn } = battle;
    const side = sides[turn];
    const tool = chooseTool(battle, side.tactics);
    const made = tool
      ? battle.useTool(tool, side.waters.resolveTool(tool, view))
      : battle.play(side.gunner.aim(view, 1, seed + turn).map((at) => side.waters.answer(at)));
    if (!made.ok) throw new Error(`A move was refused: ${JSON.stringify(made.problem)}`);
  }
  return battle;
}

export function playRun(
  player: Campaigner,
  seed: string,
  tier: number,
): { run: Run; battles: Battle[] } {
  const random = streamFor(seed, 'choices');
  const battles: Battle[] = [];
  let run = new Run(seed, tier);
  while (!run.isOver) {
    if (run.phase === 'route') {
      const { routes } = run;
      const route = routes.find(({ danger }) => danger === player.danger) ?? pick(random, routes);
      run = run.after({ kind: 'route', route });
    } else if (run.phase === 'tool') {
      run = run.after({ kind: 'tool', tool: pick(random, run.offers) });
    } else {
      const encounter = run.encounter();
      const spending = run.stage === BATTLES ? 1 : THRIFT;
      const battle = fight(
        encounter,
        player.gunner(encounter.rules),
        player.usesTools ? spending : 0,
      );
      battles.push(battle);
      run = run.after({
        kind: 'battle',
        won: battle.outcome?.winner === 'first',
        left: battle.toolsOf('first'),
      });
    }
  }
  return { run, battles };
}

export class RandomGunner extends ScoringGunner {
  protected score({ size }: TargetView): Float64Array {
    return new Float64Array(size.area);
  }
}

/** Counts positions as the captain does, but only those that a rumour allows. */
export class AlertGunner extends ScoringGunner {
  private readonly habits: { liking: Rumour[number]; positions: Position[] }[];

  constructor(opponent: OpponentId, rules: Rules) {
    super();
    const all = [...new Set(rules.lengths)].flatMap((length) => positionsOn(rules, length));
    this.habits = OPPONENTS[opponent].habit.map((liking) => ({
      liking,
      positions: all.filter((ship) => liking(ship, rules)),
    }));
  }

  protected score(view: TargetView): Float64Array {
    const { size, knowledge, sunk, afloat, openHits } = view;
    const scores = new Float64Array(size.area);
    const positions = this.habits
      .filter(({ liking }) => sunk.every(({ squares }) => liking(squares, view)))
      .flatMap((habit) => habit.positions);
    for (const ship of positions) {
      const known = ship.map((square) => knowledge.at(square));
      const hits = known.filter((mark) => mark === 'hit').length;
      if (known.some((mark) => mark !== 'unknown' && mark !== 'hit')) continue;
      const ships = afloat.filter(({ length }) => length === ship.length).length;
      if (hits === openHits.length)
        for (const square of ship) scores[size.indexOf(square)] += ships;
    }
    return scores;
  }
}
