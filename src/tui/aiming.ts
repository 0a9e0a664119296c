import type { Game, Refusal } from '../domain/game';
import { MAX_SHIPS } from '../domain/rules';
import { sameSquare, type Square } from '../domain/square';
import { isProvenEmpty } from '../domain/target-view';
import { describeRefusal, hintText } from '../formats/game-text';
import { squareName } from '../formats/square-text';
import { counted } from '../formats/words';
import type { Player } from '../session/player';
import type { BoardScreen } from './board-screen';
import type { Controls } from './controls';
import type { Surface } from './paint/surface';
import type { GridWidget } from './widgets/board/grid-widget';
import { drawOddsLegend } from './widgets/board/legends';
import { withOdds } from './widgets/board/square-look';
import type { GameBoards, TargetScene } from './widgets/game-boards';
import type { Message } from './widgets/screen-bars';

interface AimingSetup<G extends Game> {
  readonly screen: BoardScreen;
  readonly controls: Controls<G>;
  readonly player: Player<G>;
  readonly grid: GridWidget;
  /** Whether squares are marked first, and then fired at together. */
  readonly isSalvo: boolean;
}

/** Turns the keys that a player presses on a board into shots, salvos and hints. */
export class Aiming<G extends Game> {
  private showsOdds: boolean = false;
  /** The square that the player was last warned is proven empty. A second try fires at it. */
  private warnedOf: Square | undefined;
  /** Where the cursor was at the last shot. It returns there after the board has shown the volley. */
  private firedFrom: Square | undefined;

  constructor(private readonly setup: AimingSetup<G>) {}

  /** While a salvo is being marked, says how many squares are still needed. */
  get salvoProgress(): Message | undefined {
    const { squares, missing } = this.setup.player.salvo;
    if (squares.length === 0) return undefined;
    if (missing === 0) return { text: 'The salvo is ready. Enter fires it.', tone: 'accent' };
    return { text: `Mark ${counted(missing, 'more target')} with Space.`, tone: 'text' };
  }

  /** Fires at the cursor or, in a salvo, marks or unmarks it. */
  choose(): void {
    const { controls, player, grid, isSalvo } = this.setup;
    if (!controls.isAiming) return;
    if (!isSalvo) this.fire();
    else if (player.salvo.has(grid.cursor)) player.salvo.remove(grid.cursor);
    else this.mark([grid.cursor]);
  }

  fire(): void {
    const { controls, player, grid } = this.setup;
    const { game, salvo } = player;
    // A single shot needs no marking.
    const isUnmarked = game.volleySize === 1 && salvo.missing === 1;
    if (!controls.isAiming || (isUnmarked && !this.mark([grid.cursor]))) return;
    const move = salvo.take();
    if (!move.ok) return this.explain(move.problem);
    this.firedFrom = grid.cursor;
    controls.fire(move.value);
  }

  /** Prompts for squares. The CPU's pauses are skipped, so that the typed shot is not kept waiting. */
  ask(): void {
    const { screen, controls, player, isSalvo } = this.setup;
    const [label, most] = isSalvo ? ['Mark', MAX_SHIPS] : ['Fire at', 1];
    screen.askForSquares({ label, most }, (squares) => {
      if (squares.length === 1) this.choose();
      // A salvo that is completed on one line is fired at once.
      else if (controls.isAiming && this.mark(squares) && player.salvo.missing === 0) this.fire();
    });
    controls.hurry();
  }

  hint(): void {
    const { controls, player, grid } = this.setup;
    if (!controls.isAiming || this.refusesHints()) return;
    const best = player.hint();
    if (best) grid.moveTo(best.square);
    this.setup.screen.say(hintText(best), 'accent');
  }

  toggleOdds(): void {
    this.showsOdds = !this.showsOdds && !this.refusesHints();
    this.recordOddsAsHint();
  }

  afterMove(): void {
    if (this.firedFrom) this.setup.grid.moveTo(this.firedFrom);
    this.firedFrom = undefined;
    this.recordOddsAsHint();
  }

  /** Draws the game with the cursor, the salvo's marks and, if it is wanted, the odds map. */
  draw(
    room: Surface,
    boards: GameBoards,
    aim: Pick<TargetScene, 'isActive' | 'onClick' | 'tool' | 'isCramped'>,
  ): void {
    const { player, grid } = this.setup;
    const advice = this.showsOdds && !player.game.outcome ? player.advice : undefined;
    const known = boards.target.looks;
    const looks = advice ? withOdds(known, advice.chances, advice.bestChance) : known;
    const board = boards.draw(advice ? room.withoutBottom() : room, {
      ...aim,
      isCramped: aim.isCramped || advice !== undefined,
      looks: (square) => (player.salvo.has(square) ? { kind: 'marked' } : looks(square)),
      showsCursor: true,
    });
    if (advice) drawOddsLegend(room.bottom(1), board, grid.size, advice.bestChance);
  }

  /** Returns true, and tells the player why, if this game allows no hints. */
  private refusesHints(): boolean {
    const { noHints } = this.setup.player.facts;
    if (noHints) this.setup.screen.say(noHints);
    return noHints !== undefined;
  }

  private recordOddsAsHint(): void {
    if (this.showsOdds) this.setup.player.noteHint('map');
  }

  /** Adds squares to the salvo. Returns false if they were refused or need a second try. */
  private mark(squares: Square[]): boolean {
    const { game, salvo } = this.setup.player;
    const { warnedOf } = this;
    const empty = squares.find((square) => isProvenEmpty(game.view, square));
    this.warnedOf = empty;
    if (empty && !(warnedOf && sameSquare(warnedOf, empty))) {
      const text = `${squareName(empty)} is proven empty. Once more, to fire there all the same.`;
      this.setup.screen.say(text, 'accent');
      return false;
    }
    const refusal = salvo.add(...squares);
    if (refusal) this.explain(refusal);
    return !refusal;
  }

  private explain(refusal: Refusal): void {
    const count =
      refusal.kind === 'wrong number of shots'
        ? ` ${this.salvoProgress?.text ?? 'Mark them with Space.'}`
        : '';
    this.setup.screen.refuse(describeRefusal(refusal) + count);
  }
}
