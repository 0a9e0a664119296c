import type { Battle } from '../../domain/battle';
import type { Cast } from '../../formats/cast';
import type { Player } from '../../session/player';
import { Aiming } from '../aiming';
import type { Controls } from '../controls';
import {
  type Actions,
  arrows,
  type Binding,
  HINT_KEYS,
  isGeneral,
  key,
  Keymap,
  NAME_SQUARE,
} from '../keymap';
import { Motion } from '../motion';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import type { SquareTyping } from '../square-typing';
import { arrowActions } from '../widgets/board/grid-widget';
import { drawMessage, drawTitleBar } from '../widgets/chrome';
import { BattleBoards } from '../widgets/game-boards';
import { battleDetails, commentary } from './commentary';

export const BATTLE_KEYS = new Keymap('battle', {
  ...arrows('aim', 'aim'),
  fire: key('enter', 'fire; in a salvo, fire at all the marked squares', 'fire'),
  mark: key('space', 'fire; in a salvo, mark or unmark a square'),
  type: key(':', 'type any square to fire at, or a whole salvo'),
  ...NAME_SQUARE,
  ...HINT_KEYS,
  swap: key('tab', 'look round your own waters, or go back to aiming'),
  resign: key('r', 'resign, after a question', 'resign'),
});

export class BattleScreen extends Screen {
  readonly keymap = BATTLE_KEYS;
  readonly standing = 'main';
  private readonly boards: BattleBoards;
  private readonly cast: Cast;
  override readonly typing: SquareTyping;
  private readonly aiming: Aiming<Battle>;
  private readonly isSalvo: boolean;

  protected readonly actions: Actions<typeof BATTLE_KEYS> = {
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
    resign: () => this.controls.askToResign('Resign this battle? It counts as a loss.'),
  };

  constructor(
    app: ScreenHost,
    private readonly controls: Controls<Battle>,
    private readonly player: Player<Battle>,
  ) {
    super(app);
    const { game, facts, side, fleet } = player;
    this.cast = facts.cast.seenBy(side);
    this.boards = new BattleBoards(game, this.cast, { [side]: fleet });
    this.isSalvo = game.rules.turns === 'salvo';
    const { keymap, isSalvo } = this;
    this.aiming = new Aiming({ keymap, controls, player, grid: this.boards.target.grid, isSalvo });
    this.typing = this.aiming.typing;
    new Motion(app, this, this.boards).follow(player.game, () => this.aiming.afterMove());
  }

  override get keyLine(): readonly Binding[] {
    const { mark, fire, name, hint, map, resign } = BATTLE_KEYS.keys;
    const keys = this.isSalvo
      ? [{ ...mark, hint: 'mark' }, fire, name, hint, map, resign]
      : super.keyLine;
    return this.player.facts.noHints ? keys.filter((key) => key !== hint && key !== map) : keys;
  }

  /** During a pause, a key ends the pause and never fires. */
  override press(key: string): boolean {
    if (this.controls.skipsFinale(key)) return true;
    if (this.aiming.press(key)) {
      this.boards.isInspecting = false;
      return true;
    }
    if (isGeneral(key)) return false;
    const opensDialog = ['type', 'resign'].includes(BATTLE_KEYS.actionFor(key) ?? '');
    const isWaiting = !this.controls.isAiming;
    super.press(key);
    if (isWaiting && !opensDialog) this.controls.skipPause();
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
        else this.controls.skipPause();
      },
    });
  }

  /** From the player's own board, the first such key only brings the cursor back. */
  private onTarget(action: () => void): () => void {
    return () => {
      if (this.boards.isInspecting) this.boards.isInspecting = false;
      else action();
    };
  }
}
