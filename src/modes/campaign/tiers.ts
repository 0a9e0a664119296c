import { type Effect, effectOf } from '../../domain/campaign/setup';

/** All that a tier can change. */
export interface Terms {
  /** Added to every opponent's skill. */
  readonly skill: number;
  /** The hull that a port repairs. */
  readonly repair: number;
  /** How many choices the prize of an ordinary battle has. */
  readonly choices: number;
  /** Taken from the starting fleet's hull. */
  readonly lostHull: number;
  /** They act in every battle. */
  readonly effects: readonly Effect[];
}

interface Tier {
  readonly name: string;
  readonly hardship: string;
  readonly changes: Partial<Terms>;
}

const USUAL: Terms = { skill: 0, repair: 10, choices: 3, lostHull: 0, effects: [] };

function tier<C extends Partial<Terms>>(name: string, changes: C, text: (c: C) => string): Tier {
  return { name, changes, hardship: text(changes) };
}

/** Tier 1 is the first. Each also has the hardships of those before it. */
export const TIERS: readonly Tier[] = [
  tier('Fair Winds', {}, () => 'No hardship.'),
  tier('Heavy Seas', { skill: 0.4 }, () => 'Every opponent searches with more care.'),
  tier('Tempest', { repair: 6 }, ({ repair }) => `A port repairs only ${repair} hull.`),
  tier('Lean Times', { choices: 2 }, () => 'Every prize has fewer choices.'),
  tier(
    'Dead Calm',
    { effects: [effectOf('ambush', { energy: 1 })] },
    ({ effects }) => `You start each battle with ${effects[0].numbers.energy} less energy.`,
  ),
  tier('Maelstrom', { lostHull: 5 }, ({ lostHull }) => `Your fleet has ${lostHull} less hull.`),
];

export function termsOf(tier: number): Terms {
  return TIERS.slice(0, tier).reduce((terms, { changes }) => ({ ...terms, ...changes }), USUAL);
}
