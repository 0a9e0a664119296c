import type { BoardSize } from '../../../domain/board-size';
import { type Direction, DOWN, LEFT, RIGHT, type Square, UP } from '../../../domain/square';
import { longestSquareNameLength, rowLabel, squareName } from '../../../formats/square-text';
import { SUNK_LETTERING } from '../../art/effects';
import type { ArrowKey } from '../../keymap';
import type { Surface } from '../../paint/surface';
import type { Style } from '../../paint/theme';
import { ROW_COUNT_WIDTH, GridMetrics, type SquareSize } from './grid-metrics';
import { painterFor } from './pixel-painter';
import { type Highlight, type SquareLook, type LookBySquare, withHighlights } from './square-look';
import { Viewport } from './viewport';

/** On a board with fewer screen rows than this, the "sunk" banner is a single line. */
const MIN_ROWS_FOR_LARGE_BANNER = 20;

/** One frame of a shot's explosion or splash. */
export interface ShotEffect {
  readonly square: Square;
  readonly frame: number;
  readonly isHit: boolean;
}

/** The number at the end of a puzzle's row or column. `sign` is drawn after it if there is room. */
export interface PuzzleCount {
  readonly text: string;
  readonly sign: string;
  readonly style: Style;
  readonly onClick?: () => void;
}

type Counts = Readonly<Record<'rows' | 'columns', readonly PuzzleCount[]>>;

type MarkerPainter = (x: number, y: number, look: SquareLook) => void;

/** Everything that a grid needs in order to draw one frame. */
export interface GridDrawOptions {
  readonly title: string;
  /** A few words written on the bottom border. */
  readonly note?: string;
  readonly looks: LookBySquare;
  /** An active grid has a bright border. */
  readonly isActive?: boolean;
  readonly showsCursor?: boolean;
  /** The squares to mark as the latest shots. */
  readonly latest?: readonly Square[];
  /** The square that would have been the best to fire at. */
  readonly bestSquare?: Square;
  /** The square that the enemy will fire at next. */
  readonly nextEnemyShot?: Square;
  readonly lit?: readonly Highlight[];
  readonly shotEffects?: readonly ShotEffect[];
  /** The numbers to draw beside each row and below each column. */
  readonly counts?: Counts;
  /** The name of the ship just sunk, for a banner that is placed away from the cursor. */
  readonly sunk?: string;
  /** Called once a click has moved the cursor. */
  readonly onClick?: () => void;
  readonly onRightClick?: () => void;
  /** If given, the cursor follows the mouse, and this runs after each movement or release. */
  readonly onPointer?: (motion: 'move' | 'release') => void;
}

/** Draws a board with labels and a cursor, and scrolls if need be. Contains no game rules. */
export class GridWidget {
  private cursorSquare: Square = { row: 0, column: 0 };
  private readonly rows: Viewport;
  private readonly columns: Viewport;

  constructor(readonly size: BoardSize) {
    this.rows = new Viewport(size.rows);
    this.columns = new Viewport(size.columns);
  }

  get cursor(): Square {
    return this.cursorSquare;
  }

  /** Appends the cursor's square to a title, padded so that the title's width never changes. */
  titleWithCursor(name: string): string {
    return `${name} ─ ${squareName(this.cursorSquare).padEnd(longestSquareNameLength(this.size))}`;
  }

  /** Moves the cursor, and scrolls the board to keep it in view. */
  moveTo(square: Square): void {
    this.cursorSquare = square;
    this.rows.indexToKeepVisible = square.row;
    this.columns.indexToKeepVisible = square.column;
  }

  /** Moves the cursor one square, and wraps round at the edges of the board. */
  moveCursor(direction: Direction): void {
    const { rows, columns } = this.size;
    this.moveTo({
      row: (this.cursorSquare.row + direction.rows + rows) % rows,
      column: (this.cursorSquare.column + direction.columns + columns) % columns,
    });
  }

  /** Scrolls without moving the cursor, for a grid that shows no cursor. */
  scroll(direction: Direction): void {
    this.rows.scroll(direction.rows);
    this.columns.scroll(direction.columns);
  }

  draw(surface: Surface, scene: GridDrawOptions): void {
    const { counts } = scene;
    const metrics = GridMetrics.within(this.size, surface.width, surface.height, Boolean(counts));
    const { square, labelWidth, headerRows } = metrics;
    const { rows, columns } = this;
    rows.fitToCells(surface.height - metrics.extraHeight, square.height);
    columns.fitToCells(surface.width - metrics.extraWidth, square.width);

    const area = surface
      .framed(scene.title, scene.isActive)
      .centre(
        columns.lengthInCells + metrics.extraWidth - 2,
        rows.lengthInCells + metrics.extraHeight - 2,
      );
    this.drawLabels(area, metrics, scene.showsCursor ? this.cursorSquare : undefined);
    this.drawSquares(area.part(labelWidth - 1, headerRows), square, scene);
    const squares = area.part(labelWidth, headerRows, columns.lengthInCells, rows.lengthInCells);
    if (counts) this.drawCounts(area.part(labelWidth, headerRows), square, counts);
    this.drawScrollPosition(surface);
    if (scene.note) surface.centred(surface.height - 1, [` ${scene.note} `, surface.theme.accent]);
    const isCursorHigh = this.cursorSquare.row - rows.firstVisible < rows.visibleCount / 2;
    if (scene.sunk) drawSunkBanner(squares, surface.bottom(1).padded(), scene.sunk, isCursorHigh);

    const { onClick, onRightClick, onPointer } = scene;
    if (!onClick) return;
    // Move the cursor without scrolling, so that a second click lands on the same square.
    const pointAt = (x: number, y: number, then: () => void): void => {
      this.cursorSquare = { row: rows.indexAt(y), column: columns.indexAt(x) };
      then();
    };
    squares.onClick(
      (x, y) => pointAt(x, y, onClick),
      (x, y, motion) => {
        if (motion === 'right' && onRightClick) pointAt(x, y, onRightClick);
        if (motion !== 'right' && onPointer) pointAt(x, y, () => onPointer(motion));
      },
    );
  }

