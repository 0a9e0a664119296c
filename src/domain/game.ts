import { type Contradiction, contradictionIn } from './contradiction';
import type { Fleet } from './placement/placement-validator';
import { failure, type Result, success } from './result';
import {
  type BySide,
  type MoveResult,
  opponentOf,
  type Shot,
  type Side,
  type Volley,
} from './shot';
import { includesSquare, type Square } from './square';
import { isClosedToShots, type TargetView, type Tracker } from './target-view';
import { type ToolCharges, reachOf, type Tool, type ToolName, TOOLS, type ToolUse } from './tools';

/** How a game ended. */
export type Outcome =
  | { readonly winner: Side; readonly by: 'sinking' | 'resignation' }
  | { readonly winner: Side; readonly by: 'forfeit'; readonly reason: string };

/** Hears of each move once it is applied. An observer must not make a move from these methods. */
export interface GameObserver {
  onVolley?(volley: Volley): void;
  onGameOver?(outcome: Outcome): void;
}

/** Why a move was refused. A refused move changes nothing. */
export type Refusal =
  | { readonly kind: 'game over' }
  | {
      readonly kind: 'off the board' | 'land' | 'swept' | 'repeated' | 'chosen twice';
      readonly square: Square;
    }
  | { readonly kind: 'no charge' | 'wrong target' | 'no use'; readonly tool: ToolName }
  | { readonly kind: 'system sunk' | 'no more systems'; readonly tool: ToolName }
  | { readonly kind: 'no energy'; readonly tool: ToolName; readonly cost: number }
  | { readonly kind: 'wrong number of shots'; readonly wanted: number };

/**
 * What both sides know of a game. It holds no fleet: it is given shots with their answers, whether
 * they come from play or from a record, and checks them against the rules.
 */
export abstract class Game {
  private readonly history: Volley[] = [];
  /** Set if a side resigned or forfeited. */
  private concededOutcome: Outcome | undefined;
  private isNotifying: boolean = false;
  /** Private at run time too, since the observer that saves the game holds both fleets. */
  #observers: readonly GameObserver[] = [];

  /** The trackers hold what each side knows. In a one-player game, both sides share a tracker. */
  constructor(protected readonly trackers: BySide<Tracker>) {}

  get turn(): Side {
    return 'first';
  }

  /** How many squares the next move must fire at. */
  get volleySize(): number {
    return 1;
  }

  get volleys(): readonly Volley[] {
    return this.history;
  }

  get outcome(): Outcome | undefined {
    if (this.concededOutcome) return this.concededOutcome;
    return this.hasSunkFleet ? { winner: this.turn, by: 'sinking' } : undefined;
  }

  /** What the current side knows of the board that it fires at. */
  get view(): TargetView {
    return this.viewOf(this.turn);
  }

  /** What a side knows of the board that it fires at. */
  viewOf(side: Side): TargetView {
    return this.trackers[side];
  }

  /** Adds an observer, to be told after the earlier ones. Returns a function that removes it. */
  subscribe(observer: GameObserver): () => void {
    this.#observers = [...this.#observers, observer];
    return () => {
      this.#observers = this.#observers.filter((other) => other !== observer);
    };
  }

  /** Why the square cannot join those already `chosen` for the next move, if it cannot. */
  checkTarget(square: Square, chosen: readonly Square[] = []): Refusal | undefined {
    const { size, knowledge } = this.view;
    if (!size.contains(square)) return { kind: 'off the board', square };
    const known = knowledge.at(square);
    if (known === 'land' || known === 'swept') return { kind: known, square };
    if (isClosedToShots(known)) return { kind: 'repeated', square };
    return includesSquare(chosen, square) ? { kind: 'chosen twice', square } : undefined;
  }

  /** Why the current side cannot fire at these squares, if it cannot. */
  checkAim(squares: readonly Square[]): Refusal | undefined {
    if (this.outcome) return { kind: 'game over' };
    const wanted = this.volleySize;
    if (squares.length !== wanted) return { kind: 'wrong number of shots', wanted };
    for (const [index, square] of squares.entries()) {
      const refusal = this.checkTarget(square, squares.slice(0, index));
      if (refusal) return refusal;
    }
    return undefined;
  }

