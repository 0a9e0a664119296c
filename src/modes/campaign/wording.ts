import type { Offer, Run, StopKind } from '../../domain/campaign/run';
import { effectText, effectTitle, ownRules } from '../../domain/campaign/setup';
import { SYSTEMS } from '../../domain/campaign/systems';
import { TOOL_TEXT } from '../../formats/tool-text';

/** What a stop of each kind pays. */
export const PRIZE_TEXT: Readonly<Record<StopKind, string>> = {
  battle: 'one refit or system',
  hard: 'two refits or systems',
  port: 'a port, to repair or refit',
  flagship: 'the campaign',
};

export function offerText(run: Run, offer: Offer): { name: string; text: string } {
  switch (offer.kind) {
    case 'refit':
      return { name: effectTitle(offer.refit.name), text: effectText(offer.refit) };
    case 'system': {
      const { name, cost, power } = offer.system;
      const ship = ownRules(run.leg.stop.rules, run).ships[offer.ship].name;
      const old = TOOL_TEXT[run.ships[offer.ship].system.name].title;
      return {
        name: TOOL_TEXT[name].title,
        text: `${SYSTEMS[name].text(power)} Costs ${cost} energy. Replaces your ${ship}'s ${old}.`,
      };
    }
    case 'repair': {
      const hull = Math.min(run.maxHull, run.hull + offer.hull);
      return { name: 'Repair', text: `Brings your hull from ${run.hull} to ${hull}.` };
    }
  }
}
