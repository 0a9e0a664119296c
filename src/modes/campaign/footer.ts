import type { Battle } from '../../domain/battle';
import { key, Keymap } from '../../tui/keymap';
import type { Span } from '../../tui/paint/style';
import type { Surface } from '../../tui/paint/surface';
import type { Footer } from '../../tui/screen';
import { GridMetrics } from '../../tui/widgets/board/grid-metrics';
import { drawMessage } from '../../tui/widgets/chrome';
import { withoutLastRow } from '../../tui/widgets/layouts';
import { nameOf } from './chart';
import { OPPONENTS } from './opponents';
import { drawPortrait, PORTRAIT, PORTRAITS } from './portraits';
import { remarkOn } from './remarks';
import { BATTLES, type Run } from './run';

// No letter would do, since each can name a row.
export const RUMOUR_KEYS = new Keymap('campaign battle', {
  rumour: key('/', 'hear again how your opponent hides and fires, until the next key'),
});

/** What the battle screen needs besides its boards: the title, the tools, a message and the panels. */
const ROWS_BESIDE_BOARDS = 11;

/** The opponent, under the placing of a fleet or, given a `battle`, under that. */
export function battleFooter(run: Run, battle?: Battle): Footer {
  const { route, losses } = run.leg;
  const { opponent } = route;
  const { rumour, manner } = OPPONENTS[opponent];
  const { size } = run.rulesOf(route);
  const name = nameOf(opponent);
  const fires = `The ${name} ${manner[0].toLowerCase()}${manner.slice(1)}`;
  const lives = `Lives ${'●'.repeat(run.lives)}`;
  let [isAsked, isGreeted] = [false, false];
  return {
    keymap: RUMOUR_KEYS,
    keyLine: (own) => own,
    press(pressed): boolean {
      isGreeted = true;
      return (isAsked = !isAsked && RUMOUR_KEYS.actionFor(pressed) !== undefined);
    },
    draw(surface): Surface {
      const { theme, width, height } = surface;
      const said = battle && remarkOn(opponent, battle, losses > 0);
      const hides = `Rumour: ${rumour}`;
      const squareIn = (rows: number): number =>
        GridMetrics.within(size, (width - 1) >> 1, height - rows - ROWS_BESIDE_BOARDS).squareHeight;
      const hasRoom = height - PORTRAIT.height >= size.rows + 3 + ROWS_BESIDE_BOARDS;
      if (hasRoom && squareIn(PORTRAIT.height) === squareIn(1)) {
        const strip = surface
          .part(0, height - PORTRAIT.height)
          .centre(Math.min(width - 2, 88), PORTRAIT.height);
        drawPortrait(strip.part(0, 0, PORTRAIT.width), PORTRAITS[opponent], 1);
        const text = strip.part(PORTRAIT.width + 2, 0);
        text.spans(0, 1, [
          [`${name}  `, theme.bad],
          [said ?? '', theme.strong],
        ]);
        text.paragraph(
          3,
          `${hides}\n${fires}\nBattle ${run.stage} of ${BATTLES}   ${lives}`,
          theme.dim,
        );
        return withoutLastRow(surface, PORTRAIT.height);
      }
      if (isAsked) return drawMessage(surface, { text: `${hides}\n${fires}`, tone: 'text' });
      if (!battle) return drawMessage(surface, { text: fires, tone: 'text' });
      // The rumour counts most at the first shot, so the greeting gives way to it at a key.
      const isSpeaking = said && !(isGreeted && battle.volleys.length === 0);
      const spans: Span[] = isSpeaking
        ? [
            [`${name}: `, theme.bad],
            [said, theme.text],
          ]
        : [[hides.length < width ? hides : rumour, theme.dim]];
      const at = width - lives.length - 1;
      if (surface.spans(1, height - 1, spans) < at - 1)
        surface.write(at, height - 1, lives, theme.dim);
      return withoutLastRow(surface);
    },
  };
}