  /** Makes a move for the current side, given its shots with their answers. */
  play(shots: readonly Shot[]): Result<Volley, Refusal | Contradiction> {
    this.assertNotNotifying();
    const problem = this.checkAim(shots.map(({ square }) => square)) ?? this.checkAnswers(shots);
    if (problem) return failure(problem);

    return success(this.apply({ side: this.turn, shots }));
  }

  /** How many more times a side may use each tool. Only a battle can have tools. */
  toolChargesOf(_side: Side): ToolCharges {
    return {};
  }

  /** Why the current side cannot make this use of a tool, if it cannot. */
  checkTool({ name }: ToolUse): Refusal | undefined {
    return this.outcome ? { kind: 'game over' } : this.checkCanPayFor(name);
  }

  /** The squares that a use of a tool would cover in this game. */
  reachOf(use: ToolUse): Square[] {
    return reachOf(use, this.view, this.toolNamed(use.name));
  }

  /** Where a side's ships lie now, in a game that lets that side move them. */
  fleetNow(_side: Side): Fleet | undefined {
    return undefined;
  }

  /** Uses a tool for the current side. The result comes from local `Waters`, so it is trusted. */
  useTool(tool: ToolUse, result: MoveResult): Result<Volley, Refusal> {
    this.assertNotNotifying();
    const refusal = this.checkTool(tool);
    return refusal ? failure(refusal) : success(this.apply({ side: this.turn, tool, ...result }));
  }

  /** Either side may resign, whoever's turn it is. */
  resign(side: Side): Refusal | undefined {
    return this.concede({ winner: opponentOf(side), by: 'resignation' });
  }

  forfeit(side: Side, reason: string): Refusal | undefined {
    return this.concede({ winner: opponentOf(side), by: 'forfeit', reason });
  }

  /** The definition of a tool. A subclass may override this to change what the tool does. */
  protected toolNamed(name: ToolName): Tool {
    return TOOLS[name];
  }

  /** Why the current side cannot pay for a tool, if it cannot. */
  protected checkCanPayFor(tool: ToolName): Refusal | undefined {
    return this.toolChargesOf(this.turn)[tool] ? undefined : { kind: 'no charge', tool };
  }

  /** Whether the current side has nothing left to hit. */
  protected get hasSunkFleet(): boolean {
    return this.view.afloat.length === 0;
  }

  protected checkAnswers(shots: readonly Shot[]): Contradiction | undefined {
    return contradictionIn(shots, this.trackers[this.turn]);
  }

  /** Does nothing here, since the turn never passes in a one-player game. */
  protected passTurn(_volley: Volley): void {}

  /** Applies a move's side effects, and returns the move with any mine that it set off. */
  protected applySideEffects(volley: Volley): Volley {
    return volley;
  }

  private apply(move: Volley): Volley {
    this.trackers[move.side].recordMove(move);
    const volley = this.applySideEffects(move);
    this.history.push(volley);
    if (!this.outcome) this.passTurn(volley);
    this.notifyObservers(volley);
    return volley;
  }

  private concede(outcome: Outcome): Refusal | undefined {
    this.assertNotNotifying();
    if (this.outcome) return { kind: 'game over' };
    this.concededOutcome = outcome;
    this.notifyObservers();
    return undefined;
  }

  private assertNotNotifying(): void {
    if (this.isNotifying) throw new Error('An observer moved during a notification.');
  }

  private notifyObservers(volley?: Volley): void {
    const observers = this.#observers;
    const { outcome } = this;
    this.isNotifying = true;
    try {
      if (volley) for (const observer of observers) observer.onVolley?.(volley);
      if (outcome) for (const observer of observers) observer.onGameOver?.(outcome);
    } finally {
      this.isNotifying = false;
    }
  }
}
