import { countByLength, type Ship, type ShipClass } from '../../domain/ship';
import type { TargetView } from '../../domain/target-view';
import { shortName } from '../../formats/game-text';
import { widthOf, type Span } from '../paint/style';
import type { Surface } from '../paint/surface';
import type { Theme } from '../paint/theme';
import { panelInside } from './layouts';

/** One fleet as the panel may show it. The enemy's has no `ships`, so its hits cannot be placed. */
export interface FleetStatus {
  readonly owner: string;
  /** What the other side knows of this fleet. */
  readonly view: TargetView;
  readonly ships?: readonly Ship[];
}

const GAP = 2;

/** Both fleets, ship by ship where there is room, and otherwise as lengths afloat. */
export function drawFleetPanel(surface: Surface, fleets: readonly FleetStatus[]): void {
  const area = panelInside(surface, 'Fleets');
  // A single line goes to the last fleet, the enemy's.
  if (!drawShips(area, fleets)) drawLengths(area, fleets.slice(-area.height));
}

function heading({ owner, view }: FleetStatus): string {
  return `${owner} ${view.afloat.length}/${view.ships.length}`;
}

/** Returns false, having drawn nothing, if it does not fit. */
function drawShips(area: Surface, fleets: readonly FleetStatus[]): boolean {
  const { theme } = area;
  const names = [...new Set(fleets[0].view.ships.map(({ name }) => name))];
  if (names.length >= area.height) return false;
  const columns = fleets.map((fleet): Span[][] => [
    [[heading(fleet), theme.strong]],
    ...names.map((name) => pips(fleet, name, theme)),
  ]);
  const widths = columns.map((rows) => Math.max(...rows.map(widthOf)));
  const room = area.width - widths.reduce((sum, width) => sum + width + GAP, 0);
  const labels = names.map((name) => (name.length > room ? shortName(name) : name));
  const labelWidth = Math.max(...labels.map((label) => label.length));
  if (labelWidth > room) return false;

  labels.forEach((label, y) => area.write(0, y + 1, label, theme.dim));
  const gap = GAP + Math.min(GAP, Math.floor((room - labelWidth) / fleets.length));
  let x = labelWidth + gap;
  for (const [at, rows] of columns.entries()) {
    rows.forEach((spans, y) => area.spans(x, y, spans));
    x += widths[at] + gap;
  }
  return true;
}

function pips({ view, ships }: FleetStatus, name: string, theme: Theme): Span[] {
  const named = <T extends ShipClass>(all: readonly T[]): T[] => all.filter((s) => s.name === name);
  const pip = (state: string): Span => {
    if (state === 'sunk') return ['X', theme.dim];
    return state === 'hit' ? ['✸', theme.bad] : ['■', theme.good];
  };
  const whole =
    (state: string) =>
    (ship: ShipClass): Span[] =>
      Array.from({ length: ship.length }, () => pip(state));
  const rows = ships
    ? named(ships).map(({ squares }) => squares.map((square) => pip(view.knowledge.at(square))))
    : [...named(view.sunk).map(whole('sunk')), ...named(view.afloat).map(whole('afloat'))];
  return rows.flatMap((ship, at) => (at > 0 ? [[' ', theme.text], ...ship] : ship));
}

function drawLengths(area: Surface, fleets: readonly FleetStatus[]): void {
  const height = Math.max(1, Math.floor(area.height / fleets.length));
  const indent = Math.max(...fleets.map((fleet) => heading(fleet).length)) + GAP;
  fleets.forEach((fleet, at) => {
    const lines = area.part(0, at * height, area.width, height);
    const list = lines.part(indent, 0);
    const { afloat } = fleet.view;
    const each = afloat.map(({ length }) => length).join(' ');
    const grouped = countByLength(afloat).map(({ length, count }) =>
      count > 1 ? `${length}(×${count})` : length,
    );
    const text = each.length <= list.width ? each : grouped.join(' ');
    lines.write(0, 0, heading(fleet), area.theme.strong);
    if (height > 1) list.paragraph(0, text, area.theme.good);
    else list.write(0, 0, text, area.theme.good);
  });
}
