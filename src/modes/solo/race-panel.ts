import type { BoardSize } from '../../domain/board-size';
import type { Solo } from '../../domain/solo';
import type { Span, Surface } from '../../tui/paint/surface';
import { GridMetrics } from '../../tui/widgets/board/grid-metrics';
import { oneBoardLayout } from '../../tui/widgets/layouts';
import { raceOf } from './result';

const HEIGHT = { least: 2, most: 7 };
/** The sentence is highlighted when at most this many misses are left to spare. */
const CLOSE = 3;
const LEAST_BOARD = 13;
const WIDEST_SHOT = 3;
const TRACK = {
  unicode: { hit: '█', miss: '▒', needed: '░', spare: '·', par: '│' },
  ascii: { hit: 'X', miss: 'o', needed: '=', spare: '.', par: '|' },
};

/**
 * Divides the room between the board and the race panel, which gets only rows that the board does
 * not need.
 */
export function raceLayout(room: Surface, size: BoardSize): { boards: Surface; race?: Surface } {
  // The odds map's legend has the row between the two.
  const smallest = new GridMetrics(size).height;
  const rows = Math.min(HEIGHT.most, room.height - 1 - Math.max(smallest, LEAST_BOARD));
  if (rows < HEIGHT.least) return { boards: room };
  const { board, below } = oneBoardLayout(room.withoutBottom(rows + 1), size);
  const area = room.centre(room.width, board.height + 1 + rows);
  return {
    boards: area.withoutBottom(rows),
    race: area.part(0, board.height + 1).centre(below.width, rows),
  };
}

/**
 * Draws a bar that ends at par, made of the shots fired, the hits still needed and the misses to
 * spare.
 */
export function drawRace(surface: Surface, game: Solo, par: number | undefined): void {
  const { theme } = surface;
  const area = surface.panelIfRoom('The race against par');
  if (par === undefined) {
    return area.centred(area.height >> 1, ['The Admiral is setting par...', theme.dim]);
  }
  const race = raceOf(game, par);
  const glyphs = theme.isAscii ? TRACK.ascii : TRACK.unicode;
  const looks: Record<'hit' | 'miss' | 'needed' | 'spare', Span> = {
    hit: [glyphs.hit, theme.accent],
    miss: [glyphs.miss, theme.dim],
    needed: [glyphs.needed, theme.accent],
    spare: [glyphs.spare, theme.good],
  };
  const tense = race.spare <= CLOSE ? theme.accent : theme.strong;
  area.centred(0, [race.text, race.spare < 0 ? theme.bad : tense]);
  const isRoomy = area.height > 3;
  const track = area.part(0, 1, area.width, isRoomy ? area.height - 3 : 1);
  const label = ` par ${par}`;
  const steps = [
    ...game.view.shots.map(({ hit }) => (hit ? looks.hit : looks.miss)),
    ...Array<Span>(race.needed).fill(looks.needed),
    ...Array<Span>(Math.max(0, race.spare)).fill(looks.spare),
  ];
  const room = track.width - label.length - 1;
  const scale = Math.min(WIDEST_SHOT, Math.floor(room / steps.length) || room / steps.length);
  const [length, line] = [Math.round(steps.length * scale), Math.round(par * scale)];
  const left = (room - length) >> 1;
  for (let x = 0; x < length; x++) {
    const [glyph, style] = steps[Math.floor(x / scale)];
    const isOver = x >= line;
    track.part(left + x + Number(isOver), 0, 1).fill(isOver ? theme.bad : style, glyph);
  }
  track.part(left + line, 0, 1).fill(theme.strong, glyphs.par);
  track.write(left + length + 1, 0, label, theme.strong);
  const names = { hit: 'hit', miss: 'miss', needed: `${race.needed} to hit`, spare: 'to spare' };
  const legend = (['hit', 'miss', 'needed', 'spare'] as const).flatMap((name): Span[] => [
    looks[name],
    [` ${names[name]}   `, theme.dim],
  ]);
  area.centred(track.height + 1, ...legend);
  area.centred(track.height + 2, ['Par is what the Admiral needs for this fleet.', theme.dim]);
}
