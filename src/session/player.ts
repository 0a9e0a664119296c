import { Advice } from '../analysis/advice';
import type { Game } from '../domain/game';
import type { Fleet } from '../domain/placement/placement-validator';
import type { Side } from '../domain/shot';
import type { GameFacts, Hint } from '../formats/record/shots';
import { Salvo } from './salvo';

/** A person's part in a game: all that a screen is given. Of fleets it holds only their own. */
export class Player<G extends Game = Game> {
  readonly salvo: Salvo;
  private odds: { readonly shots: number; readonly advice: Advice } | undefined;

  constructor(
    readonly game: G,
    readonly facts: GameFacts,
    readonly side: Side,
    readonly fleet: Fleet | undefined,
    private readonly onHint: (hint: Hint) => void,
  ) {
    this.salvo = new Salvo(game);
  }

  /** The odds from what the player knows. Whoever shows them must call `noteHint`. */
  get advice(): Advice {
    const view = this.game.viewOf(this.side);
    if (this.odds?.shots !== view.shots.length) {
      this.odds = { shots: view.shots.length, advice: new Advice(view) };
    }
    return this.odds.advice;
  }

  noteHint(hint: Hint): void {
    if (!this.game.outcome) this.onHint(hint);
  }

  /** The best square that is not yet in the salvo. */
  hint(): ReturnType<Advice['best']> {
    this.noteHint('square');
    return this.advice.best(this.salvo.squares);
  }

  resign(): void {
    this.game.resign(this.side);
  }
}
