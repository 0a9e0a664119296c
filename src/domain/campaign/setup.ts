import type { Rules } from '../rules';
import type { ToolName } from '../tools';
import { ENEMY_RULES } from './enemy-rules';
import type { Numbers } from './hooks';
import { REFITS } from './refits';
import { type System, SYSTEMS } from './systems';

export const ENERGY = { start: 3, most: 6, perTurn: 1, perSinking: 1 };

export const EFFECTS = { ...REFITS, ...ENEMY_RULES };
export type EffectName = keyof typeof EFFECTS;
export const EFFECT_NAMES = Object.keys(EFFECTS) as readonly EffectName[];

/** A refit, an opponent's rule or a hardship, with the numbers that it has in this run. */
export interface Effect {
  readonly name: EffectName;
  readonly numbers: Numbers;
}

/** Every number that a battle uses. They are saved, so editing the tables alters no old battle. */
export interface Setup {
  readonly hull: number;
  readonly fullHull: number;
  readonly energy: Readonly<typeof ENERGY>;
  /** The player's ships, in the same order as in the fleet: longest first. */
  readonly ships: readonly { readonly length: number; readonly system: System }[];
  readonly effects: readonly Effect[];
}

export function systemOf(name: ToolName): System {
  const { cost, power } = SYSTEMS[name];
  return { name, cost, power };
}

export function improvedSystemOf(name: ToolName): System {
  return { ...systemOf(name), ...SYSTEMS[name].improved, isImproved: true };
}

export function effectOf(name: EffectName, numbers?: Numbers): Effect {
  return { name, numbers: { ...EFFECTS[name].numbers, ...numbers } };
}

export function effectTitle(name: EffectName): string {
  return EFFECTS[name].title;
}

export function effectText({ name, numbers }: Effect): string {
  return EFFECTS[name].text(numbers);
}

/** The enemy's `rules`, with the player's ships in place of the enemy's. */
export function ownRules(rules: Rules, { ships }: Pick<Setup, 'ships'>): Rules {
  return rules.with({ lengths: ships.map(({ length }) => length) });
}
