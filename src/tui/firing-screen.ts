import type { Game, Refusal } from '../domain/game';
import { MAX_SHIPS } from '../domain/rules';
import { sameSquare, type Square } from '../domain/square';
import { isProvenEmpty } from '../domain/target-view';
import { describeRefusal, hintText } from '../formats/game-text';
import { squareName } from '../formats/square-text';
import { counted } from '../formats/words';
import type { Player } from '../session/player';
import { BoardScreen } from './board-screen';
import type { Controls } from './controls';
import { type AnyActions, type Binding, HINT_KEYS, isGlobalKey, type Keymap } from './keymap';
import type { Surface } from './paint/surface';
import type { Screen, ScreenHost } from './screen';
import { NAMING } from './square-typing';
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
  private warnedOf: Square | undefined;
  /** Showing a volley can move the cursor, so the cursor is put back here afterwards. */
  private firedFrom: { grid: GridWidget; square: Square } | undefined;

  protected readonly firingActions = {
    ...arrowActions((direction) => (this.tools?.grid ?? this.grid).move(direction)),
    fire: (): void => this.fire(),
    mark: (): void => this.choose(),
    type: (): void => this.askWhereToFire(),
    hint: (): void => this.hint(),
    map: (): void => this.toggleOdds(),
    resign: (): void => this.controls.askToResign(this.resignQuestion),
  };
  protected readonly actions: AnyActions = this.firingActions;

  constructor(
    app: ScreenHost,
    keymap: Keymap,
    protected readonly controls: Controls<G>,
    private readonly firstPlayer: Player<G>,
  ) {
    // Enter after a typed square acts as Space, so that in a salvo it marks the square.
    super(app, keymap, { accept: ' ' });
  }

  protected get player(): Player<G> {
    return this.controls.seated ?? this.firstPlayer;
  }

  protected get grid(): GridWidget {
    return this.boards.target.grid;
  }

  protected get resignQuestion(): string {
    return 'Give up, and see the ships?';
  }

  protected override get isOver(): boolean {
    return this.controls.isOver;
  }

  protected override get feedback(): Message | undefined {
    return this.tools?.message ?? super.feedback ?? this.salvoProgress;
  }

  override get typing(): Screen['typing'] {
    return this.tools?.typing ?? super.typing;
  }

  override get keyLine(): readonly Binding[] {
    const refused = this.player.facts.noHints ? Object.values(HINT_KEYS) : [];
    return this.tools?.keyLine ?? super.keyLine.filter((binding) => !refused.includes(binding));
  }

  /** While a salvo is being marked, says how many squares are still needed. */
  private get salvoProgress(): Message | undefined {
    const { squares, missing } = this.player.salvo;
    if (squares.length === 0) return undefined;
    if (missing === 0) return { text: 'The salvo is ready. Enter fires it.', tone: 'accent' };
    return { text: `Mark ${counted(missing, 'more target')} with Space.`, tone: 'text' };
  }

  /** During a pause, such as the one after the last shot, a key ends the pause and never fires. */
  override press(key: string): boolean {
    const { controls } = this;
    const isWaiting = !controls.isAiming;
    if (this.isOver && !isGlobalKey(key)) {
      controls.skipPause();
      return true;
    }
    this.reply = undefined;
    if (key === NAMING) controls.hurry();
    if (this.tools?.press(key)) return true;
    if (isGlobalKey(key)) return false;
    super.press(key);
    const opensDialog = ['type', 'resign'].includes(this.keymap.actionFor(key) ?? '');
    if (isWaiting && !opensDialog) controls.skipPause();
    return true;
  }

  /** A subclass must call this method after creating its boards. */
  protected followMoves(afterMove?: () => void): void {
    this.follow(this.player.game, this.boards, () => {
      this.firedFrom?.grid.moveTo(this.firedFrom.square);
      this.firedFrom = undefined;
      // An open odds map counts as a hint for every move.
      for (const player of this.seeingOdds) player.noteHint('map');
      afterMove?.();
    });
  }

  /** Draws the game with the cursor, the salvo's marks and, if it is wanted, the odds map. */
  protected drawBoards(room: Surface, isActive: boolean = true, isCramped: boolean = false): void {
    const { player, boards } = this;
    const advice = this.seeingOdds.has(player) && !player.game.outcome ? player.advice : undefined;
    const known = boards.target.looks;
    const looks = advice ? withOdds(known, advice.chances, advice.bestChance) : known;
    const board = boards.draw(advice ? room.withoutBottom() : room, {
      isActive,
      isCramped: isCramped || advice !== undefined,
      looks: (square) => (player.salvo.has(square) ? { kind: 'marked' } : looks(square)),
      showsCursor: true,
      tool: this.tools?.scene(),
      onClick: () => this.click(),
    });
    if (advice) drawOddsLegend(room.bottom(1), board, this.grid.size, advice.bestChance);
  }

  protected click(): void {
    this.tools?.forget();
    this.reply = undefined;
    if (this.controls.isAiming) this.choose();
    else this.controls.skipPause();
  }

  protected fire(): void {
    const { controls, grid } = this;
    const { game, salvo } = this.player;
    if (!controls.isAiming) return;
    // A single shot goes to the cursor, so the player need not mark it first.
    if (game.volleySize === 1 && salvo.missing === 1) {
      const isMarked = this.mark([grid.cursor]);
      if (!isMarked) return;
    }
    const move = salvo.take();
    if (!move.ok) return this.explain(move.problem);
    this.firedFrom = { grid, square: grid.cursor };
    this.warnedOf = undefined;
    controls.fire(move.value);
  }

  /** Fires at the cursor's square or, in a salvo, marks or unmarks that square. */
  private choose(): void {
    const { controls, player, grid } = this;
    if (!controls.isAiming) return;
    if (!this.isSalvo) this.fire();
    else if (player.salvo.has(grid.cursor)) player.salvo.remove(grid.cursor);
    else this.mark([grid.cursor]);
  }

  /** Prompts for the squares to fire at, and skips the CPU's pauses so that the shot is ready. */
  private askWhereToFire(): void {
    const { controls, player } = this;
    const prompt = this.isSalvo ? { label: 'Mark', most: MAX_SHIPS } : { label: 'Fire at' };
    this.askForSquares(prompt, (squares) => {
      if (squares.length === 1) return this.choose();
      if (!controls.isAiming) return;
      const areMarked = this.mark(squares);
      // If the typed squares complete the salvo, fire without waiting for another Enter.
      if (areMarked && player.salvo.missing === 0) this.fire();
    });
    controls.hurry();
  }

  private hint(): void {
    const { player } = this;
    if (!this.controls.isAiming) return;
    if (player.facts.noHints) return this.say(player.facts.noHints);
    const best = player.hint();
    if (best) this.grid.moveTo(best.square);
    this.say(hintText(best), 'accent');
  }

  private toggleOdds(): void {
    const { player, seeingOdds } = this;
    if (player.facts.noHints) return this.say(player.facts.noHints);
    if (seeingOdds.has(player)) seeingOdds.delete(player);
    else {
      seeingOdds.add(player);
      player.noteHint('map');
    }
  }

  /** Returns false if the squares were refused, or if a proven-empty square drew a warning. */
  private mark(squares: Square[]): boolean {
    const { game, salvo } = this.player;
    const { warnedOf } = this;
    const empty = squares.find((square) => isProvenEmpty(game.view, square));
    this.warnedOf = empty;
    if (empty && !(warnedOf && sameSquare(warnedOf, empty))) {
      const text = `${squareName(empty)} is proven empty. Once more, to fire there all the same.`;
      this.say(text, 'accent');
      return false;
    }
    const refusal = salvo.add(...squares);
    if (refusal) this.explain(refusal);
    return !refusal;
  }

  private explain(refusal: Refusal): void {
    const howTo = this.salvoProgress?.text ?? 'Mark them with Space.';
    const text = describeRefusal(refusal);
    this.refuse(refusal.kind === 'wrong number of shots' ? `${text} ${howTo}` : text);
  }
}
