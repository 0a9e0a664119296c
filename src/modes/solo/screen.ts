import { slice, type Work } from '../../analysis/work';
import type { Solo } from '../../domain/solo';
import { rulesHeading } from '../../formats/rules-text';
import { counted } from '../../formats/words';
import type { Player } from '../../session/player';
import { Aiming } from '../../tui/aiming';
import type { Controls } from '../../tui/controls';
import {
  type Actions,
  arrows,
  type Binding,
  HINT_KEYS,
  key,
  Keymap,
  NAME_SQUARE,
  TYPE_SQUARE,
} from '../../tui/keymap';
import { BoardAnimator } from '../../tui/board-animator';
import type { Surface } from '../../tui/paint/surface';
import { Screen, type ScreenHost } from '../../tui/screen';
import { volleyReport } from '../../tui/screens/commentary';
import type { SquareTyping } from '../../tui/square-typing';
import { arrowActions } from '../../tui/widgets/board/grid-widget';
import { drawMessage, drawTitleBar, type Message } from '../../tui/widgets/chrome';
import { SoloBoards } from '../../tui/widgets/solo-boards';
import { drawRace, raceLayout } from './race-panel';

export const SOLO_KEYS = new Keymap('solo', {
  ...arrows('aim', 'aim'),
  fire: { ...key('enter', 'fire (also Space)', 'fire'), keys: ['enter', ' '] },
  type: TYPE_SQUARE,
  ...NAME_SQUARE,
  ...HINT_KEYS,
  resign: key('r', 'give up, after a question', 'give up'),
});

const OPENING: Message = { text: 'Sink the fleet in as few shots as you can.', tone: 'text' };

/** Par is worked out in slices too short to feel, and only while the keys rest. */
const PAR_MS = { slice: 5, rest: 80 };

export class SoloScreen extends Screen {
  readonly keymap = SOLO_KEYS;
  private readonly boards: SoloBoards;
  override readonly typing: SquareTyping;
  private readonly aiming: Aiming<Solo>;
  private par: number | undefined;
  private parTimer: NodeJS.Timeout | undefined;

  protected readonly actions: Actions<typeof SOLO_KEYS> = {
    ...arrowActions((direction) => this.boards.target.grid.move(direction)),
    fire: () => this.aiming.fire(),
    type: () => this.aiming.ask(this.app),
    hint: () => this.aiming.hint(),
    map: () => this.aiming.toggleOdds(),
    resign: () => this.controls.askToResign('Give up, and see the ships?'),
  };

  constructor(
    app: ScreenHost,
    private readonly controls: Controls<Solo>,
    private readonly player: Player<Solo>,
    private readonly parWork?: Work<number>,
  ) {
    super(app);
    this.boards = new SoloBoards(player.game, player.facts.players);
    const { grid } = this.boards.target;
    this.aiming = new Aiming({ keymap: SOLO_KEYS, controls, player, grid, isSalvo: false });
    this.typing = this.aiming.typing;
    new BoardAnimator(app, this, this.boards).follow(player.game, () => this.aiming.afterMove());
  }

  override get keyLine(): readonly Binding[] {
    const helps: Binding[] = this.player.facts.noHints
      ? [SOLO_KEYS.keys.hint, SOLO_KEYS.keys.map]
      : [];
    return super.keyLine.filter((binding) => !helps.includes(binding));
  }

  override show(): void {
    this.findPar(PAR_MS.rest);
  }

  override hide(): void {
    super.hide();
    clearTimeout(this.parTimer);
  }

  override press(key: string): boolean {
    this.findPar(PAR_MS.rest);
    return this.controls.skipsFinale(key) || this.aiming.press(key) || super.press(key);
  }

  draw(surface: Surface): void {
    const { aiming, par } = this;
    const { game, facts } = this.player;
    const shots = counted(game.view.shots.length, 'shot').toUpperCase();
    const details = [facts.lineUp, rulesHeading(game.rules)];
    const body = drawTitleBar(surface, details, [
      par ? `${shots}, PAR ${par}` : shots,
      surface.theme.selected,
    ]);
    const latest = game.volleys.at(-1);
    const news = latest ? volleyReport(latest, facts.players) : OPENING;
    const { boards, race } = raceLayout(drawMessage(body, aiming.message ?? news), game.rules.size);
    if (race) drawRace(race, game, par);
    aiming.draw(boards, this.boards, {
      isActive: true,
      onClick: () => (this.controls.isOver ? this.controls.skipPause() : aiming.click()),
    });
  }

  private findPar(wait: number): void {
    const { parWork } = this;
    if (!parWork || this.par) return;
    clearTimeout(this.parTimer);
    // `after` would draw a frame for each slice, and there is nothing new to show until the last.
    this.parTimer = setTimeout(() => {
      const step = slice(parWork, PAR_MS.slice);
      if (!step.done) return this.findPar(0);
      this.par = step.value;
      this.app.redraw();
    }, wait).unref();
  }
}
