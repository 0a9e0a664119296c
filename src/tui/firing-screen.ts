import type { Game, Refusal } from '../domain/game';
import { MAX_SHIPS } from '../domain/rules';
import { sameSquare, type Square } from '../domain/square';
import { isProvenEmpty } from '../domain/target-view';
import { describeRefusal, hintText } from '../formats/game-text';
import { squareName } from '../formats/square-text';
import { counted } from '../formats/words';
import type { Player } from '../session/player';
import { BoardScreen } from './board-screen';
import type { MatchControls } from './controls';
import { type ActionsByName, type Binding, HINT_KEYS, isGlobalKey, type Keymap } from './keymap';
import type { Surface } from './paint/surface';
import type { Screen, ScreenHost } from './screen';
import { CONSUMED_KEY } from './square-typing';
import type { ToolAiming } from './tool-aiming';
import { arrowActions, type GridWidget } from './widgets/board/grid-widget';
import { drawOddsLegend } from './widgets/board/legends';
import { withOdds } from './widgets/board/square-look';
import type { GameBoards } from './widgets/game-boards';
import type { Message } from './widgets/screen-bars';

/** Any screen where keys and clicks fire shots and salvos, ask for hints or resign. */
export abstract class FiringScreen<G extends Game> extends BoardScreen {
  protected abstract readonly boards: GameBoards;
  protected tools?: ToolAiming;
  /** Whether squares are marked first, and then fired at together. */
  protected readonly isSalvo: boolean = false;
  /** The players who have the odds map open. Two players at one keyboard choose separately. */
  private readonly seeingOdds: Set<Player<G>> = new Set();
  /** The proven-empty square that the last warning named. A second try fires there anyway. */
  private warnedEmptySquare: Square | undefined;
  /** Showing a volley can move the cursor, so the cursor is put back here afterwards. */
  private cursorAtLastShot: { grid: GridWidget; square: Square } | undefined;

  protected readonly firingActions = {
    ...arrowActions((direction) => (this.tools?.grid ?? this.grid).moveCursor(direction)),
    fire: (): void => this.fire(),
    mark: (): void => this.fireOrToggleMark(),
    type: (): void => this.askWhereToFire(),
    hint: (): void => this.showHint(),
    map: (): void => this.toggleOddsMap(),
    resign: (): void => this.controls.askToResign(this.resignQuestion),
  };
  protected readonly actions: ActionsByName = this.firingActions;

  constructor(
    app: ScreenHost,
    keymap: Keymap,
    protected readonly controls: MatchControls<G>,
    private readonly firstPlayer: Player<G>,
  ) {
    // Enter after a typed square acts as Space, so that in a salvo it marks the square.
    super(app, keymap, { enterActsAs: ' ' });
  }

  protected get player(): Player<G> {
    return this.controls.playerAtKeyboard ?? this.firstPlayer;
  }

  protected get grid(): GridWidget {
    return this.boards.target.grid;
  }

  protected get resignQuestion(): string {
    return 'Give up, and see the ships?';
  }

  protected override get isGameOver(): boolean {
    return this.controls.isGameOver;
  }

  protected override get inputFeedback(): Message | undefined {
    return this.tools?.message ?? super.inputFeedback ?? this.salvoProgressMessage;
  }

  override get squareInput(): Screen['squareInput'] {
    return this.tools?.squareInput ?? super.squareInput;
  }

  override get keyLine(): readonly Binding[] {
    const refused = this.player.facts.noHintsReason ? Object.values(HINT_KEYS) : [];
    return this.tools?.keyLine ?? super.keyLine.filter((binding) => !refused.includes(binding));
  }

  /** While a salvo is being marked, says how many squares are still needed. */
  private get salvoProgressMessage(): Message | undefined {
    const { squares, squaresStillNeeded } = this.player.salvo;
    if (squares.length === 0) return undefined;
    if (squaresStillNeeded === 0) {
      return { text: 'The salvo is ready. Enter fires it.', tone: 'accent' };
    }
    return { text: `Mark ${counted(squaresStillNeeded, 'more target')} with Space.`, tone: 'text' };
  }

  /** During a pause, such as the one after the last shot, a key ends the pause and never fires. */
  override press(key: string): boolean {
    const { controls } = this;
    const isWaiting = !controls.isAwaitingMove;
    if (this.isGameOver && !isGlobalKey(key)) {
      controls.skipPause();
      return true;
    }
    this.replyToLastKey = undefined;
    if (key === CONSUMED_KEY) controls.skipPausesUntilTurn();
    if (this.tools?.press(key)) return true;
    if (isGlobalKey(key)) return false;
    super.press(key);
    const opensDialog = ['type', 'resign'].includes(this.keymap.actionFor(key) ?? '');
    if (isWaiting && !opensDialog) controls.skipPause();
    return true;
  }

