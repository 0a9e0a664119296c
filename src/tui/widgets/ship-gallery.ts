import type { Knowledge } from '../../domain/target-view';
import { shortName } from '../../formats/game-text';
import type { Surface } from '../paint/surface';
import { SquareSize } from './board/grid-metrics';
import { painterFor } from './board/pixel-painter';

/** A ship, with the state of each of its squares. */
export interface ShipDamage {
  readonly name: string;
  readonly states: readonly Knowledge[];
}

/** A fleet's ships laid out in rows, each over its name. */
interface Gallery {
  readonly rows: readonly ShipDamage[][];
  readonly size: SquareSize;
  readonly height: number;
}

/** The sizes of square to try, largest first. Squares two rows tall show a ship from the side. */
const SIZES = [new SquareSize(2), new SquareSize(1)];
const GAP = 1;

/** Lays out the ships at the largest size that fits. Undefined if no size fits. */
export function galleryOf(
  ships: readonly ShipDamage[],
  width: number,
  height: number,
): Gallery | undefined {
  return SIZES.filter((size) => ships.every((ship) => widthOf([ship], size) <= width))
    .map((size) => {
      const rows: ShipDamage[][] = [];
      for (const ship of ships) {
        const row = rows.find((placed) => widthOf([...placed, ship], size) <= width);
        if (row) row.push(ship);
        else rows.push([ship]);
      }
      return { rows, size, height: rows.length * (size.height + 1) };
    })
    .find((gallery) => gallery.height <= height);
}

export function drawGallery(surface: Surface, { rows, size, height }: Gallery): void {
  const { theme } = surface;
  const area = surface.centre(surface.width, height);
  const painter = painterFor(area, size);
  surface.fill(theme.style('text', 'sea'));
  rows.forEach((row, at) => {
    const y = at * (size.height + 1);
    const spare = area.width - widthOf(row, size);
    const spacing = Math.floor(spare / (row.length + 1));
    let x = (spare - spacing * (row.length - 1)) >> 1;
    for (const ship of row) {
      const { name, states } = ship;
      const label = area.part(x, y + size.height, widthOf([ship], size), 1);
      const bow = x + ((label.width - states.length * size.width) >> 1);
      states.forEach((state, index) => {
        const hull = { name, length: states.length, orientation: 'across', index } as const;
        const kind = state === 'hit' || state === 'sunk' ? state : 'ship';
        painter.paint(bow + index * size.width, y, { kind, hull }, false);
      });
      label.centred(0, [shortName(name), theme.style('splash', 'sea')]);
      x += label.width + GAP + spacing;
    }
  });
}

function widthOf(row: readonly ShipDamage[], size: SquareSize): number {
  const shipWidth = ({ name, states }: ShipDamage): number =>
    Math.max(states.length * size.width, shortName(name).length);
  return row.reduce((sum, ship) => sum + shipWidth(ship) + GAP, -GAP);
}
