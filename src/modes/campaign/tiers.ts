import { type Effect, createEffect, effectText } from '../../domain/campaign/setup';

/** All that a tier can change. */
export interface TierSettings {
  /** How many choices the prize of an ordinary battle has. */
  readonly choices: number;
  /** The share of its usual hull that the starting fleet has. */
  readonly hullShare: number;
  /** They act in every battle. */
  readonly effects: readonly Effect[];
}

interface Tier {
  readonly name: string;
  readonly hardship: string;
  /** Returns the settings with this tier's hardship added. */
  readonly harden: (settings: TierSettings) => TierSettings;
}

const FIRST_TIER_SETTINGS: TierSettings = { choices: 3, hullShare: 1, effects: [] };

function tierWithRule(name: string, rule: Effect): Tier {
  return {
    name,
    hardship: effectText(rule),
    harden: (settings) => ({ ...settings, effects: [...settings.effects, rule] }),
  };
}

/** Tier 1 is the first. Each also has the hardships of those before it. */
export const TIERS: readonly Tier[] = [
  { name: 'Fair Winds', hardship: 'No hardship.', harden: (settings) => settings },
  tierWithRule('Heavy Seas', createEffect('fireships')),
  tierWithRule('Dead Calm', createEffect('ambush')),
  {
    name: 'Lean Times',
    hardship: 'Every prize has fewer choices.',
    harden: (settings) => ({ ...settings, choices: 2 }),
  },
  {
    name: 'Tempest',
    hardship: 'Your fleet has 15% less hull.',
    harden: (settings) => ({ ...settings, hullShare: 0.85 }),
  },
  tierWithRule('Maelstrom', createEffect('revenge')),
];

export function settingsOfTier(tier: number): TierSettings {
  return TIERS.slice(0, tier).reduce(
    (settings, { harden }) => harden(settings),
    FIRST_TIER_SETTINGS,
  );
}
