import { BoardSize } from '../../domain/board-size';
import type { Knowledge } from '../../domain/target-view';
import { shortName } from '../../formats/game-text';
import type { Surface } from '../paint/surface';
import { GridMetrics } from './board/grid-metrics';
import { PixelPainter } from './board/pixel-painter';
import { SquarePainter } from './board/square-painter';

/** A ship, with the state of each of its squares. */
export interface ShipDamage {
  readonly name: string;
  readonly states: readonly Knowledge[];
}

/** The sizes of square to try, largest first. Squares two rows tall show a ship from the side. */
const SCALES = [2, 1].map((tall) => new GridMetrics(new BoardSize(1), 2 * tall + 1, tall));
const GAP = 1;

/** A fleet's ships drawn in rows, each over its name. */
export class ShipGallery {
  private readonly rows: ShipDamage[][] = [];

  private constructor(
    ships: readonly ShipDamage[],
    private readonly metrics: GridMetrics,
    width: number,
  ) {
    for (const ship of ships) {
      const row = this.rows.find((placed) => this.widthOf([...placed, ship]) <= width);
      if (row) row.push(ship);
      else this.rows.push([ship]);
    }
  }

  /** Lays out the ships at the largest size that fits. Undefined if no size fits. */
  static within(
    ships: readonly ShipDamage[],
    width: number,
    height: number,
  ): ShipGallery | undefined {
    return SCALES.map((metrics) => new ShipGallery(ships, metrics, width)).find(
      (gallery) =>
        gallery.height <= height && gallery.rows.every((row) => gallery.widthOf(row) <= width),
    );
  }

  get height(): number {
    return this.rows.length * (this.metrics.squareHeight + 1);
  }

  draw(surface: Surface): void {
    const { theme } = surface;
    const { metrics, rows } = this;
    const { squareWidth, squareHeight } = metrics;
    const area = surface.centre(surface.width, this.height);
    const hasPixels = squareHeight > 1 && theme.hasColour && !theme.isAscii;
    const painter = new (hasPixels ? PixelPainter : SquarePainter)(area, metrics);
    surface.fill(theme.style('text', 'sea'));
    rows.forEach((row, at) => {
      const y = at * (squareHeight + 1);
      const spare = Math.floor((area.width - this.widthOf(row)) / (row.length + 1));
      let x = (area.width - this.widthOf(row) - spare * (row.length - 1)) >> 1;
      for (const ship of row) {
        const { name, states } = ship;
        const { length } = states;
        const label = area.part(x, y + squareHeight, this.widthOf([ship]), 1);
        const bow = x + ((label.width - length * squareWidth) >> 1);
        states.forEach((state, index) => {
          const hull = { name, length, orientation: 'across', index } as const;
          const kind = state === 'hit' || state === 'sunk' ? state : 'ship';
          painter.paint(bow + index * squareWidth, y, { kind, hull }, false);
        });
        label.centred(0, [shortName(name), theme.style('splash', 'sea')]);
        x += label.width + GAP + spare;
      }
    });
  }

  private widthOf(row: readonly ShipDamage[]): number {
    const shipWidth = ({ name, states }: ShipDamage): number =>
      Math.max(states.length * this.metrics.squareWidth, shortName(name).length);
    return row.reduce((sum, ship) => sum + shipWidth(ship) + GAP, -GAP);
  }
}
