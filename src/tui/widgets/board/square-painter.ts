import { KNOWLEDGE_MARKS } from '../../../formats/board-picture';
import { chanceText, wholePercent } from '../../../formats/words';
import type { Role } from '../../paint/palettes';
import type { Style } from '../../paint/style';
import type { Surface } from '../../paint/surface';
import type { GridMetrics } from './grid-metrics';
import { paintHull } from './hull-painter';
import type { SquareKind, SquareLook } from './square-look';

interface Art {
  readonly glyph: string;
  readonly ascii: string;
  readonly ink: Role;
  /** The colour of the hull or, where there is none, of the whole square. Otherwise it is sea. */
  readonly body?: Role;
}

const ART: Readonly<Record<SquareKind, Art>> = {
  unknown: { glyph: '~', ascii: KNOWLEDGE_MARKS.unknown, ink: 'wave' },
  clear: { glyph: '·', ascii: KNOWLEDGE_MARKS.clear, ink: 'calmMark', body: 'calm' },
  miss: { glyph: '○', ascii: KNOWLEDGE_MARKS.miss, ink: 'splash', body: 'calm' },
  hit: { glyph: '✸', ascii: KNOWLEDGE_MARKS.hit, ink: 'flame', body: 'fire' },
  sunk: { glyph: 'X', ascii: KNOWLEDGE_MARKS.sunk, ink: 'ember', body: 'wreck' },
  ship: { glyph: '■', ascii: '#', ink: 'deck', body: 'hull' },
  legal: { glyph: '●', ascii: '@', ink: 'ink', body: 'legal' },
  illegal: { glyph: '!', ascii: '!', ink: 'flame', body: 'fire' },
  marked: { glyph: '+', ascii: '+', ink: 'ink', body: 'legal' },
};

export const HEAT_ROLES: readonly Role[] = ['heat1', 'heat2', 'heat3', 'heat4', 'heat5'];
const COOL_HEATS = 2;

/** Sparks, by how far the explosion has got. */
const BLAST = ['#*#', '*+*', '.:.'];
export const BLAST_FRAMES = BLAST.length;

/** Draws single squares of a board at the given corner. */
export class SquarePainter {
  constructor(
    private readonly surface: Surface,
    private readonly metrics: GridMetrics,
  ) {}

  /** `isOdd` alternates like a chessboard's squares, to keep rows and columns easy to follow. */
  paint(x: number, y: number, look: SquareLook, isOdd: boolean): void {
    const { theme } = this.surface;
    const { ink, body } = coloursOf(look);
    const sea = isOdd ? 'swell' : 'sea';
    const style = look.kind === 'hit' ? theme.bold(ink, body) : theme.style(ink, body ?? sea);
    const square = this.area(x, y);
    if (look.hull && body && !theme.isAscii) {
      paintHull(square, look.hull, {
        hull: body,
        deck: ink,
        sea: look.kind === 'sunk' ? 'calm' : sea,
      });
    } else square.fill(style);
    this.writeGlyph(x, y, look, style);
  }

  cursor(x: number, y: number, look: SquareLook): void {
    const { selected } = this.surface.theme;
    this.area(x, y).fill(selected);
    this.bracket(x, y, look, '[]', selected);
    this.writeGlyph(x, y, look, selected);
  }

  latest(x: number, y: number, look: SquareLook): void {
    const style = this.surface.theme.bold(
      look.kind === 'miss' ? 'accent' : 'flame',
      coloursOf(look).body,
    );
    this.bracket(x, y, look, '()', style);
  }

  /** The arrows bring their own background, so that they show on every heat. */
  best(x: number, y: number, look: SquareLook): void {
    this.bracket(x, y, look, '►◄', this.surface.theme.alarm);
  }

  /** One frame of an explosion, which spills over the squares on either side. */
  blast(x: number, y: number, frame: number): void {
    const { theme } = this.surface;
    const { squareWidth, squareHeight, middle } = this.metrics;
    const style = frame === 0 ? theme.bold('fire', 'flame') : theme.bold('flame', 'fire');
    const sparks = BLAST[frame];
    for (let down = 0; down < squareHeight; down++) {
      for (let across = -frame; across < squareWidth + frame; across++) {
        if (down === middle.y && across === middle.x) continue;
        const spark = sparks[Math.abs(across + down) % sparks.length];
        this.surface.put(x + across, y + down, spark, style);
      }
    }
  }

  private area(x: number, y: number): Surface {
    return this.surface.part(x, y, this.metrics.squareWidth, this.metrics.squareHeight);
  }

  private glyphOf({ kind, odds }: SquareLook): string {
    if (!odds) return this.surface.theme.isAscii ? ART[kind].ascii : ART[kind].glyph;
    const { squareWidth } = this.metrics;
    if (squareWidth < 3) return String(1 + Math.round(odds.heat * 8));
    return squareWidth > 5 && chanceText(odds.chance) === '100%'
      ? '100'
      : String(wholePercent(odds.chance));
  }

  private writeGlyph(x: number, y: number, look: SquareLook, style: Style): void {
    const { middle } = this.metrics;
    const glyph = this.glyphOf(look);
    for (let at = 0; at < glyph.length; at++) {
      this.surface.put(x + middle.x - glyph.length + 1 + at, y + middle.y, glyph[at], style);
    }
  }

  /** In a narrow square, a bracket borrows the blank edge of the neighbour. */
  private bracket(x: number, y: number, look: SquareLook, pair: string, style: Style): void {
    const { middle } = this.metrics;
    this.surface.put(x + middle.x - this.glyphOf(look).length, y + middle.y, pair[0], style);
    this.surface.put(x + middle.x + 1, y + middle.y, pair[1], style);
  }
}

export function heatColours(level: number): { ink: Role; body: Role } {
  return { ink: level < COOL_HEATS ? 'coolInk' : 'warmInk', body: HEAT_ROLES[level] };
}

function coloursOf({ kind, odds }: SquareLook): { ink: Role; body?: Role } {
  if (!odds) return ART[kind];
  return heatColours(Math.min(HEAT_ROLES.length - 1, Math.floor(odds.heat * HEAT_ROLES.length)));
}
