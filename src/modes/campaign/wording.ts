import type { PrizeOffer, Run, StopKind } from '../../domain/campaign/run';
import { effectText, effectTitle, ownRules } from '../../domain/campaign/setup';
import { type ShipSystem, SYSTEMS } from '../../domain/campaign/systems';
import { TOOL_TEXT } from '../../formats/tool-text';
import { MISSES_BY_HABIT } from './enemy';

export const HABIT_ENDS_TEXT = `After ${MISSES_BY_HABIT} misses, it looks everywhere.`;

/** Describes the prize for winning at each kind of stop. */
export const PRIZE_TEXT: Readonly<Record<StopKind, string>> = {
  battle: 'one refit or improved system',
  hard: 'two refits or improved systems',
  port: 'a port, to repair or refit',
  flagship: 'the campaign',
};

/** `Sonar`, or `Sonar+` if it is improved. */
export function systemTitle(system: ShipSystem): string {
  return TOOL_TEXT[system.name].title + (system.isImproved ? '+' : '');
}

export function offerText(run: Run, offer: PrizeOffer): { name: string; text: string } {
  switch (offer.kind) {
    case 'refit':
      return { name: effectTitle(offer.refit.name), text: effectText(offer.refit) };
    case 'system': {
      const { name, cost, power } = offer.system;
      const old = run.ships[offer.ship].system;
      const ship = ownRules(run.leg.stop.rules, run).ships[offer.ship].name;
      const change =
        old.name === name
          ? `Improves your ${systemTitle(old)}, which costs ${old.cost}.`
          : `Replaces your ${ship}'s ${systemTitle(old)}.`;
      return {
        name: systemTitle(offer.system),
        text: `${SYSTEMS[name].text(power)} Costs ${cost} energy. ${change}`,
      };
    }
    case 'repair': {
      const hull = Math.min(run.maxHull, run.hull + offer.hull);
      return { name: 'Repair', text: `Brings your hull from ${run.hull} to ${hull}.` };
    }
  }
}
