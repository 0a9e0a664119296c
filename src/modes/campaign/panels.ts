import type { Run, Stop } from '../../domain/campaign/run';
import { type Effect, effectText, effectTitle } from '../../domain/campaign/setup';
import { SYSTEMS } from '../../domain/campaign/systems';
import type { Fact, Span, Surface } from '../../tui/paint/surface';
import type { Theme } from '../../tui/paint/theme';
import { opponentAt } from './opponents';
import { TIERS } from './tiers';
import { systemTitle } from './wording';

export const SPARE_SHOT = 'A spare shot is one more shot after a miss.';

const HULL_BAR = 15;

export function hullGauge(theme: Theme, hull: number, most: number): Span[] {
  const filled = Math.ceil((HULL_BAR * hull) / most);
  const style = hull <= most / 3 ? theme.bad : theme.good;
  return [
    ['Hull ', theme.strong],
    ['■'.repeat(filled), style],
    ['·'.repeat(HULL_BAR - filled), theme.dim],
    [` ${hull} of ${most}`, style],
  ];
}

/** For the title bar. */
export function titleOf(run?: Run): string[] {
  return run ? ['Campaign', `Tier ${run.tier}: ${TIERS[run.tier - 1].name}`] : ['Campaign'];
}

/** Returns what is left below. */
export function drawHullAndSystems(body: Surface, run: Run): Surface {
  const { theme } = body;
  body.spans(1, 0, [
    ...hullGauge(theme, run.hull, run.maxHull),
    ['   Systems ', theme.strong],
    [run.ships.map(({ system }) => systemTitle(system)).join(', '), theme.text],
  ]);
  return body.part(0, 1);
}

const noteOn = (effect: Effect): Fact => [effectTitle(effect.name), effectText(effect)];

/** The run's refits and hardships, each under its name. */
export function refitNotes({ refits, start }: Run): Fact[] {
  return [
    ...refits.map(noteOn),
    ...start.hardships.map((rule): Fact => [`${effectTitle(rule.name)} (tier)`, effectText(rule)]),
  ];
}

export function systemNotes({ ships }: Run): Fact[] {
  return ships.map(({ system }) => [
    systemTitle(system),
    `${system.cost} energy. ${SYSTEMS[system.name].text(system.power)}`,
  ]);
}

/** The opponent's rule under its name, the rumour of where its ships lie, and its firing habit. */
export function stopNotes(stop: Stop): [Fact, Fact, Fact] {
  const { rumour, manner } = opponentAt(stop);
  const [[title, text] = ['Rule', 'None.'], ...more] = stop.effects.map(noteOn);
  return [
    [title, [text, ...more.map((note) => note.join(': '))].join(' ')],
    ['Rumour', rumour],
    ['Habit', manner],
  ];
}

/** The last battle's rules, which a player must save hull for. */
export function flagshipWarning({ map }: Run): string {
  return `In the last battle: ${map[map.length - 1][0].effects.map(effectText).join(' ')}`;
}

/** Notes as one paragraph of the help. */
export function helpOn(notes: readonly Fact[]): string[] {
  return notes.length > 0 ? [notes.map((note) => note.join(': ')).join('\n')] : [];
}

/** Adds what a spare shot is to a text that speaks of one. */
export function explained(text: string): string {
  return text.includes('spare shot') ? `${text} ${SPARE_SHOT}` : text;
}
