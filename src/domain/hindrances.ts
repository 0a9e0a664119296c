import type { Volley } from './shot';
import { sameSquare, type Square } from './square';
import type { Tool } from './tools';

/** The mines, lost turns and smoke that hold back one side's fire. */
export class Hindrances {
  /** Mines on the board that this side fires at. No `TargetView` shows them. */
  mines: readonly Square[] = [];
  lostTurns: number = 0;
  /** For how many more turns a hit earns this side no further shot. */
  smokeTurns: number = 0;
  #turnsLostPerMine: number = 0;

  /** Adds the smoke or the mine of a tool that the other side has used. */
  addMineOrSmoke({ effect, turns = 0 }: Tool, target?: Square): void {
    if (effect === 'blinds') this.smokeTurns = turns;
    if (effect === 'traps' && target) {
      this.mines = [...this.mines, target];
      this.#turnsLostPerMine = turns;
    }
  }

  /** Sets off any mines that this side's move fired at. The returned move names the first one. */
  setOffMines(volley: Volley): Volley {
    const struck = this.mines.filter((laid) =>
      volley.shots.some(({ square }) => sameSquare(square, laid)),
    );
    if (struck.length === 0) return volley;
    this.mines = this.mines.filter((laid) => !struck.includes(laid));
    this.lostTurns += struck.length * this.#turnsLostPerMine;
    return { ...volley, mine: struck[0] };
  }

  allowsShotAfter({ mine }: Volley): boolean {
    return !mine && this.smokeTurns === 0;
  }

  endTurn(): void {
    if (this.smokeTurns > 0) this.smokeTurns--;
  }
}
