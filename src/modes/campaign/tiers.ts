import { type Effect, effectOf, effectText } from '../../domain/campaign/setup';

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

const REVENGE = effectOf('revenge');
const AMBUSH = effectOf('ambush', { energy: 3 });

const USUAL: Terms = { skill: 0, repair: 5, choices: 3, lostHull: 0, effects: [] };

function tier<C extends Partial<Terms>>(name: string, changes: C, text: (c: C) => string): Tier {
  return { name, changes, hardship: text(changes) };
}

/** Tier 1 is the first. Each also has the hardships of those before it. */
export const TIERS: readonly Tier[] = [
  tier('Fair Winds', {}, () => 'No hardship.'),
  tier('Heavy Seas', { skill: 0.4 }, () => 'Every opponent searches with more care.'),
  tier('Tempest', { effects: [REVENGE] }, () => effectText(REVENGE)),
  tier('Lean Times', { choices: 2 }, () => 'Every prize has fewer choices.'),
  tier(
    'Dead Calm',
    { effects: [REVENGE, AMBUSH] },
    () => `You start each battle with ${AMBUSH.numbers.energy} less energy.`,
  ),
  tier('Maelstrom', { lostHull: 12 }, ({ lostHull }) => `Your fleet has ${lostHull} less hull.`),
];

export function termsOf(tier: number): Terms {
  return TIERS.slice(0, tier).reduce((terms, { changes }) => ({ ...terms, ...changes }), USUAL);
}