  /** A subclass must call this method after creating its boards. */
  protected startAnimatingMoves(afterMove?: () => void): void {
    this.animateEachMove(this.player.game, this.boards, () => {
      this.cursorAtLastShot?.grid.moveTo(this.cursorAtLastShot.square);
      this.cursorAtLastShot = undefined;
      // An open odds map counts as a hint for every move.
      for (const player of this.seeingOdds) player.recordHintUse('map');
      afterMove?.();
    });
  }

  /** Draws the game with the cursor, the salvo's marks and, if it is wanted, the odds map. */
  protected drawBoards(room: Surface, isActive: boolean = true, isCramped: boolean = false): void {
    const { player, boards } = this;
    const advice = this.seeingOdds.has(player) && !player.game.outcome ? player.advice : undefined;
    const known = boards.target.looks;
    const looks = advice ? withOdds(known, advice.chances, advice.bestChance) : known;
    const board = boards.draw(advice ? room.withoutBottomRows() : room, {
      isActive,
      isCramped: isCramped || advice !== undefined,
      looks: (square) => (player.salvo.has(square) ? { kind: 'marked' } : looks(square)),
      showsCursor: true,
      tool: this.tools?.aimingOverlay(),
      onClick: () => this.handleBoardClick(),
    });
    if (advice) drawOddsLegend(room.bottom(1), board, this.grid.size, advice.bestChance);
  }

  protected handleBoardClick(): void {
    this.tools?.clearProblem();
    this.replyToLastKey = undefined;
    if (this.controls.isAwaitingMove) this.fireOrToggleMark();
    else this.controls.skipPause();
  }

  protected fire(): void {
    const { controls, grid } = this;
    const { game, salvo } = this.player;
    if (!controls.isAwaitingMove) return;
    // A single shot goes to the cursor, so the player need not mark it first.
    if (game.volleySize === 1 && salvo.squaresStillNeeded === 1) {
      const isMarked = this.addToSalvo([grid.cursor]);
      if (!isMarked) return;
    }
    const move = salvo.takeIfComplete();
    if (!move.ok) return this.explainRefusal(move.problem);
    this.cursorAtLastShot = { grid, square: grid.cursor };
    this.warnedEmptySquare = undefined;
    controls.submitMove(move.value);
  }

  /** Fires at the cursor's square or, in a salvo, marks or unmarks that square. */
  private fireOrToggleMark(): void {
    const { controls, player, grid } = this;
    if (!controls.isAwaitingMove) return;
    if (!this.isSalvo) this.fire();
    else if (player.salvo.has(grid.cursor)) player.salvo.remove(grid.cursor);
    else this.addToSalvo([grid.cursor]);
  }

  /** Prompts for the squares to fire at, and skips the CPU's pauses so that the shot is ready. */
  private askWhereToFire(): void {
    const { controls, player } = this;
    const prompt = this.isSalvo ? { label: 'Mark', most: MAX_SHIPS } : { label: 'Fire at' };
    this.askForSquares(prompt, (squares) => {
      if (squares.length === 1) return this.fireOrToggleMark();
      if (!controls.isAwaitingMove) return;
      const areMarked = this.addToSalvo(squares);
      // If the typed squares complete the salvo, fire without waiting for another Enter.
      if (areMarked && player.salvo.squaresStillNeeded === 0) this.fire();
    });
    controls.skipPausesUntilTurn();
  }

  private showHint(): void {
    const { player } = this;
    if (!this.controls.isAwaitingMove) return;
    if (player.facts.noHintsReason) return this.say(player.facts.noHintsReason);
    const best = player.useHint();
    if (best) this.grid.moveTo(best.square);
    this.say(hintText(best), 'accent');
  }

  private toggleOddsMap(): void {
    const { player, seeingOdds } = this;
    if (player.facts.noHintsReason) return this.say(player.facts.noHintsReason);
    if (seeingOdds.has(player)) seeingOdds.delete(player);
    else {
      seeingOdds.add(player);
      player.recordHintUse('map');
    }
  }

  /** Returns false if the squares were refused, or if a proven-empty square drew a warning. */
  private addToSalvo(squares: Square[]): boolean {
    const { game, salvo } = this.player;
    const { warnedEmptySquare } = this;
    const empty = squares.find((square) => isProvenEmpty(game.view, square));
    this.warnedEmptySquare = empty;
    if (empty && !(warnedEmptySquare && sameSquare(warnedEmptySquare, empty))) {
      const text = `${squareName(empty)} is proven empty. Once more, to fire there all the same.`;
      this.say(text, 'accent');
      return false;
    }
    const refusal = salvo.add(...squares);
    if (refusal) this.explainRefusal(refusal);
    return !refusal;
  }

  private explainRefusal(refusal: Refusal): void {
    const howTo = this.salvoProgressMessage?.text ?? 'Mark them with Space.';
    const text = describeRefusal(refusal);
    this.refuse(refusal.kind === 'wrong number of shots' ? `${text} ${howTo}` : text);
  }
}
