import type { Work } from '../../analysis/work';
import type { BoardSize } from '../../domain/board-size';
import type { Solo } from '../../domain/solo';
import { shortRulesTitle } from '../../formats/rules-text';
import { counted } from '../../formats/words';
import type { Player } from '../../session/player';
import { FIRING_KEYS, GIVE_UP_KEY } from '../../tui/board-screen';
import type { MatchControls } from '../../tui/controls';
import { FiringScreen } from '../../tui/firing-screen';
import { HINT_KEYS, Keymap } from '../../tui/keymap';
import type { Span, Surface } from '../../tui/paint/surface';
import type { ScreenHost } from '../../tui/screen';
import { volleyReport } from '../../tui/screens/commentary';
import { GridMetrics } from '../../tui/widgets/board/grid-metrics';
import { SoloBoards } from '../../tui/widgets/game-boards';
import { oneBoardLayout } from '../../tui/widgets/layouts';
import { drawMessage, drawTitleBar, type Message } from '../../tui/widgets/screen-bars';
import { progressAgainstPar } from './result';

export const SOLO_KEYS = new Keymap('solo', {
  ...FIRING_KEYS,
  ...HINT_KEYS,
  resign: GIVE_UP_KEY,
});

const OPENING_MESSAGE: Message = {
  text: 'Sink the fleet in as few shots as you can.',
  tone: 'text',
};

const PAR_PANEL_HEIGHT = { least: 2, most: 7 };
/** The par panel's text is highlighted when at most this many misses are left to spare. */
const FEW_SPARE_MISSES = 3;
const LEAST_BOARD_HEIGHT = 13;
const MOST_COLUMNS_PER_SHOT = 3;
const PAR_BAR_GLYPHS = {
  unicode: { hit: '█', miss: '▒', needed: '░', spare: '·', par: '│' },
  ascii: { hit: 'X', miss: 'o', needed: '=', spare: '.', par: '|' },
};

export class SoloScreen extends FiringScreen<Solo> {
  protected readonly boards = new SoloBoards(this.player.game, this.player.facts.players);
  private par: number | undefined;

  constructor(
    app: ScreenHost,
    controls: MatchControls<Solo>,
    player: Player<Solo>,
    parWork: Work<number>,
  ) {
    super(app, SOLO_KEYS, controls, player);
    this.startAnimatingMoves();
    this.onClose.push(app.idleWork.add(this.computePar(parWork)));
  }

  draw(surface: Surface): void {
    const { par } = this;
    const { game, facts } = this.player;
    const shots = counted(game.view.shots.length, 'shot').toUpperCase();
    const details = [facts.lineUp, shortRulesTitle(game.rules)];
    const body = drawTitleBar(surface, details, par ? `${shots}, PAR ${par}` : shots);
    const latest = game.volleys.at(-1);
    const news = latest ? volleyReport(latest, facts.players) : OPENING_MESSAGE;
    const { boards, race } = parPanelLayout(
      drawMessage(body, this.inputFeedback ?? news),
      game.rules.size,
    );
    if (race) drawParPanel(race, game, par);
    this.drawBoards(boards);
  }

  private *computePar(work: Work<number>): Work<void> {
    this.par = yield* work;
    this.app.redraw();
  }
}

/** Divides the room between the board and the par panel, which gets only the spare rows. */
function parPanelLayout(room: Surface, size: BoardSize): { boards: Surface; race?: Surface } {
  // One row between the board and the par panel is kept for the odds map's legend.
  const smallest = new GridMetrics(size).height;
  const rows = Math.min(
    PAR_PANEL_HEIGHT.most,
    room.height - 1 - Math.max(smallest, LEAST_BOARD_HEIGHT),
  );
  if (rows < PAR_PANEL_HEIGHT.least) return { boards: room };
  const { board, below } = oneBoardLayout(room.withoutBottomRows(rows + 1), size);
  const area = room.centre(room.width, board.height + 1 + rows);
  return {
    boards: area.withoutBottomRows(rows),
    race: area.part(0, board.height + 1).centre(below.width, rows),
  };
}

/**
 * Draws a bar that ends at par, made of the shots fired, the hits still needed and the misses to
 * spare.
 */
function drawParPanel(surface: Surface, game: Solo, par: number | undefined): void {
  const { theme } = surface;
  const area = surface.drawPanelIfRoom('The race against par');
  if (par === undefined) {
    return area.centred(area.height >> 1, ['The Admiral is setting par...', theme.dim]);
  }
  const race = progressAgainstPar(game, par);
  const glyphs = theme.isAscii ? PAR_BAR_GLYPHS.ascii : PAR_BAR_GLYPHS.unicode;
  const hit: Span = [glyphs.hit, theme.accent];
  const miss: Span = [glyphs.miss, theme.dim];
  const needed: Span = [glyphs.needed, theme.accent];
  const spare: Span = [glyphs.spare, theme.good];
  const withinReach = race.missesToSpare <= FEW_SPARE_MISSES ? theme.accent : theme.strong;
  area.centred(0, [race.text, race.missesToSpare < 0 ? theme.bad : withinReach]);
  const isRoomy = area.height > 3;
  const track = area.part(0, 1, area.width, isRoomy ? area.height - 3 : 1);
  const label = ` par ${par}`;
  const steps = [
    ...game.view.shots.map((shot) => (shot.hit ? hit : miss)),
    ...Array<Span>(race.needed).fill(needed),
    ...Array<Span>(Math.max(0, race.missesToSpare)).fill(spare),
  ];
  const room = track.width - label.length - 1;
  // Each shot gets a whole number of columns, unless there are more shots than columns.
  const scale = Math.min(
    MOST_COLUMNS_PER_SHOT,
    Math.floor(room / steps.length) || room / steps.length,
  );
  const length = Math.round(steps.length * scale);
  const parAt = Math.round(par * scale);
  const left = (room - length) >> 1;
  for (let x = 0; x < length; x++) {
    const [glyph, style] = steps[Math.floor(x / scale)];
    const isOver = x >= parAt;
    track.part(left + x + Number(isOver), 0, 1).fill(isOver ? theme.bad : style, glyph);
  }
  track.part(left + parAt, 0, 1).fill(theme.strong, glyphs.par);
  track.write(left + length + 1, 0, label, theme.strong);
  const named = (look: Span, name: string): Span[] => [look, [` ${name}   `, theme.dim]];
  const legend = [
    ...named(hit, 'hit'),
    ...named(miss, 'miss'),
    ...named(needed, `${race.needed} to hit`),
    ...named(spare, 'to spare'),
  ];
  area.centred(track.height + 1, ...legend);
  area.centred(track.height + 2, ['Par is what the Admiral needs for this fleet.', theme.dim]);
}
