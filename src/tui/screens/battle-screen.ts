import type { Battle } from '../../domain/battle';
import type { Cast } from '../../formats/cast';
import type { Player } from '../../session/player';
import { Aiming } from '../aiming';
import type { Controls } from '../controls';
import { actionFor, isGeneral, KEYMAP, type Actions, type Binding } from '../keymap';
import type { Surface } from '../paint/surface';
import type { ScreenHost } from '../screen';
import type { SquareTyping } from '../square-typing';
import { BattleBoards } from '../widgets/battle-boards';
import { arrowActions } from '../widgets/board/grid-widget';
import { drawMessage, drawTitleBar } from '../widgets/chrome';
import { battleDetails, commentary } from './commentary';
import { PlayingScreen } from './playing-screen';

export class BattleScreen extends PlayingScreen<Battle> {
  readonly context = 'battle';
  protected readonly boards: BattleBoards;
  private readonly cast: Cast;
  override readonly typing: SquareTyping;
  private readonly aiming: Aiming<Battle>;
  private readonly isSalvo: boolean;

  protected readonly actions: Actions<'battle'> = {
    ...arrowActions((direction) => {
      (this.boards.isInspecting ? this.boards.own : this.boards.target).grid.move(direction);
    }),
    fire: this.onTarget(() => this.aiming.fire()),
    mark: this.onTarget(() => this.aiming.choose()),
    hint: this.onTarget(() => this.aiming.hint()),
    type: () => {
      this.boards.isInspecting = false;
      this.aiming.ask(this.app);
    },
    map: () => this.aiming.toggleOdds(),
    swap: () => (this.boards.isInspecting = !this.boards.isInspecting),
    resign: () => this.askToResign('Resign this battle? It counts as a loss.'),
  };

  constructor(app: ScreenHost, controls: Controls<Battle>, player: Player<Battle>) {
    super(app, controls, player);
    const { game, facts, side, fleet } = player;
    this.cast = facts.cast.seenBy(side);
    this.boards = new BattleBoards(game, this.cast, { [side]: fleet });
    this.isSalvo = game.rules.turns === 'salvo';
    const { context, isSalvo } = this;
    this.aiming = new Aiming({ context, controls, player, grid: this.boards.target.grid, isSalvo });
    this.typing = this.aiming.typing;
  }

  override get keyLine(): readonly Binding[] {
    const { mark, fire, name, hint, map, resign } = KEYMAP.battle;
    return this.isSalvo
      ? [{ ...mark, hint: 'mark' }, fire, name, hint, map, resign]
      : super.keyLine;
  }

  /** During a pause, a key ends the pause and never fires. */
  override press(key: string): boolean {
    if (this.aiming.press(key)) {
      this.boards.isInspecting = false;
      return true;
    }
    if (isGeneral(key)) return false;
    const opensDialog = ['type', 'resign'].includes(actionFor('battle', key) ?? '');
    const isWaiting = !this.controls.isAiming;
    if (!this.controls.record) super.press(key);
    if (this.controls.record || (isWaiting && !opensDialog)) this.skipWait();
    return true;
  }

  draw(surface: Surface): void {
    const { theme } = surface;
    const { aiming, boards } = this;
    const { game, facts, side } = this.player;
    const isOwnTurn = game.turn === side;
    const whose = game.turn === facts.cast.you ? 'your' : `${facts.cast.name(game.turn)}'s`;
    const style = isOwnTurn ? theme.selected : theme.alarm;
    const body = drawTitleBar(surface, battleDetails(game, facts), [
      `${whose} turn`.toUpperCase(),
      style,
    ]);
    aiming.draw(drawMessage(body, aiming.message ?? commentary(game, this.cast)), boards, {
      isActive: isOwnTurn,
      onClick: () => {
        boards.isInspecting = false;
        if (this.controls.isAiming) aiming.click();
        else this.skipWait();
      },
    });
  }

  protected override follow(): void {
    super.follow();
    this.aiming.afterMove();
  }

  /** From the player's own board, the first such key only brings the cursor back. */
  private onTarget(action: () => void): () => void {
    return () => {
      if (this.boards.isInspecting) this.boards.isInspecting = false;
      else action();
    };
  }
}
