import type { Run, MapStop } from '../../domain/campaign/run';
import { type Effect, effectText, effectTitle } from '../../domain/campaign/setup';
import { SYSTEMS } from '../../domain/campaign/systems';
import type { Fact, Span, Surface } from '../../tui/paint/surface';
import type { Theme } from '../../tui/paint/theme';
import { opponentAt } from './opponents';
import { TIERS } from './tiers';
import { systemTitle } from './wording';

export const SPARE_SHOT = 'A spare shot is one more shot after a miss.';

const HULL_BAR_WIDTH = 15;

export function hullGauge(theme: Theme, hull: number, most: number): Span[] {
  const filled = Math.ceil((HULL_BAR_WIDTH * hull) / most);
  const style = hull <= most / 3 ? theme.bad : theme.good;
  return [
    ['Hull ', theme.strong],
    ['■'.repeat(filled), style],
    ['·'.repeat(HULL_BAR_WIDTH - filled), theme.dim],
    [` ${hull} of ${most}`, style],
  ];
}

/** The phrases for the title bar: "Campaign", and the run's tier. */
export function titleOf(run?: Run): string[] {
  return run ? ['Campaign', `Tier ${run.tier}: ${TIERS[run.tier - 1].name}`] : ['Campaign'];
}

/** Draws on the top row, and returns the area below that row. */
export function drawHullAndSystems(body: Surface, run: Run): Surface {
  const { theme } = body;
  body.writeStyled(1, 0, [
    ...hullGauge(theme, run.hull, run.maxHull),
    ['   Systems ', theme.strong],
    [run.ships.map(({ system }) => systemTitle(system)).join(', '), theme.text],
  ]);
  return body.part(0, 1);
}

const effectNote = (effect: Effect): Fact => [effectTitle(effect.name), effectText(effect)];

/** A name and a description for each of the run's refits and hardships. */
export function refitAndHardshipNotes({ refits, start }: Run): Fact[] {
  return [
    ...refits.map(effectNote),
    ...start.hardships.map((rule): Fact => [`${effectTitle(rule.name)} (tier)`, effectText(rule)]),
  ];
}

export function systemNotes({ ships }: Run): Fact[] {
  return ships.map(({ system }) => [
    systemTitle(system),
    `${system.cost} energy. ${SYSTEMS[system.name].text(system.power)}`,
  ]);
}

/** The hull that an enemy hit costs at a stop, before any other rule or refit. */
export function hitCostAt({ effects }: MapStop): number {
  return 1 + (effects.find(({ name }) => name === 'largeShells')?.numbers.hull ?? 0);
}

/** A stop's rules, apart from the cost of a hit, which the screens show by itself. */
function rulesAt({ effects }: MapStop): Effect[] {
  return effects.filter(({ name }) => name !== 'largeShells');
}

/** Three notes on a stop's opponent: its rule, the rumour of its ships, and where it searches. */
export function stopNotes(stop: MapStop): [Fact, Fact, Fact] {
  const { rumourText, searchHabitText } = opponentAt(stop);
  const [[title, text] = ['Rule', 'None.'], ...more] = rulesAt(stop).map(effectNote);
  return [
    [title, [text, ...more.map((note) => note.join(': '))].join(' ')],
    ['Rumour', rumourText],
    ['Habit', searchHabitText],
  ];
}

/** Describes the last battle's rules, so that the player can save enough hull for them. */
export function flagshipWarning({ map }: Run): string {
  const [stop] = map[map.length - 1];
  const rules = rulesAt(stop).map(effectText).join(' ');
  return `In the final battle, hits will cost ${hitCostAt(stop)} hull. ${rules}`;
}

/** Joins the notes into one paragraph for the help screen, or none if there are no notes. */
export function helpOn(notes: readonly Fact[]): string[] {
  return notes.length > 0 ? [notes.map((note) => note.join(': ')).join('\n')] : [];
}

/** Appends the definition of a spare shot if the text mentions spare shots. */
export function explained(text: string): string {
  return text.includes('spare shot') ? `${text} ${SPARE_SHOT}` : text;
}
