import { countByLength, type Ship, type ShipClass } from '../../domain/ship';
import type { Knowledge, TargetView } from '../../domain/target-view';
import { shortShipName } from '../../formats/game-text';
import { displayWidth } from '../../formats/text-width';
import { counted, percent } from '../../formats/words';
import { type Span, type Surface, styledTextWidth, wrapText } from '../paint/surface';
import type { HomeOrAway, Theme } from '../paint/theme';
import { SquareSize } from './board/grid-metrics';
import { painterFor } from './board/pixel-painter';

/** A fleet to show. If `ships` is omitted, as for the enemy, hits on ships afloat are not shown. */
export interface PanelFleet {
  readonly owner: string;
  readonly ships?: readonly Ship[];
  /** The side that fires at this fleet, and what that side knows of the fleet. */
  readonly shooter: { readonly name: string; readonly team: HomeOrAway };
  readonly known: TargetView;
}

const COLUMN_GAP = 2;
const MIN_HEIGHT_FOR_PICTURES = 23;
/** The rows that a panel needs besides its ships: two for the border, and one for a heading. */
const BORDER_AND_HEADING_ROWS = 3;
/** An owner's name may be cut to this length, to make room for the ships' lengths. */
const MIN_OWNER_NAME_WIDTH = 'Enemy'.length;

export function drawCombinedFleetPanel(surface: Surface, fleets: readonly PanelFleet[]): void {
  drawFleetsAsText(surface.drawPanelIfRoom(fleets.length > 1 ? 'Fleets' : 'Fleet'), fleets);
}

/** Draws a fleet in a panel of its own, headed by the count of shots and hits against it. */
export function drawFleet(surface: Surface, fleet: PanelFleet): void {
  const area = surface.drawPanel(`${fleet.owner} ${tallyOf(fleet)} afloat`);
  const gallery = layOutShipPictures(damageOf(fleet), area.width, area.height - 1);
  if (!gallery) return drawFleetsAsText(area, [fleet]);
  drawShotsAndHits(area, fleet);
  drawShipPictures(area.part(0, 1), gallery);
}

/** Draws a fleet in at most the top half of a column, and returns the rest of the column. */
export function drawFleetAbove(column: Surface, fleet: PanelFleet): Surface {
  const { width, height } = column;
  const gallery =
    height >= MIN_HEIGHT_FOR_PICTURES &&
    layOutShipPictures(damageOf(fleet), width - 4, height >> 1);
  const wanted = (gallery ? gallery.height : namesOf(fleet).length) + BORDER_AND_HEADING_ROWS;
  const panel = column.topRows(Math.min(wanted, height - BORDER_AND_HEADING_ROWS));
  if (gallery) drawFleet(panel, fleet);
  else drawCombinedFleetPanel(panel, [fleet]);
  return column.part(0, panel.height);
}

/** Shows the fleets ship by ship or, if there is no room, as the lengths of the ships afloat. */
function drawFleetsAsText(area: Surface, fleets: readonly PanelFleet[]): void {
  const names = namesOf(fleets[0]);
  const didFit = drawDamageTable(area, fleets, names);
  // If only one line fits, show the last fleet, which is the enemy's.
  if (!didFit) return drawAfloatLengths(area, fleets.slice(-area.height));
  const top = area.height - fleets.length;
  if (top <= names.length) return;
  fleets.toReversed().forEach((fleet, at) => drawShotsAndHits(area.row(top + at), fleet));
}

/** Draws the shooter's name, shots and hits. A long name is cut short to fit the figures. */
function drawShotsAndHits(line: Surface, { shooter, known: { shots, hits } }: PanelFleet): void {
  const accuracy = percent(hits, shots.length);
  const figures = `: ${counted(shots.length, 'shot')}, ${counted(hits, 'hit')} (${accuracy})`;
  const name = line.part(0, 0, line.width - figures.length);
  const end = name.write(0, 0, shooter.name, line.theme.sideStyles[shooter.team]);
  line.write(end, 0, figures);
}

