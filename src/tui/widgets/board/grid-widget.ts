import type { BoardSize } from '../../../domain/board-size';
import { type Direction, DOWN, LEFT, RIGHT, type Square, UP } from '../../../domain/square';
import { longestSquareName, rowLabel, squareName } from '../../../formats/square-text';
import { SUNK } from '../../art/effects';
import type { Surface } from '../../paint/surface';
import type { Style } from '../../paint/theme';
import { COUNT_WIDTH, GridMetrics } from './grid-metrics';
import { PixelPainter } from './pixel-painter';
import { type Highlight, type SquareLooks, withHighlights } from './square-look';
import { SquarePainter } from './square-painter';
import { Viewport } from './viewport';

const LETTER_ROWS = Math.ceil(SUNK.length / 2);
/** On a board with fewer screen rows than this, the "sunk" banner is a single line. */
const LARGE_BOARD = 20;

/** One frame of a shot's explosion or splash. */
export interface Burst {
  readonly square: Square;
  readonly frame: number;
  readonly isHit: boolean;
}

/** A puzzle's number at the end of a row or a column. Its `sign` follows it if there is room. */
export interface Count {
  readonly text: string;
  readonly sign: string;
  readonly style: Style;
  readonly onClick?: () => void;
}

export interface GridScene {
  readonly title: string;
  /** A few words on the foot of the frame. */
  readonly note?: string;
  readonly looks: SquareLooks;
  /** An active grid has a bright frame. */
  readonly isActive?: boolean;
  readonly showsCursor?: boolean;
  /** Squares that stand out as the latest shots. */
  readonly latest?: readonly Square[];
  /** The square that would have been the best to fire at. */
  readonly best?: Square;
  /** The square that the enemy will fire at next. */
  readonly threat?: Square;
  readonly lit?: readonly Highlight[];
  readonly bursts?: readonly Burst[];
  /** The numbers to draw beside each row and below each column. */
  readonly counts?: Readonly<Record<'rows' | 'columns', readonly Count[]>>;
  /** The name of what has just sunk. It is shown on a banner, away from the cursor. */
  readonly sunk?: string;
  /** Called once a click has moved the cursor. */
  readonly onClick?: () => void;
  readonly onRightClick?: () => void;
  /** If this is given, the cursor follows the mouse. It is called after each movement and release. */
  readonly onPointer?: (motion: 'move' | 'release') => void;
}

/** A board with labels and a cursor, which scrolls when it must. It knows no rules. */
export class GridWidget {
  private square: Square = { row: 0, column: 0 };
  private readonly rows: Viewport;
  private readonly columns: Viewport;

  constructor(readonly size: BoardSize) {
    this.rows = new Viewport(size.rows);
    this.columns = new Viewport(size.columns);
  }

  get cursor(): Square {
    return this.square;
  }

  /** A title that names the cursor's square, and keeps its width as the cursor moves. */
  titled(name: string): string {
    return `${name} ─ ${squareName(this.square).padEnd(longestSquareName(this.size))}`;
  }

  /** Moves the cursor, and scrolls the board to keep it in view. */
  moveTo(square: Square): void {
    this.square = square;
    this.rows.focus = square.row;
    this.columns.focus = square.column;
  }

  /** Moves the cursor one square, and wraps round at the edges of the board. */
  move(direction: Direction): void {
    const { rows, columns } = this.size;
    this.moveTo({
      row: (this.square.row + direction.rows + rows) % rows,
      column: (this.square.column + direction.columns + columns) % columns,
    });
  }

  /** Moves the view itself, for a grid that shows no cursor. */
  scroll(direction: Direction): void {
    this.rows.scroll(direction.rows);
    this.columns.scroll(direction.columns);
  }

