// A simulated player's battles. It goes only by what the screen shows: never by the enemy's fleet or a hidden shot.
import { jammableAim } from '../src/modes/campaign/enemy';
import { oddsIgnoringCrowding } from '../src/cpu/lone-ship-odds';
import { Placer } from '../src/cpu/placer';
import { streamFor } from '../src/cpu/seeds';
import { Encounter, type SystemState } from '../src/domain/campaign/encounter';
import { ownRules, type EncounterSetup } from '../src/domain/campaign/setup';
import { SYSTEMS } from '../src/domain/campaign/systems';
import { foundSquares, Tracker } from '../src/domain/target-view';
import { type Move, TOOLS, type ToolUse } from '../src/domain/tools';
import type { DealtBattle } from '../src/modes/campaign/dealer';
import type { Opponent } from '../src/modes/campaign/opponents';
import type { Rules } from '../src/domain/rules';
import { LeastRiskPlacer } from './league/hiding';

/** What a player spends energy on. */
export type Spending = 'by position' | 'defence' | 'search' | 'nothing';

/** How many positions a careful player considers for each ship. */
const POSITIONS_TRIED = 20;
/** Of two systems that would both serve, the earlier is used. */
const PREFERENCE = [
  'improved engines',
  'improved mine',
  'engines',
  'improved shield',
  'improved jammer',
  'jammer',
  'shield',
  'improved smoke',
  'mine',
  'smoke',
  'improved spy',
  'improved airstrike',
  'improved torpedo',
  'improved sonar',
  'sonar',
  'airstrike',
  'spy',
  'torpedo',
];

/**
 * Fires at the likeliest square, counting positions for each ship alone. A player who has read
 * about the `opponent` goes by its rumour, and places ships away from where it searches first.
 */
export function fight(dealt: DealtBattle, spending: Spending, opponent?: Opponent): Encounter {
  const { seed, setup, enemyFleet, gunner } = dealt;
  const rules = ownRules(enemyFleet.rules, setup);
  const fleet = placerAgainst(opponent, rules).place(rules, streamFor(seed, 'player fleet'));
  const battle = new Encounter({ first: fleet, second: enemyFleet }, setup, opponent?.rumour);
  battle.enemyAim = jammableAim(gunner, seed);
  while (!battle.outcome) {
    const made = battle.makeMove(
      battle.turn === 'first' ? chooseMove(battle, spending) : [battle.enemyTarget],
    );
    if (!made.ok) throw new Error(`A move was refused: ${JSON.stringify(made.problem)}`);
  }
  return battle;
}

function placerAgainst(opponent: Opponent | undefined, rules: Rules): Placer {
  const preference = opponent?.searchPreference;
  if (!preference) return new Placer();
  const view = new Tracker(rules);
  return new LeastRiskPlacer(POSITIONS_TRIED, (ship) =>
    ship.reduce((sum, square) => sum + preference(square, view), 0),
  );
}

function chooseMove(battle: Encounter, spending: Spending): Move {
  const odds = oddsIgnoringCrowding(battle.view);
  const shot = [battle.view.size.squareAt(odds.indexOf(Math.max(...odds)))];
  if (spending === 'nothing') return shot;
  const ready = battle.systems
    .filter(({ refusal }) => !refusal)
    .sort((a, b) => rankOf(a, battle.setup) - rankOf(b, battle.setup));
  for (const system of ready) {
    const { group: sort } = SYSTEMS[system.name];
    if (spending !== 'by position' && spending !== sort) continue;
    const use = sort === 'defence' ? defence(battle, system) : search(battle, system, odds);
    if (use && !battle.checkTool(use)) return use;
  }
  return shot;
}

function rankOf({ name, isImproved }: SystemState, { effects }: EncounterSetup): number {
  // With covering fire, a torpedo earns a spare shot, and so is better than the sonar.
  const hasCover = effects.some((effect) => effect.name === 'coveringFire');
  if (hasCover && name === 'sonar') return PREFERENCE.length;
  return PREFERENCE.indexOf(isImproved ? `improved ${name}` : name);
}

/**
 * Mines any shown shot, and otherwise answers a shot that will hit. A hidden shot is taken to hit
 * if it follows up a damaged ship.
 */
function defence(battle: Encounter, { name }: SystemState): ToolUse | undefined {
  const { shownShot, shields } = battle;
  if (name === 'mine') return shownShot && { name, target: shownShot.square };
  const isDamaged = battle.viewOf('second').openHits.length > 0;
  if (shields > 0 || !(shownShot ? shownShot.ship : isDamaged)) return undefined;
  if (name === 'engines') return battle.evasion;
  return { name };
}

/** Searches when no ship is found, where the system covers the likeliest squares. */
function search(
  battle: Encounter,
  { name, cost }: SystemState,
  odds: Float64Array,
): ToolUse | undefined {
  const { view, energy } = battle;
  // A search is never worth paying for in hull.
  if (cost > energy || foundSquares(view).length > 0) return undefined;
  const { aimedAt } = TOOLS[name];
  if (aimedAt === 'nothing') return { name };
  const uses = view.size
    .squares()
    .filter(({ column }) => aimedAt !== 'row' || column === 0)
    .map((target) => ({ name, target }));
  const worths = uses.map((use) =>
    battle.reachOf(use).reduce((sum, square) => sum + odds[view.size.indexOf(square)], 0),
  );
  return uses[worths.indexOf(Math.max(...worths))];
}
