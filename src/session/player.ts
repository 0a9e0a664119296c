import { Advice } from '../analysis/advice';
import type { Game, Refusal } from '../domain/game';
import type { Fleet } from '../domain/placement/placement-validator';
import { failure, type Result, success } from '../domain/result';
import type { Side, Volley } from '../domain/shot';
import { includesSquare, sameSquare, type Square } from '../domain/square';
import type { ToolCharges, ToolUse } from '../domain/tools';
import type { GameFacts, HintKind } from '../formats/record/shots';

/** One person's view of a game, which is all that a screen gets. It has no enemy fleet. */
export class Player<G extends Game = Game> {
  readonly salvo: Salvo;
  private cachedAdvice: { readonly after?: Volley; readonly advice: Advice } | undefined;

  constructor(
    readonly game: G,
    readonly facts: GameFacts,
    readonly side: Side,
    private readonly placed: Fleet | undefined,
    private readonly onHint: (hint: HintKind) => void,
  ) {
    this.salvo = new Salvo(game);
  }

  /** The player's own ships, where they lie now. */
  get fleet(): Fleet | undefined {
    return this.game.fleetNow(this.side) ?? this.placed;
  }

  /** The odds, given what the player knows. Code that shows them must call `recordHintUse`. */
  get advice(): Advice {
    const { game, side } = this;
    const after = game.volleys.findLast((volley) => volley.side === side);
    if (!this.cachedAdvice || this.cachedAdvice.after !== after) {
      this.cachedAdvice = { after, advice: new Advice(game.viewOf(side)) };
    }
    return this.cachedAdvice.advice;
  }

  get tools(): ToolCharges {
    return this.game.toolChargesOf(this.side);
  }

  /** Whether the player began with any tools, even if all are now spent. */
  get hasTools(): boolean {
    return Object.keys(this.tools).length > 0;
  }

  /** Checks a tool's use, and clears the salvo, since the tool may reveal better squares. */
  prepareToolUse(use: ToolUse): Result<ToolUse, Refusal> {
    const refusal = this.game.checkTool(use);
    if (refusal) return failure(refusal);
    this.salvo.clear();
    return success(use);
  }

  recordHintUse(hint: HintKind): void {
    if (!this.game.outcome) this.onHint(hint);
  }

  /** Records a hint, and returns the best square that is not yet in the salvo. */
  useHint(): ReturnType<Advice['bestTarget']> {
    this.recordHintUse('square');
    return this.advice.bestTarget(this.salvo.squares);
  }

  resign(): void {
    this.game.resign(this.side);
  }
}

/** The squares that the player has chosen for the next move. Many moves have only one square. */
class Salvo {
  private chosen: readonly Square[] = [];

  constructor(private readonly game: Game) {}

  get squares(): readonly Square[] {
    return this.chosen;
  }

  get squaresStillNeeded(): number {
    return this.game.volleySize - this.chosen.length;
  }

  has(square: Square): boolean {
    return includesSquare(this.chosen, square);
  }

  /** Adds all of the squares or, if any square is refused, none. */
  add(...squares: Square[]): Refusal | undefined {
    const { game } = this;
    if (squares.length > this.squaresStillNeeded) {
      return { kind: 'wrong number of shots', wanted: game.volleySize };
    }
    const chosen = [...this.chosen];
    for (const square of squares) {
      const refusal = game.checkTarget(square, chosen);
      if (refusal) return refusal;
      chosen.push(square);
    }
    this.chosen = chosen;
    return undefined;
  }

  remove(square: Square): void {
    this.chosen = this.chosen.filter((other) => !sameSquare(other, square));
  }

  clear(): void {
    this.chosen = [];
  }

  /** If the squares make a whole move, returns them and empties the salvo. */
  takeIfComplete(): Result<readonly Square[], Refusal> {
    const { chosen } = this;
    const refusal = this.game.checkAim(chosen);
    if (refusal) return failure(refusal);
    this.chosen = [];
    return success(chosen);
  }
}