  draw(surface: Surface, scene: GridScene): void {
    const { counts } = scene;
    const metrics = GridMetrics.within(this.size, surface.width, surface.height, Boolean(counts));
    const { squareWidth, squareHeight, labelWidth, headerRows } = metrics;
    const { rows, columns } = this;
    rows.fit(Math.floor((surface.height - metrics.extraHeight) / squareHeight));
    columns.fit(Math.floor((surface.width - metrics.extraWidth) / squareWidth));

    const [width, height] = [columns.shown * squareWidth, rows.shown * squareHeight];
    const area = surface
      .framed(scene.title, scene.isActive)
      .centre(width + metrics.extraWidth - 2, height + metrics.extraHeight - 2);
    this.drawLabels(area, metrics, scene.showsCursor ? this.square : undefined);
    this.drawSquares(area.part(labelWidth - 1, headerRows), metrics, scene);
    const squares = area.part(labelWidth, headerRows, width, height);
    if (counts) this.drawCounts(area.part(labelWidth, headerRows), metrics, counts);
    this.drawScrollPosition(surface);
    if (scene.note) surface.centred(surface.height - 1, [` ${scene.note} `, surface.theme.accent]);
    if (scene.sunk) {
      const foot = surface.part(1, surface.height - 1, surface.width - 2, 1);
      drawBanner(squares, foot, scene.sunk, this.square.row - rows.first < rows.shown / 2);
    }
    const { onClick, onRightClick, onPointer } = scene;
    if (!onClick) return;
    // The view stays put, so that a second click lands on the same square.
    const pointAt = (x: number, y: number): void => {
      this.square = {
        row: rows.first + Math.floor(y / squareHeight),
        column: columns.first + Math.floor(x / squareWidth),
      };
    };
    squares.onClick(
      (x, y) => {
        pointAt(x, y);
        onClick();
      },
      (x, y, motion) => {
        if (motion === 'right' ? onRightClick : onPointer) pointAt(x, y);
        if (motion === 'right') onRightClick?.();
        else onPointer?.(motion);
      },
    );
  }

  private drawLabels(area: Surface, metrics: GridMetrics, lit: Square | undefined): void {
    const { squareWidth, squareHeight, labelWidth, headerRows, middle } = metrics;
    const { dim, accent } = area.theme;
    for (let at = 0; at < this.rows.shown; at++) {
      const label = rowLabel(this.rows.first + at).padStart(labelWidth - 1);
      const style = this.rows.first + at === lit?.row ? accent : dim;
      area.write(0, headerRows + at * squareHeight + middle.y, label, style);
    }
    for (let at = 0; at < this.columns.shown; at++) {
      const [tens, units] = String(this.columns.first + at + 1).padStart(2);
      const x = labelWidth + at * squareWidth + middle.x;
      const style = this.columns.first + at === lit?.column ? accent : dim;
      if (tens !== ' ') area.put(headerRows > 1 ? x : x - 1, 0, tens, style);
      area.put(x, headerRows - 1, units, style);
    }
  }

  private drawCounts(
    area: Surface,
    metrics: GridMetrics,
    counts: Required<GridScene>['counts'],
  ): void {
    const { rows, columns } = this;
    const { squareWidth, squareHeight, middle } = metrics;
    const draw = (place: Surface, x: number, y: number, count: Count): void => {
      const end = place.write(x + 1 - count.text.length, y, count.text, count.style);
      place.put(end, y, count.sign, count.style);
      if (count.onClick) place.onClick(count.onClick);
    };
    const [beside, below] = [columns.shown * squareWidth + 1, rows.shown * squareHeight];
    for (let at = 0; at < rows.shown; at++) {
      const place = area.part(beside, at * squareHeight, COUNT_WIDTH, squareHeight);
      draw(place, 1, middle.y, counts.rows[rows.first + at]);
    }
    for (let at = 0; at < columns.shown; at++) {
      const place = area.part(at * squareWidth, below, squareWidth, 1);
      draw(place, middle.x, 0, counts.columns[columns.first + at]);
    }
  }