function namesOf({ known }: PanelFleet): string[] {
  return [...new Set(known.ships.map(({ name }) => name))];
}

/** How many of the fleet's ships are afloat, as in "5/7". */
const tallyOf = ({ known }: PanelFleet): string => `${known.afloat.length}/${known.ships.length}`;

/** The state of every square of every ship, longest ship first. */
function damageOf({ ships, known }: PanelFleet): ShipDamage[] {
  const whole = (ships: readonly ShipClass[], state: Knowledge): ShipDamage[] =>
    ships.map(({ name, length }) => ({ name, states: new Array<Knowledge>(length).fill(state) }));
  const damage = ships
    ? ships.map(({ name, squares }) => ({
        name,
        states: squares.map((at) => known.knowledge.at(at)),
      }))
    : [...whole(known.sunk, 'sunk'), ...whole(known.afloat, 'unknown')];
  return damage.sort((a, b) => b.states.length - a.states.length);
}

/** Draws a row of dots for each kind of ship. Returns false, and draws nothing, if they do not fit. */
function drawDamageTable(area: Surface, fleets: readonly PanelFleet[], names: string[]): boolean {
  const { theme } = area;
  if (names.length >= area.height) return false;
  const damage = fleets.map(damageOf);
  const columns = fleets.map((fleet, at): Span[][] => [
    [[`${fleet.owner} ${tallyOf(fleet)}`, theme.strong]],
    ...names.map((name) => damageMarks(damage[at], name, theme)),
  ]);
  const widths = columns.map((rows) => Math.max(...rows.map(styledTextWidth)));
  const room = area.width - widths.reduce((sum, width) => sum + width + COLUMN_GAP, 0);
  const labels = names.map((name) => (name.length > room ? shortShipName(name) : name));
  const labelWidth = Math.max(...labels.map((label) => label.length));
  if (labelWidth > room) return false;

  labels.forEach((label, y) => area.write(0, y + 1, label, theme.dim));
  const gap = COLUMN_GAP + Math.min(COLUMN_GAP, Math.floor((room - labelWidth) / fleets.length));
  let x = labelWidth + gap;
  for (const [at, rows] of columns.entries()) {
    rows.forEach((spans, y) => area.writeStyled(x, y, spans));
    x += widths[at] + gap;
  }
  return true;
}

/**
 * One mark for each square of a ship. The marks are round, since square ones would run together
 * into a bar.
 */
function damageMarks(damage: readonly ShipDamage[], name: string, theme: Theme): Span[] {
  const markOf = (state: Knowledge): Span => {
    if (state === 'sunk') return ['X', theme.dim];
    return state === 'hit' ? ['◆', theme.bad] : ['●', theme.good];
  };
  const rows = damage.filter((ship) => ship.name === name).map(({ states }) => states.map(markOf));
  return rows.flatMap((ship, at) => (at > 0 ? [[' ', theme.text], ...ship] : ship));
}

function drawAfloatLengths(area: Surface, fleets: readonly PanelFleet[]): void {
  const { theme } = area;
  const height = Math.max(1, Math.floor(area.height / fleets.length));
  const widest = (text: (fleet: PanelFleet) => string): number =>
    Math.max(...fleets.map((fleet) => displayWidth(text(fleet))));
  const tallyWidth = widest(tallyOf) + 1 + COLUMN_GAP;
  const spare =
    area.width - tallyWidth - widest(({ known }) => grouped(known.afloat).join(' ')) / height;
  const nameWidth = Math.min(
    widest(({ owner }) => owner),
    Math.max(MIN_OWNER_NAME_WIDTH, Math.floor(spare)),
  );
  fleets.forEach((fleet, at) => {
    const lines = area.part(0, at * height, area.width, height);
    const list = lines.part(nameWidth + tallyWidth, 0);
    const x = lines.part(0, 0, nameWidth).write(0, 0, fleet.owner, theme.strong);
    lines.write(x + 1, 0, tallyOf(fleet), theme.strong);
    list.paragraph(0, lengthsTextToFit(fleet.known.afloat, list), theme.good);
  });
}

