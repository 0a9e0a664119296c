import type { Solo } from '../../domain/solo';
import { rulesHeading } from '../../formats/rules-text';
import { counted } from '../../formats/words';
import type { Player } from '../../session/player';
import { Aiming } from '../../tui/aiming';
import type { Controls } from '../../tui/controls';
import { isGeneral, KEYMAP, type Actions, type Binding } from '../../tui/keymap';
import type { Surface } from '../../tui/paint/surface';
import type { ScreenHost } from '../../tui/screen';
import type { SquareTyping } from '../../tui/square-typing';
import { arrowActions } from '../../tui/widgets/board/grid-widget';
import { drawMessage, drawTitleBar, type Message } from '../../tui/widgets/chrome';
import { SoloBoards } from '../../tui/widgets/solo-boards';
import { volleyReport } from '../../tui/screens/commentary';
import { PlayingScreen } from '../../tui/screens/playing-screen';

const OPENING: Message = { text: 'Sink the fleet in as few shots as you can.', tone: 'text' };

export class SoloScreen extends PlayingScreen<Solo> {
  readonly context = 'solo';
  protected readonly boards: SoloBoards;
  override readonly typing: SquareTyping;
  private readonly aiming: Aiming<Solo>;

  protected readonly actions: Actions<'solo'> = {
    ...arrowActions((direction) => this.boards.target.grid.move(direction)),
    fire: () => this.aiming.fire(),
    type: () => this.aiming.ask(this.app),
    hint: () => this.aiming.hint(),
    map: () => this.aiming.toggleOdds(),
    resign: () => this.askToResign('Give up, and see the ships?'),
  };

  constructor(app: ScreenHost, controls: Controls<Solo>, player: Player<Solo>) {
    super(app, controls, player);
    this.boards = new SoloBoards(player.game, player.facts.cast);
    const { grid } = this.boards.target;
    this.aiming = new Aiming({ context: 'solo', controls, player, grid, isSalvo: false });
    this.typing = this.aiming.typing;
  }

  override get keyLine(): readonly Binding[] {
    const helps: Binding[] = this.player.facts.noHints ? [KEYMAP.solo.hint, KEYMAP.solo.map] : [];
    return super.keyLine.filter((binding) => !helps.includes(binding));
  }

  override press(key: string): boolean {
    if (!this.controls.record || isGeneral(key)) return this.aiming.press(key) || super.press(key);
    this.skipWait();
    return true;
  }

  draw(surface: Surface): void {
    const { aiming } = this;
    const { game, facts } = this.player;
    const shots = counted(game.view.shots.length, 'shot').toUpperCase();
    const details = [facts.lineUp, rulesHeading(game.rules)];
    const body = drawTitleBar(surface, details, [shots, surface.theme.selected]);
    const latest = game.volleys.at(-1);
    const news = latest ? volleyReport(latest, facts.cast) : OPENING;
    aiming.draw(drawMessage(body, aiming.message ?? news), this.boards, {
      isActive: true,
      onClick: () => (this.controls.record ? this.skipWait() : aiming.click()),
    });
  }

  protected override follow(): void {
    super.follow();
    this.aiming.afterMove();
  }
}
