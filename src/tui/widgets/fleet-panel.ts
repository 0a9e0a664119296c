import type { Game, GameObserver } from '../../domain/game';
import { countByLength, type Ship, type ShipClass } from '../../domain/ship';
import type { Side, Volley } from '../../domain/shot';
import type { Knowledge, TargetView } from '../../domain/target-view';
import { shortName } from '../../formats/game-text';
import { columnsOf } from '../../formats/text-width';
import { widthOf, type Span } from '../paint/style';
import { wrap, type Surface } from '../paint/surface';
import type { Theme } from '../paint/theme';
import { panelInside } from './layouts';

/** One fleet as the panel may show it. The enemy's has no `ships`, so its hits cannot be placed. */
interface PanelFleet {
  readonly owner: string;
  /** The side that fires at it. */
  readonly shooter: Side;
  readonly ships?: readonly Ship[];
}

interface FleetStatus extends PanelFleet {
  /** As in `5/7`. */
  readonly tally: string;
  readonly afloat: readonly ShipClass[];
  /** Every ship, with the state of each of its squares. */
  readonly damage: readonly { readonly name: string; readonly states: readonly Knowledge[] }[];
}

const GAP = 2;
/** A longer name is cut short, where the lengths need its room. */
const LEAST_NAME = 'Enemy'.length;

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
    tally: `${known.afloat.length}/${known.ships.length}`,
    afloat: [...known.afloat],
    damage: damage ?? [...whole(known.sunk, 'sunk'), ...whole(known.afloat, 'unknown')],
  };
}

/** Returns false, having drawn nothing, if it does not fit. */
function drawShips(area: Surface, fleets: readonly FleetStatus[], names: string[]): boolean {
  const { theme } = area;
  if (names.length >= area.height) return false;
  const columns = fleets.map((fleet): Span[][] => [
    [[`${fleet.owner} ${fleet.tally}`, theme.strong]],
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
    return state === 'hit' ? ['☼', theme.bad] : ['●', theme.good];
  };
  const rows = damage.filter((ship) => ship.name === name).map(({ states }) => states.map(pip));
  return rows.flatMap((ship, at) => (at > 0 ? [[' ', theme.text], ...ship] : ship));
}

function drawLengths(area: Surface, fleets: readonly FleetStatus[]): void {
  const { theme } = area;
  const height = Math.max(1, Math.floor(area.height / fleets.length));
  const widest = (text: (fleet: FleetStatus) => string): number =>
    Math.max(...fleets.map((fleet) => columnsOf(text(fleet))));
  const tallyWidth = widest(({ tally }) => tally) + 1 + GAP;
  const spare =
    area.width - tallyWidth - widest(({ afloat }) => grouped(afloat).join(' ')) / height;
  const nameWidth = Math.min(
    widest(({ owner }) => owner),
    Math.max(LEAST_NAME, Math.floor(spare)),
  );
  fleets.forEach(({ owner, tally, afloat }, at) => {
    const lines = area.part(0, at * height, area.width, height);
    const list = lines.part(nameWidth + tallyWidth, 0);
    const x = lines.part(0, 0, nameWidth).write(0, 0, owner, theme.strong);
    lines.write(x + 1, 0, tally, theme.strong);
    list.paragraph(0, lengthsWithin(afloat, list), theme.good);
  });
}

/** `4 3×2 2×3` */
function grouped(ships: readonly ShipClass[]): string[] {
  return countByLength(ships).map(({ length, count }) => length + (count > 1 ? `×${count}` : ''));
}

/** Every ship is accounted for: those for which there is no room are counted, as in `+3`. */
function lengthsWithin(ships: readonly ShipClass[], { width, height }: Surface): string {
  const kinds = countByLength(ships);
  const groups = grouped(ships);
  const fits = (text: string): boolean => wrap(text, width).length <= height;
  let text = ships.map(({ length }) => length).join(' ');
  for (let shown = kinds.length; shown >= 0 && !fits(text); shown--) {
    const others = kinds.slice(shown).reduce((sum, { count }) => sum + count, 0);
    text = [...groups.slice(0, shown), ...(others > 0 ? [`+${others}`] : [])].join(' ');
  }
  return text;
}
