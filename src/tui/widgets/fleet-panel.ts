import type { Game, GameObserver } from '../../domain/game';
import { countByLength, type Ship, type ShipClass } from '../../domain/ship';
import { opponentOf, type Side, type Volley } from '../../domain/shot';
import type { Knowledge } from '../../domain/target-view';
import { shortName } from '../../formats/game-text';
import type { PlayerNames } from '../../formats/player-names';
import { columnsOf } from '../../formats/text-width';
import { counted, percent } from '../../formats/words';
import { type Span, type Surface, widthOf, wrap } from '../paint/surface';
import type { Theme } from '../paint/theme';
import { type ShipDamage, ShipGallery } from './ship-gallery';

/**
 * A fleet to show. The enemy's has no `ships`, so the panel cannot show which of its ships were
 * hit.
 */
interface PanelFleet {
  readonly owner: string;
  /** The side that fires at it. */
  readonly shooter: Side;
  readonly ships?: readonly Ship[];
}

interface FleetStatus extends PanelFleet {
  /** The ships afloat out of the whole fleet, as in `5/7`. */
  readonly tally: string;
  readonly afloat: readonly ShipClass[];
  readonly damage: readonly ShipDamage[];
}

const GAP = 2;
const ROOMY_COLUMN = 23;
/** The rows that a panel needs besides its ships: two for the frame, and one for a heading. */
const FRAME_AND_LINE = 3;
/** An owner's name may be cut to this length, to make room for the ships' lengths. */
const LEAST_NAME = 'Enemy'.length;

/**
 * Shows the fleets ship by ship or, if there is no room for that, as the lengths of the ships
 * afloat.
 */
export class FleetPanel implements GameObserver {
  private fleets: readonly FleetStatus[];

  constructor(
    private readonly game: Game,
    private readonly players: PlayerNames,
    fleets: readonly PanelFleet[],
  ) {
    this.fleets = fleets.map((fleet) => statusOf(fleet, game));
  }

  onVolley({ side }: Volley): void {
    this.fleets = this.fleets.map((fleet) =>
      fleet.shooter === side ? statusOf(fleet, this.game) : fleet,
    );
  }

  /** All the fleets in one panel. */
  draw(surface: Surface): void {
    const { fleets } = this;
    this.drawList(surface.panelIfRoom(fleets.length > 1 ? 'Fleets' : 'Fleet'), fleets);
  }

  /** Draws each fleet in a panel of its own, headed by the count of shots and hits against it. */
  drawApart(surfaces: readonly Surface[]): void {
    this.fleets.forEach((fleet, at) => {
      const area = surfaces[at].panel(`${fleet.owner} ${fleet.tally} afloat`);
      const gallery = ShipGallery.within(fleet.damage, area.width, area.height - 1);
      if (!gallery) return this.drawList(area, [fleet]);
      this.drawShooting(area, fleet);
      gallery.draw(area.part(0, 1));
    });
  }

  /** Draws a single fleet in at most the top half of a column, and returns the rest of the column. */
  drawAbove(column: Surface): Surface {
    const { width, height } = column;
    const gallery = ShipGallery.within(this.fleets[0].damage, width - 4, height >> 1);
    const isRoomy = gallery && height >= ROOMY_COLUMN;
    const wanted = (isRoomy ? gallery.height : this.names.length) + FRAME_AND_LINE;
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
    // If there is only one line, it shows the last fleet, which is the enemy's.
    if (!drawShips(area, fleets, names)) return drawLengths(area, fleets.slice(-area.height));
    const top = area.height - fleets.length;
    if (top <= names.length) return;
    fleets.toReversed().forEach((fleet, at) => this.drawShooting(area.row(top + at), fleet));
  }

  /** Draws the shooter's name, shots and hits. A long name is cut short to fit the figures. */
  private drawShooting(line: Surface, { shooter }: FleetStatus): void {
    const { shots, hits } = this.game.viewOf(shooter);
    const { camps } = line.theme;
    const figures = `: ${counted(shots.length, 'shot')}, ${counted(hits, 'hit')} (${percent(hits, shots.length)})`;
    const style = camps[shooter === this.players.home ? 'home' : 'away'];
    const name = line.part(0, 0, line.width - figures.length);
    line.write(name.write(0, 0, this.players.name(shooter), style), 0, figures);
  }
}

function statusOf(fleet: PanelFleet, game: Game): FleetStatus {
  const known = game.viewOf(fleet.shooter);
  const shown = fleet.ships && (game.fleetNow(opponentOf(fleet.shooter))?.ships ?? fleet.ships);
  const whole = (ships: readonly ShipClass[], state: Knowledge): ShipDamage[] =>
    ships.map(({ name, length }) => ({ name, states: new Array<Knowledge>(length).fill(state) }));
  const damage = shown?.map(({ name, squares }) => ({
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

/** Draws a row of dots for each kind of ship. Returns false, and draws nothing, if they do not fit. */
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

/**
 * One mark for each square of a ship. The marks are round, since square ones would run together
 * into a bar.
 */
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

/** The ships' lengths with their counts, as in `4 3×2 2×3`. */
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