  /** The surface has a spare column on each side of the squares. */
  private drawSquares(surface: Surface, metrics: GridMetrics, scene: GridScene): void {
    const { rows, columns } = this;
    const { lit, latest = [], best, bursts = [], showsCursor } = scene;
    const looks = lit ? withHighlights(scene.looks, this.size, lit) : scene.looks;
    const { hasColour, isAscii } = surface.theme;
    const hasPixels = metrics.squareHeight > 1 && hasColour && !isAscii;
    const painter = new (hasPixels ? PixelPainter : SquarePainter)(surface, metrics);
    const left = (column: number): number => 1 + (column - columns.first) * metrics.squareWidth;
    const top = (row: number): number => (row - rows.first) * metrics.squareHeight;
    for (let row = rows.first; rows.includes(row); row++) {
      for (let column = columns.first; columns.includes(column); column++) {
        painter.paint(left(column), top(row), looks({ row, column }), (row + column) % 2 === 1);
      }
    }
    const each = (
      squares: readonly Square[],
      paint: (x: number, y: number, at: Square) => void,
    ): void => {
      for (const square of squares) {
        const { row, column } = square;
        if (rows.includes(row) && columns.includes(column)) paint(left(column), top(row), square);
      }
    };
    each(latest, (x, y, at) => painter.latest(x, y, looks(at)));
    if (showsCursor) each([this.square], (x, y, at) => painter.cursor(x, y, looks(at)));
    if (best) each([best], (x, y, at) => painter.best(x, y, looks(at)));
    if (scene.threat) each([scene.threat], (x, y, at) => painter.threat(x, y, looks(at)));
    for (const { square, frame, isHit } of bursts) {
      each([square], (x, y) => painter.burst(x, y, frame, isHit));
    }
  }

  /** If the board scrolls, writes on its frame which rows and columns are in view. */
  private drawScrollPosition(surface: Surface): void {
    const { rows, columns } = this;
    const { theme, width, height } = surface;
    const signs = [
      { viewport: rows, text: rows.describe(rowLabel, '▲▼') },
      { viewport: columns, text: columns.describe((column) => String(column + 1), '◄►') },
    ].filter(({ text }) => text);
    let x = (width - signs.reduce((sum, { text }) => sum + text.length + 2, 0)) >> 1;
    for (const { viewport, text } of signs) {
      const sign = surface.part(x, height - 1, text.length + 2, 1);
      x += sign.write(0, 0, ` ${text} `, theme.dim);
      // A click on the first half of the range goes back, and one anywhere after it goes on.
      sign.onClick((at) => viewport.page(at <= text.indexOf('-') ? -1 : 1));
    }
    for (const y of rows.thumb(height - 2)) surface.put(width - 1, y + 1, '┃', theme.accent);
  }
}

type Arrow = 'up' | 'down' | 'left' | 'right';

export function arrowActions(move: (direction: Direction) => void): Record<Arrow, () => void> {
  return {
    up: () => move(UP),
    down: () => move(DOWN),
    left: () => move(LEFT),
    right: () => move(RIGHT),
  };
}

/** A ribbon that names what has sunk: across one half of a large board, or on the frame's foot. */
function drawBanner(board: Surface, foot: Surface, ships: string, isLow: boolean): void {
  const { theme, width } = board;
  const isLarge = board.height >= LARGE_BOARD && width > SUNK[0].length && !theme.isAscii;
  const height = LETTER_ROWS + 2;
  const margin = board.height >> 3;
  const top = isLow ? board.height - margin - height : margin;
  const ribbon = isLarge ? board.part(0, top, width, height) : foot;
  ribbon.fill(theme.alarm);
  const name = ships.toUpperCase();
  const line = `◆ ${name} SUNK ◆`;
  if (!isLarge) return ribbon.centred(0, [line.length <= foot.width ? line : 'SUNK', theme.alarm]);
  ribbon.centred(height - 1, [`◆ ${name} ◆`, theme.alarm]);
  const left = (width - SUNK[0].length) >> 1;
  const isInked = (x: number, y: number): number => Number(y >= 0 && SUNK.at(y)?.[x] === 'Y');
  for (let y = 0; y <= LETTER_ROWS; y++) {
    for (let x = 0; x < SUNK[0].length; x++) {
      const halves = isInked(x, 2 * y - 2) + 2 * isInked(x, 2 * y - 1);
      ribbon.put(left + x, y, ' ▀▄█'[halves], theme.alarm);
    }
  }
}