/** The ships' lengths with their counts, as in `4 3×2 2×3`. */
function grouped(ships: readonly ShipClass[]): string[] {
  return countByLength(ships).map(({ length, count }) => length + (count > 1 ? `×${count}` : ''));
}

/** The ships' lengths as text that fits the surface. Ships left out are counted, as in "+3". */
function lengthsTextToFit(ships: readonly ShipClass[], { width, height }: Surface): string {
  const kinds = countByLength(ships);
  const groups = grouped(ships);
  const fits = (text: string): boolean => wrapText(text, width).length <= height;
  let text = ships.map(({ length }) => length).join(' ');
  for (let shown = kinds.length; shown >= 0 && !fits(text); shown--) {
    const others = kinds.slice(shown).reduce((sum, { count }) => sum + count, 0);
    text = [...groups.slice(0, shown), ...(others > 0 ? [`+${others}`] : [])].join(' ');
  }
  return text;
}

/** A ship, with the state of each of its squares. */
interface ShipDamage {
  readonly name: string;
  readonly states: readonly Knowledge[];
}

/** Pictures of a fleet's ships, arranged in rows with each ship's name underneath. */
interface ShipPictureLayout {
  readonly rows: readonly ShipDamage[][];
  readonly size: SquareSize;
  readonly height: number;
}

/** The sizes of square to try, largest first. Squares two rows tall show a ship from the side. */
const SIZES = [new SquareSize(2), new SquareSize(1)];
const SHIP_GAP = 1;

/** Lays out the ships at the largest size that fits. Undefined if no size fits. */
function layOutShipPictures(
  ships: readonly ShipDamage[],
  width: number,
  height: number,
): ShipPictureLayout | undefined {
  return SIZES.filter((size) => ships.every((ship) => pictureRowWidth([ship], size) <= width))
    .map((size) => {
      const rows: ShipDamage[][] = [];
      for (const ship of ships) {
        const row = rows.find((placed) => pictureRowWidth([...placed, ship], size) <= width);
        if (row) row.push(ship);
        else rows.push([ship]);
      }
      return { rows, size, height: rows.length * (size.height + 1) };
    })
    .find((gallery) => gallery.height <= height);
}

function drawShipPictures(surface: Surface, { rows, size, height }: ShipPictureLayout): void {
  const { theme } = surface;
  const area = surface.centre(surface.width, height);
  const painter = painterFor(area, size);
  surface.fill(theme.style('text', 'sea'));
  rows.forEach((row, at) => {
    const y = at * (size.height + 1);
    const spare = area.width - pictureRowWidth(row, size);
    const spacing = Math.floor(spare / (row.length + 1));
    let x = (spare - spacing * (row.length - 1)) >> 1;
    for (const ship of row) {
      const { name, states } = ship;
      const label = area.part(x, y + size.height, pictureRowWidth([ship], size), 1);
      const bow = x + ((label.width - states.length * size.width) >> 1);
      states.forEach((state, index) => {
        const hull = { name, length: states.length, orientation: 'across', index } as const;
        const kind = state === 'hit' || state === 'sunk' ? state : 'ship';
        painter.paint(bow + index * size.width, y, { kind, hull }, false);
      });
      label.centred(0, [shortShipName(name), theme.style('splash', 'sea')]);
      x += label.width + SHIP_GAP + spacing;
    }
  });
}

function pictureRowWidth(row: readonly ShipDamage[], size: SquareSize): number {
  const shipWidth = ({ name, states }: ShipDamage): number =>
    Math.max(states.length * size.width, shortShipName(name).length);
  return row.reduce((sum, ship) => sum + shipWidth(ship) + SHIP_GAP, -SHIP_GAP);
}
