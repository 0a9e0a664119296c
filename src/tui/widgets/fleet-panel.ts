import type { Game, GameObserver } from '../../domain/game';
import { countByLength, type Ship, type ShipClass } from '../../domain/ship';
import type { Side, Volley } from '../../domain/shot';
import type { Knowledge, TargetView } from '../../domain/target-view';
import type { PlayerNames } from '../../formats/player-names';
import { shortName } from '../../formats/game-text';
import { columnsOf } from '../../formats/text-width';
import { counted, percent } from '../../formats/words';
import { type Span, widthOf } from '../paint/style';
import { type Surface, wrap } from '../paint/surface';
import type { Theme } from '../paint/theme';
import { Harbour, type ShipDamage } from './harbour';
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
  readonly damage: readonly ShipDamage[];
}

const GAP = 2;
const ROOMY_COLUMN = 23;
/** A frame, and one line: the heading of a list, or the shooting over a harbour. */
const FRAME_AND_LINE = 3;
/** A longer name is cut short, where the lengths need its room. */
const LEAST_NAME = 'Enemy'.length;

/** The fleets, ship by ship where there is room, and otherwise as lengths afloat. */
export class FleetPanel implements GameObserver {
  private fleets: readonly FleetStatus[];

  constructor(
    private readonly game: Game,
    private readonly players: PlayerNames,
    fleets: readonly PanelFleet[],
  ) {
    this.fleets = fleets.map((fleet) => statusOf(fleet, game.viewOf(fleet.shooter)));
  }

  onVolley({ side }: Volley): void {
    this.fleets = this.fleets.map((fleet) =>
      fleet.shooter === side ? statusOf(fleet, this.game.viewOf(side)) : fleet,
    );
  }

  /** All the fleets in one panel. */
  draw(surface: Surface): void {
    const { fleets } = this;
    this.drawList(panelInside(surface, fleets.length > 1 ? 'Fleets' : 'Fleet'), fleets);
  }

  /** Each fleet in a panel of its own, under the shooting at it. */
  drawApart(surfaces: readonly Surface[]): void {
    this.fleets.forEach((fleet, at) => {
      const area = surfaces[at].framed(`${fleet.owner} ${fleet.tally} afloat`).padded();
      const harbour = Harbour.within(fleet.damage, area.width, area.height - 1);
      if (!harbour) return this.drawList(area, [fleet]);
      this.drawShooting(area, fleet);
      harbour.draw(area.part(0, 1));
    });
  }

  /** A lone fleet at the top of a column, as large as half of that allows. Returns the rest. */
  drawAbove(column: Surface): Surface {
    const { width, height } = column;
    const harbour = Harbour.within(this.fleets[0].damage, width - 4, height >> 1);
    const isRoomy = harbour && height >= ROOMY_COLUMN;
    const wanted = (isRoomy ? harbour.height : this.names.length) + FRAME_AND_LINE;
    const panel = column.part(0, 0, width, Math.min(wanted, height - FRAME_AND_LINE));
    if (isRoomy) this.drawApart([panel]);
    else this.draw(panel);
    return column.part(0, panel.height);
  }

  private get names(): string[] {
    return [...new Set(this.game.view.ships.map(({ name }) => name))];
  }

  private drawList(area: Surface, fleets: readonly FleetStatus[]): void {
    const { names } = this;
    // A single line goes to the last fleet, the enemy's.
    if (!drawShips(area, fleets, names)) return drawLengths(area, fleets.slice(-area.height));
    const top = area.height - fleets.length;
    if (top <= names.length) return;
    fleets.toReversed().forEach((fleet, at) => this.drawShooting(area.row(top + at), fleet));
  }

  /** A long name gives way to the figures. */
  private drawShooting(line: Surface, { shooter }: FleetStatus): void {
    const { shots, hits } = this.game.viewOf(shooter);
    const { camps } = line.theme;
    const figures = `: ${counted(shots.length, 'shot')}, ${counted(hits, 'hit')} (${percent(hits, shots.length)})`;
    const style = camps[shooter === this.players.home ? 'home' : 'away'];
    const name = line.part(0, 0, line.width - figures.length);
    line.write(name.write(0, 0, this.players.name(shooter), style), 0, figures);
  }
}

function statusOf(fleet: PanelFleet, known: TargetView): FleetStatus {
  const whole = (ships: readonly ShipClass[], state: Knowledge): ShipDamage[] =>
    ships.map(({ name, length }) => ({ name, states: new Array<Knowledge>(length).fill(state) }));
  const damage = fleet.ships?.map(({ name, squares }) => ({
    name,
    states: squares.map((square) => known.knowledge.at(square)),
  }));
  const longestFirst = (a: ShipDamage, b: ShipDamage): number => b.states.length - a.states.length;
  return {
    ...fleet,
    tally: `${known.afloat.length}/${known.ships.length}`,
    afloat: [...known.afloat],
    damage: (damage ?? [...whole(known.sunk, 'sunk'), ...whole(known.afloat, 'unknown')]).sort(
      longestFirst,
    ),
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
    return state === 'hit' ? ['◆', theme.bad] : ['●', theme.good];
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
