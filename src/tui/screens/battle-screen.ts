import type { Battle } from '../../domain/battle';
import type { Side } from '../../domain/shot';
import type { Player } from '../../session/player';
import type { MatchControls } from '../controls';
import { FiringScreen } from '../firing-screen';
import { type Actions, arrows, type Binding, HINT_KEYS, key, Keymap, NAME_SQUARE } from '../keymap';
import type { Surface } from '../paint/surface';
import type { ScreenHost } from '../screen';
import { CONSUMED_KEY } from '../square-typing';
import { ToolAiming, withToolKeys } from '../tool-aiming';
import { arrowActions } from '../widgets/board/grid-widget';
import { type LegendLine, helpLegendFor } from '../widgets/board/legends';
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

export class BattleScreen extends FiringScreen<Battle> {
  override readonly wantsMouseMotion = this.player.hasTools;
  protected override readonly isSalvo = this.player.game.rules.turns === 'salvo';
  protected readonly boards: BattleBoards;
  /** Whether two people play at this keyboard. If so, no ship is shown before it sinks. */
  private readonly isSharedKeyboard = this.player.facts.people.length > 1;
  /** The side that last pressed a key or clicked. */
  private lastInputSide: Side | undefined;

  protected override readonly actions: Actions<typeof BATTLE_KEYS> = {
    ...this.firingActions,
    ...arrowActions((direction) => {
      (this.boards.isInspecting ? this.boards.own : this.boards.target).grid.moveCursor(direction);
    }),
    fire: this.onlyOnEnemyBoard(this.firingActions.fire),
    mark: this.onlyOnEnemyBoard(this.firingActions.mark),
    hint: this.onlyOnEnemyBoard(this.firingActions.hint),
    swap: () => (this.boards.isInspecting = !this.isSharedKeyboard && !this.boards.isInspecting),
  };

  constructor(app: ScreenHost, controls: MatchControls<Battle>, player: Player<Battle>) {
    super(app, withToolKeys(BATTLE_KEYS, player), controls, player);
    const { game, facts, side, fleet } = player;
    const shown = this.isSharedKeyboard ? {} : { [side]: fleet };
    const boards = new BattleBoards(game, facts.players, shown, () => this.player.side);
    this.boards = boards;
    if (player.hasTools) this.tools = new ToolAiming({ screen: this, controls, player, boards });
    this.startAnimatingMoves();
  }

  protected override get resignQuestion(): string {
    const { facts, side } = this.player;
    if (this.isSharedKeyboard) return `${facts.players.name(side)}, resign this battle?`;
    return 'Resign this battle? It counts as a loss.';
  }

  override get keyLine(): readonly Binding[] {
    const { up, mark } = BATTLE_KEYS.keys;
    if (!this.isSalvo) return super.keyLine;
    // List Space instead of the arrow keys, since the key line has no room for both.
    return super.keyLine.map((binding) => (binding === up ? { ...mark, hint: 'mark' } : binding));
  }

  override get helpLegend(): LegendLine[] {
    const { game } = this.player;
    return helpLegendFor(game.rules, game);
  }

  override press(key: string): boolean {
    if (!this.isGameOver && this.isRepeatFromLastTurn(key)) return true;
    const namesSquare = key === CONSUMED_KEY || BATTLE_KEYS.actionFor(key) === 'type';
    if (namesSquare && !this.tools?.heldTool) this.boards.isInspecting = false;
    return super.press(key);
  }

  draw(surface: Surface): void {
    const { tools } = this;
    const { game, facts, side } = this.player;
    const pending = this.footer?.waitingMessage?.();
    const isOwnTurn = game.turn === side && !pending;
    const whose = game.turn === facts.players.you ? 'your' : `${facts.players.name(game.turn)}'s`;
    const badge = pending ? 'WAITING' : `${whose} turn`.toUpperCase();
    const body = drawTitleBar(surface, battleDetails(game, facts), badge, !isOwnTurn);
    const news: Message = pending
      ? { text: pending, tone: 'text' }
      : commentary(game, facts.players);
    const room = drawMessage(tools?.drawToolRow(body) ?? body, this.inputFeedback ?? news);
    this.drawBoards(room, isOwnTurn, tools !== undefined);
  }

  protected override handleBoardClick(): void {
    this.lastInputSide = this.player.side;
    this.boards.isInspecting = false;
    super.handleBoardClick();
  }

  /**
   * Whether a firing key may be a repeat from the previous player's turn, held down or pressed twice.
   * Timing cannot tell, so a new player must press some other key before a firing key counts.
   */
  private isRepeatFromLastTurn(key: string): boolean {
    const { side } = this.player;
    const fires = key === 'enter' || (key === ' ' && !this.isSalvo);
    if (!fires) this.lastInputSide = side;
    return this.isSharedKeyboard && this.lastInputSide !== side;
  }

  /**
   * Wraps an action for the enemy's board. If the cursor is on the player's own board, the key only
   * brings it back.
   */
  private onlyOnEnemyBoard(action: () => void): () => void {
    return () => {
      if (this.boards.isInspecting) this.boards.isInspecting = false;
      else action();
    };
  }
}
