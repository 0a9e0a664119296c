import type { Game, GameObserver } from '../../domain/game';
import { countByLength, type Ship, type ShipClass } from '../../domain/ship';
import type { Side, Volley } from '../../domain/shot';
import type { Knowledge, TargetView } from '../../domain/target-view';
import { shortName } from '../../formats/game-text';
import { widthOf, type Span } from '../paint/style';
import type { Surface } from '../paint/surface';
import type { Theme } from '../paint/theme';
import { panelInside } from './layouts';

/** One fleet as the panel may show it. The enemy's has no `ships`, so its hits cannot be placed. */
export interface PanelFleet {
  readonly owner: string;
  /** The side that fires at it. */
  readonly shooter: Side;
  readonly ships?: readonly Ship[];
}

interface FleetStatus extends PanelFleet {
  readonly heading: string;
  readonly afloat: readonly ShipClass[];
  /** Every ship, with the state of each of its squares. */
  readonly damage: readonly { readonly name: string; readonly states: readonly Knowledge[] }[];
}

const GAP = 2;

/** The fleets, ship by ship where there is room, and otherwise as lengths afloat. */
export class FleetPanel implements GameObserver {
  private fleets: readonly FleetStatus[];

  constructor(
    private readonly game: Game,
    fleets: readonly PanelFleet[],
  ) {
    this.fleets = fleets.map((fleet) => statusOf(fleet, game.viewOf(fleet.shooter)));
  }

  onVolley({ side }: Volley): void {
    this.fleets = this.fleets.map((fleet) =>
      fleet.shooter === side ? statusOf(fleet, this.game.viewOf(side)) : fleet,
    );
  }

  draw(surface: Surface): void {
    const { fleets } = this;
    const area = panelInside(surface, fleets.length > 1 ? 'Fleets' : 'Fleet');
    const names = [...new Set(this.game.view.ships.map(({ name }) => name))];
    // A single line goes to the last fleet, the enemy's.
    if (!drawShips(area, fleets, names)) drawLengths(area, fleets.slice(-area.height));
  }
}

function statusOf(fleet: PanelFleet, known: TargetView): FleetStatus {
  const whole = (ships: readonly ShipClass[], state: Knowledge): FleetStatus['damage'] =>
    ships.map(({ name, length }) => ({ name, states: new Array<Knowledge>(length).fill(state) }));
  const damage = fleet.ships?.map(({ name, squares }) => ({
    name,
    states: squares.map((square) => known.knowledge.at(square)),
  }));
  return {
    ...fleet,
    heading: `${fleet.owner} ${known.afloat.length}/${known.ships.length}`,
    afloat: [...known.afloat],
    damage: damage ?? [...whole(known.sunk, 'sunk'), ...whole(known.afloat, 'unknown')],
  };
}

/** Returns false, having drawn nothing, if it does not fit. */
function drawShips(area: Surface, fleets: readonly FleetStatus[], names: string[]): boolean {
  const { theme } = area;
  if (names.length >= area.height) return false;
  const columns = fleets.map((fleet): Span[][] => [
    [[fleet.heading, theme.strong]],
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

/** Round pips can be counted, where square ones run together into a bar. */
function pips({ damage }: FleetStatus, name: string, theme: Theme): Span[] {
  const pip = (state: Knowledge): Span => {
    if (state === 'sunk') return ['X', theme.dim];
    return state === 'hit' ? ['✸', theme.bad] : ['●', theme.good];
  };
  const rows = damage.filter((ship) => ship.name === name).map(({ states }) => states.map(pip));
  return rows.flatMap((ship, at) => (at > 0 ? [[' ', theme.text], ...ship] : ship));
}

function drawLengths(area: Surface, fleets: readonly FleetStatus[]): void {
  const height = Math.max(1, Math.floor(area.height / fleets.length));
  const indent = Math.max(...fleets.map((fleet) => fleet.heading.length)) + GAP;
  fleets.forEach((fleet, at) => {
    const lines = area.part(0, at * height, area.width, height);
    const list = lines.part(indent, 0);
    const { afloat } = fleet;
    const each = afloat.map(({ length }) => length).join(' ');
    const grouped = countByLength(afloat).map(({ length, count }) =>
      count > 1 ? `${length}(×${count})` : length,
    );
    const text = each.length <= list.width ? each : grouped.join(' ');
    lines.write(0, 0, fleet.heading, area.theme.strong);
    if (height > 1) list.paragraph(0, text, area.theme.good);
    else list.write(0, 0, text, area.theme.good);
  });
}
