import type { Rules } from '../rules';
import type { ToolName } from '../tools';
import { ENEMY_RULES } from './enemy-rules';
import type { Numbers } from './hooks';
import { REFITS } from './refits';
import { type ShipSystem, SYSTEMS } from './systems';

export const ENERGY_RULES = { start: 3, most: 6, perTurn: 1, perSinking: 1 };

export const EFFECTS = { ...REFITS, ...ENEMY_RULES };
export type EffectName = keyof typeof EFFECTS;
export const EFFECT_NAMES = Object.keys(EFFECTS) as readonly EffectName[];

/** A refit, an opponent's rule or a hardship, with the numbers that it has in this run. */
export interface Effect {
  readonly name: EffectName;
  readonly numbers: Numbers;
}

/** Every number that a battle uses. They are saved, so editing the tables alters no old battle. */
export interface EncounterSetup {
  readonly hull: number;
  readonly fullHull: number;
  readonly energy: Readonly<typeof ENERGY_RULES>;
  /** The player's ships, in the same order as in the fleet: longest first. */
  readonly ships: readonly { readonly length: number; readonly system: ShipSystem }[];
  readonly effects: readonly Effect[];
}

export function defaultSystem(name: ToolName): ShipSystem {
  const { cost, power } = SYSTEMS[name];
  return { name, cost, power };
}

export function improvedSystemOf(name: ToolName): ShipSystem {
  return { ...defaultSystem(name), ...SYSTEMS[name].improved, isImproved: true };
}

export function createEffect(name: EffectName, numbers?: Numbers): Effect {
  return { name, numbers: { ...EFFECTS[name].numbers, ...numbers } };
}

export function effectTitle(name: EffectName): string {
  return EFFECTS[name].title;
}

export function effectText({ name, numbers }: Effect): string {
  return EFFECTS[name].text(numbers);
}

/** The enemy's `rules`, with the player's ships in place of the enemy's. */
export function ownRules(rules: Rules, { ships }: Pick<EncounterSetup, 'ships'>): Rules {
  return rules.with({ lengths: ships.map(({ length }) => length) });
}
