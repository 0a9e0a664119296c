import type { Work } from '../../analysis/work';
import type { Solo } from '../../domain/solo';
import { rulesHeading } from '../../formats/rules-text';
import { counted } from '../../formats/words';
import type { Player } from '../../session/player';
import { Aiming } from '../../tui/aiming';
import { BoardAnimator } from '../../tui/board-animator';
import { BoardScreen, FIRING_KEYS, GIVE_UP_KEY } from '../../tui/board-screen';
import type { Controls } from '../../tui/controls';
import { type Actions, type Binding, HINT_KEYS, Keymap } from '../../tui/keymap';
import type { Surface } from '../../tui/paint/surface';
import type { ScreenHost } from '../../tui/screen';
import { volleyReport } from '../../tui/screens/commentary';
import type { GridWidget } from '../../tui/widgets/board/grid-widget';
import { SoloBoards } from '../../tui/widgets/game-boards';
import { drawMessage, drawTitleBar, type Message } from '../../tui/widgets/screen-bars';
import { drawRace, raceLayout } from './race-panel';

export const SOLO_KEYS = new Keymap('solo', {
  ...FIRING_KEYS,
  ...HINT_KEYS,
  resign: GIVE_UP_KEY,
});

const OPENING: Message = { text: 'Sink the fleet in as few shots as you can.', tone: 'text' };

export class SoloScreen extends BoardScreen {
  private readonly boards: SoloBoards;
  private readonly aiming: Aiming<Solo>;
  private par: number | undefined;

  protected readonly actions: Actions<typeof SOLO_KEYS> = {
    ...this.cursorActions,
    fire: () => this.aiming.fire(),
    type: () => this.aiming.ask(),
    hint: () => this.aiming.hint(),
    map: () => this.aiming.toggleOdds(),
    resign: () => this.controls.askToResign('Give up, and see the ships?'),
  };

  constructor(
    app: ScreenHost,
    private readonly controls: Controls<Solo>,
    private readonly player: Player<Solo>,
    parWork?: Work<number>,
  ) {
    super(app, SOLO_KEYS);
    this.boards = new SoloBoards(player.game, player.facts.players);
    this.aiming = new Aiming({ screen: this, controls, player, grid: this.grid, isSalvo: false });
    new BoardAnimator(app, this, this.boards).follow(player.game, () => this.aiming.afterMove());
    if (parWork) this.onClose.push(app.idle.add(this.findPar(parWork)));
  }

  protected get grid(): GridWidget {
    return this.boards.target.grid;
  }

  protected override get isOver(): boolean {
    return this.controls.isOver;
  }

  override get keyLine(): readonly Binding[] {
    const { hint, map } = HINT_KEYS;
    const keys = super.keyLine;
    return this.player.facts.noHints ? keys.filter((key) => key !== hint && key !== map) : keys;
  }

  override press(key: string): boolean {
    return this.controls.skipsFinale(key) || super.press(key);
  }

  draw(surface: Surface): void {
    const { aiming, par } = this;
    const { game, facts } = this.player;
    const shots = counted(game.view.shots.length, 'shot').toUpperCase();
    const details = [facts.lineUp, rulesHeading(game.rules)];
    const body = drawTitleBar(surface, details, par ? `${shots}, PAR ${par}` : shots);
    const latest = game.volleys.at(-1);
    const news = latest ? volleyReport(latest, facts.players) : OPENING;
    const { boards, race } = raceLayout(drawMessage(body, this.feedback ?? news), game.rules.size);
    if (race) drawRace(race, game, par);
    aiming.draw(boards, this.boards, { isActive: true, onClick: () => void this.press('enter') });
  }

  private *findPar(work: Work<number>): Work<void> {
    this.par = yield* work;
    this.app.redraw();
  }
}