  private drawLabels(area: Surface, metrics: GridMetrics, cursor: Square | undefined): void {
    const { square, labelWidth, headerRows } = metrics;
    const { dim, accent } = area.theme;
    this.rows.each((row, y) => {
      const label = rowLabel(row).padStart(labelWidth - 1);
      area.write(0, headerRows + y + square.middle.y, label, row === cursor?.row ? accent : dim);
    });
    this.columns.each((column, left) => {
      const [tens, units] = String(column + 1).padStart(2);
      const x = labelWidth + left + square.middle.x;
      const style = column === cursor?.column ? accent : dim;
      if (tens !== ' ') area.put(headerRows > 1 ? x : x - 1, 0, tens, style);
      area.put(x, headerRows - 1, units, style);
    });
  }

  private drawCounts(area: Surface, { width, height, middle }: SquareSize, counts: Counts): void {
    const { rows, columns } = this;
    const draw = (place: Surface, x: number, y: number, count: PuzzleCount): void => {
      const end = place.write(x + 1 - count.text.length, y, count.text, count.style);
      place.put(end, y, count.sign, count.style);
      if (count.onClick) place.onClick(count.onClick);
    };
    const beside = area.part(columns.lengthInCells + 1, 0, ROW_COUNT_WIDTH);
    const below = area.row(rows.lengthInCells);
    rows.each((at, y) => draw(beside.part(0, y).topRows(height), 1, middle.y, counts.rows[at]));
    columns.each((at, x) => draw(below.part(x, 0, width), middle.x, 0, counts.columns[at]));
  }

  /** The surface has a spare column on each side of the squares. */
  private drawSquares(surface: Surface, size: SquareSize, scene: GridDrawOptions): void {
    const { rows, columns } = this;
    const looks = scene.lit ? withHighlights(scene.looks, this.size, scene.lit) : scene.looks;
    const painter = painterFor(surface, size);
    rows.each((row, y) => {
      columns.each((column, x) => {
        painter.paint(1 + x, y, looks({ row, column }), (row + column) % 2 === 1);
      });
    });
    const ifInView = (at: Square | undefined, paint: MarkerPainter): void => {
      if (!at) return;
      const x = columns.startCellOf(at.column);
      const y = rows.startCellOf(at.row);
      if (x !== undefined && y !== undefined) paint(1 + x, y, looks(at));
    };
    for (const at of scene.latest ?? []) ifInView(at, (x, y, look) => painter.latest(x, y, look));
    if (scene.showsCursor) ifInView(this.cursorSquare, (x, y, look) => painter.cursor(x, y, look));
    ifInView(scene.bestSquare, (x, y, look) => painter.markBestSquare(x, y, look));
    ifInView(scene.nextEnemyShot, (x, y, look) => painter.markNextEnemyShot(x, y, look));
    for (const { square, frame, isHit } of scene.shotEffects ?? []) {
      ifInView(square, (x, y) => painter.paintShotEffect(x, y, frame, isHit));
    }
  }

  /** If the board scrolls, writes the range of visible rows and columns on the border. */
  private drawScrollPosition(surface: Surface): void {
    const { rows, columns } = this;
    const { theme, width, height } = surface;
    const signs = [
      { viewport: rows, text: rows.visibleRangeText(rowLabel, '▲▼') },
      { viewport: columns, text: columns.visibleRangeText((column) => String(column + 1), '◄►') },
    ].filter(({ text }) => text);
    let x = (width - signs.reduce((sum, { text }) => sum + text.length + 2, 0)) >> 1;
    for (const { viewport, text } of signs) {
      const sign = surface.part(x, height - 1, text.length + 2, 1);
      x += sign.write(0, 0, ` ${text} `, theme.dim);
      // In a range such as "C-P", a click left of the dash scrolls back, and any other forward.
      sign.onClick((at) => viewport.scrollHalfPage(at <= text.indexOf('-') ? -1 : 1));
    }
    for (const y of rows.scrollThumbCells(height - 2)) {
      surface.put(width - 1, y + 1, '┃', theme.accent);
    }
  }
}

export function arrowActions(move: (direction: Direction) => void): Record<ArrowKey, () => void> {
  return {
    up: () => move(UP),
    down: () => move(DOWN),
    left: () => move(LEFT),
    right: () => move(RIGHT),
  };
}

/** Draws the "sunk" banner over half of a large board, or else on the bottom border. */
function drawSunkBanner(board: Surface, foot: Surface, ships: string, isLow: boolean): void {
  const { theme, width, height } = board;
  const name = ships.toUpperCase();
  if (height < MIN_ROWS_FOR_LARGE_BANNER || width <= SUNK_LETTERING[0].length || theme.isAscii) {
    const line = `◆ ${name} SUNK ◆`;
    return foot.drawBanner([line.length <= foot.width ? line : 'SUNK'], theme.alarm);
  }
  const lines = ['', ...SUNK_LETTERING, `◆ ${name} ◆`];
  const margin = height >> 3;
  const top = isLow ? height - margin - lines.length : margin;
  board.part(0, top, width, lines.length).drawBanner(lines, theme.alarm);
}
