import type { Battle } from '../../domain/battle';
import type { Side } from '../../domain/shot';
import type { Player } from '../../session/player';
import { Aiming } from '../aiming';
import { BoardAnimator } from '../board-animator';
import { BoardScreen } from '../board-screen';
import type { Controls } from '../controls';
import {
  type Actions,
  arrows,
  type Binding,
  HINT_KEYS,
  isGlobalKey,
  key,
  Keymap,
  NAME_SQUARE,
} from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { NAMING } from '../square-typing';
import { ToolAiming, withToolKeys } from '../tool-aiming';
import { arrowActions, type GridWidget } from '../widgets/board/grid-widget';
import { type LegendLine, legendOf } from '../widgets/board/legends';
import { BattleBoards } from '../widgets/game-boards';
import { drawMessage, drawTitleBar, type Message } from '../widgets/screen-bars';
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

export class BattleScreen extends BoardScreen {
  override readonly followsPointer: boolean;
  private readonly boards: BattleBoards;
  /** Two players at one keyboard each keep their own cursor, marks and odds map. */
  private readonly aimings: Partial<Record<Side, Aiming<Battle>>> = {};
  /** Undefined unless the player began the battle with tools. */
  private readonly tools: ToolAiming | undefined;
  private readonly isSalvo: boolean;
  /** Who last pressed a key or clicked. */
  private lastToAct: Side | undefined;

  protected readonly actions: Actions<typeof BATTLE_KEYS> = {
    ...arrowActions((direction) => {
      (this.boards.isInspecting ? this.boards.own : this.boards.target).grid.move(direction);
    }),
    fire: this.onTarget(() => this.aiming.fire()),
    mark: this.onTarget(() => this.aiming.choose()),
    hint: this.onTarget(() => this.aiming.hint()),
    type: () => {
      this.boards.isInspecting = false;
      this.aiming.ask();
    },
    map: () => this.aiming.toggleOdds(),
    swap: () => (this.boards.isInspecting = !this.isShared && !this.boards.isInspecting),
    resign: () => {
      const { facts, side } = this.player;
      this.controls.askToResign(
        this.isShared
          ? `${facts.players.name(side)}, resign this battle?`
          : 'Resign this battle? It counts as a loss.',
      );
    },
  };

  constructor(
    app: ScreenHost,
    private readonly controls: Controls<Battle>,
    private readonly opener: Player<Battle>,
  ) {
    // Enter after a typed square acts as Space, so that in a salvo it marks the square.
    super(app, withToolKeys(BATTLE_KEYS, opener), { accept: ' ' });
    const { game, facts, side, fleet } = opener;
    const shown = this.isShared ? {} : { [side]: fleet };
    this.boards = new BattleBoards(game, facts.players, shown, () => this.player.side);
    this.followsPointer = opener.hasTools;
    if (opener.hasTools) {
      this.tools = new ToolAiming({ screen: this, controls, player: opener, boards: this.boards });
    }
    this.isSalvo = game.rules.turns === 'salvo';
    new BoardAnimator(app, this, this.boards).follow(game, () => {
      for (const aiming of Object.values(this.aimings)) aiming.afterMove();
    });
  }

  protected get grid(): GridWidget {
    return this.boards.target.grid;
  }

  protected override get isOver(): boolean {
    return this.controls.isOver;
  }

  override get typing(): Screen['typing'] {
    return this.tools?.typing ?? super.typing;
  }

  private get player(): Player<Battle> {
    return this.controls.seated ?? this.opener;
  }

  /** Whether two people play at this keyboard. If so, no ship is shown before it sinks. */
  private get isShared(): boolean {
    return this.opener.facts.people.length > 1;
  }

  private get aiming(): Aiming<Battle> {
    const { controls, player, grid, isSalvo } = this;
    return (this.aimings[player.side] ??= new Aiming({
      screen: this,
      controls,
      player,
      grid,
      isSalvo,
    }));
  }

  override get keyLine(): readonly Binding[] {
    const { mark, fire, name, hint, map, resign } = BATTLE_KEYS.keys;
    const keys = this.isSalvo
      ? [{ ...mark, hint: 'mark' }, fire, name, hint, map, resign]
      : super.keyLine;
    if (this.tools?.keyLine) return this.tools.keyLine;
    return this.player.facts.noHints ? keys.filter((key) => key !== hint && key !== map) : keys;
  }

  override get legend(): LegendLine[] {
    const { game } = this.opener;
    return legendOf(game.rules, game);
  }

  /** During a pause, a key ends the pause and never fires. */
  override press(key: string): boolean {
    if (this.controls.skipsFinale(key) || this.isRepeatFromLastTurn(key)) return true;
    this.reply = undefined;
    if (key === NAMING) this.controls.hurry();
    if (this.tools?.press(key)) return true;
    if (key === NAMING) {
      this.boards.isInspecting = false;
      return true;
    }
    if (isGlobalKey(key)) return false;
    const opensDialog = ['type', 'resign'].includes(BATTLE_KEYS.actionFor(key) ?? '');
    const isWaiting = !this.controls.isAiming;
    super.press(key);
    if (isWaiting && !opensDialog) this.controls.skipPause();
    return true;
  }

  draw(surface: Surface): void {
    const { aiming, boards, tools } = this;
    const { game, facts, side } = this.player;
    const pending = this.footer?.pending?.();
    const isOwnTurn = game.turn === side && !pending;
    const whose = game.turn === facts.players.you ? 'your' : `${facts.players.name(game.turn)}'s`;
    const badge = pending ? 'WAITING' : `${whose} turn`.toUpperCase();
    const body = drawTitleBar(surface, battleDetails(game, facts), badge, !isOwnTurn);
    const news: Message = pending
      ? { text: pending, tone: 'text' }
      : commentary(game, facts.players);
    const message = tools?.message ?? this.feedback ?? aiming.salvoProgress ?? news;
    aiming.draw(drawMessage(tools?.draw(body) ?? body, message), boards, {
      tool: tools?.scene(),
      isCramped: tools !== undefined,
      isActive: isOwnTurn,
      onClick: () => {
        this.lastToAct = side;
        tools?.forget();
        boards.isInspecting = false;
        if (!this.controls.isAiming) return this.controls.skipPause();
        this.reply = undefined;
        aiming.choose();
      },
    });
  }

  /**
   * Whether a firing key may be a repeat from the previous player's turn, held down or pressed twice.
   * Timing cannot tell, so a new player must press some other key before a firing key counts.
   */
  private isRepeatFromLastTurn(key: string): boolean {
    const { side } = this.player;
    const fires = key === 'enter' || (key === ' ' && !this.isSalvo);
    if (!fires) this.lastToAct = side;
    return this.isShared && this.lastToAct !== side;
  }

  /**
   * Wraps an action for the enemy's board. If the cursor is on the player's own board, the key only
   * brings it back.
   */
  private onTarget(action: () => void): () => void {
    return () => {
      if (this.boards.isInspecting) this.boards.isInspecting = false;
      else action();
    };
  }
}
