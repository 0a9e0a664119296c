import type { Battle } from '../../domain/battle';
import type { Run } from '../../domain/campaign/run';
import { key, Keymap } from '../../tui/keymap';
import type { Span } from '../../tui/paint/style';
import type { Surface } from '../../tui/paint/surface';
import type { Footer } from '../../tui/screen';
import { GridMetrics } from '../../tui/widgets/board/grid-metrics';
import { withoutLastRow } from '../../tui/widgets/layouts';
import { drawMessage } from '../../tui/widgets/screen-bars';
import { nameOf, opponentAt, type OpponentId } from './opponents';
import { drawPortrait, PORTRAIT, PORTRAITS } from './portraits';
import { remarkOn } from './remarks';

// No letter would do, since each can name a row.
export const RUMOUR_KEYS = new Keymap('campaign battle', {
  rumour: key('/', 'hear again how your opponent hides and fires, until the next key'),
});

/** What the battle screen needs besides its boards: the title, the tools, a message and the panels. */
const ROWS_BESIDE_BOARDS = 11;
const STRIP_WIDTH = 92;

/** The opponent, under the placing of a fleet or, given a `battle`, under that. */
export function battleFooter(run: Run, battle?: Battle): Footer {
  const { stop } = run.leg;
  const opponent = stop.opponent as OpponentId;
  const { rumour, manner } = opponentAt(stop);
  const { size } = stop.rules;
  const name = nameOf(opponent);
  const fires = `The ${name} ${manner[0].toLowerCase()}${manner.slice(1)}`;
  const lives = `Hull ${run.hull}`;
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
      const said = battle && remarkOn(opponent, battle, false);
      const hides = `Rumour: ${rumour}`;
      const squareIn = (rows: number): number =>
        GridMetrics.within(size, (width - 1) >> 1, height - rows - ROWS_BESIDE_BOARDS).squareHeight;
      // A portrait may lose its shoulders, so that the boards lose nothing.
      const rows = [PORTRAIT.height, PORTRAIT.height - 1].find(
        (rows) =>
          height - rows - ROWS_BESIDE_BOARDS >= size.rows + 3 && squareIn(rows) === squareIn(1),
      );
      if (rows) {
        const strip = surface.part(0, height - rows).centre(Math.min(width - 2, STRIP_WIDTH), rows);
        const face = PORTRAITS[opponent];
        if (face) drawPortrait(strip.part(0, 0, PORTRAIT.width), face, 1);
        const text = strip.part(PORTRAIT.width + 2, rows - 5);
        text.spans(0, 0, [
          [`${name}  `, theme.bad],
          [said ?? '', theme.strong],
        ]);
        text.paragraph(
          1,
          `Battle ${run.stage} of ${run.battles}   ${lives}\n${hides}\n${fires}`,
          theme.dim,
        );
        return withoutLastRow(surface, rows);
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
      if (surface.spans(1, height - 1, spans) < at - 1) {
        surface.write(at, height - 1, lives, theme.dim);
      }
      return withoutLastRow(surface);
    },
  };
}
