import type { Encounter, SystemState } from '../../domain/campaign/encounter';
import { SYSTEMS } from '../../domain/campaign/systems';
import type { ToolName } from '../../domain/tools';
import { nextEnemyShotText } from '../../formats/encounter-text';
import { counted } from '../../formats/words';
import { type Span, type Surface, styledTextWidth } from '../../tui/paint/surface';
import { TOOL_KEYS } from '../../tui/tool-aiming';
import { hullGauge } from './panels';
import { systemTitle } from './wording';

/** Draws hull and energy, with the player's shields, spare shots and jamming at the right. */
export function drawHullAndEnergy(row: Surface, game: Encounter): void {
  const { theme } = row;
  const { energy, maxEnergy, shields, jammedShots, spareShots } = game;
  const x = row.writeStyled(0, 0, [
    ...hullGauge(theme, game.hull, game.setup.fullHull),
    ['   Energy ', theme.strong],
    ['●'.repeat(energy), theme.accent],
    ['○'.repeat(maxEnergy - energy), theme.dim],
    [` ${energy}`, theme.accent],
  ]);
  const states = [
    shields > 0 && counted(shields, 'shield'),
    spareShots.first > 0 && counted(spareShots.first, 'spare shot'),
    jammedShots > 0 && 'jamming',
  ];
  const text = states.filter(Boolean).join(', ');
  row.write(Math.max(x + 2, row.width - text.length), 0, text, theme.good);
}

/** Draws the enemy's next shot at the left, and the enemy ships still afloat at the right. */
export function drawNextShotAndTargets(row: Surface, game: Encounter): void {
  const { theme } = row;
  const ships = game.viewOf('first').afloat.map(({ length }) => '●'.repeat(length));
  if (game.outcome) return;
  const style = game.shownShot?.ship ? theme.alarm : theme.text;
  const x = row.write(0, 0, ` Next enemy shot: ${nextEnemyShotText(game)} `, style);
  const afloat: Span[] = [
    ['To sink ', theme.dim],
    [`${ships.join(' ')} `, theme.bad],
  ];
  const shown = x + styledTextWidth(afloat) < row.width ? afloat : afloat.slice(1);
  row.writeStyled(Math.max(x, row.width - styledTextWidth(shown)), 0, shown);
}

function systemStatusText({ refusal, cost }: SystemState): string {
  if (!refusal) return `${cost}, ready`;
  if (refusal.kind === 'system sunk') return 'sunk';
  return refusal.kind === 'no energy' ? `needs ${cost}` : 'next turn';
}

/** Draws a row for each ship: its hits, and its system's key, cost, state and effect. */
export function drawShipsAndSystems(
  surface: Surface,
  game: Encounter,
  held: ToolName | undefined,
  press: (key: string) => void,
): void {
  const { theme } = surface;
  const { systems } = game;
  const { knowledge } = game.viewOf('second');
  const pipsAt = 2 + Math.max(...systems.map(({ ship }) => ship.name.length));
  const keyAt = pipsAt + systems[0].ship.squares.length + 1;
  const costAt = keyAt + 'x Air strike+ '.length;
  const textAt = costAt + 'next turn '.length;
  const top = surface.height > systems.length ? 1 : 0;
  if (top) {
    surface.row(0).fill(theme.frame, '─');
    surface.write(0, 0, ' Your ships ', theme.dim);
    surface.write(keyAt + 1, 0, ' System ', theme.dim);
    surface.write(costAt - 1, 0, ' Energy ', theme.dim);
  }
  systems.forEach((system, at) => {
    const { name, ship, power, refusal, isAfloat } = system;
    const row = surface.row(top + at);
    const { letter } = TOOL_KEYS[name];
    const bright = refusal ? theme.dim : theme.accent;
    const plain = refusal ? theme.dim : theme.text;
    const chosen = name === held ? theme.selected : undefined;
    const shipStyle = isAfloat ? theme.text : theme.dim;
    row.write(1, 0, ship.name, ship === game.shownShot?.ship ? theme.bad : shipStyle);
    ship.squares.forEach((square, x) => {
      const isHit = ['hit', 'sunk'].includes(knowledge.at(square));
      row.put(pipsAt + x, 0, isHit ? '×' : '●', isHit ? theme.bad : theme.good);
    });
    row.writeStyled(keyAt, 0, [
      [`${letter} `, chosen ?? bright],
      [systemTitle(system), chosen ?? plain],
    ]);
    row.write(costAt, 0, systemStatusText(system), refusal ? theme.dim : theme.good);
    row.write(textAt, 0, SYSTEMS[name].text(power), plain);
    row.onClick(() => press(letter));
  });
}
