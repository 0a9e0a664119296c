import { Advice } from '../analysis/advice';
import type { Gunner } from '../cpu/gunner';
import { gunnerFor } from '../cpu/levels';
import type {
  BattleRecord,
  GameRecord,
  Hint,
  HuntRecord,
  Public,
} from '../formats/record/game-record';
import type { Journal } from './ports';
import { Recorder } from './recorder';
import { Salvo } from './salvo';

/** A game in progress, recorded as it goes. A front end gets its secrets only when it is over. */
export abstract class Session<R extends GameRecord = GameRecord> {
  protected readonly recorder: Recorder;

  constructor(
    protected readonly record: R,
    journal?: Journal,
  ) {
    this.recorder = new Recorder(record, journal);
  }

  get game(): R['game'] {
    return this.record.game;
  }

  get facts(): Public<R> {
    return this.record;
  }

  get finishedRecord(): R | undefined {
    return this.game.winner && this.record;
  }

  /** What to tell a player who leaves now, if there is a game to come back to. */
  get farewell(): string | undefined {
    const resumable = !this.game.winner && this.recorder.isSaved;
    return resumable ? 'Game saved. Come back to it with: battleship resume' : undefined;
  }
}

export class HuntSession extends Session<HuntRecord> {}

export class BattleSession extends Session<BattleRecord> {
  readonly salvo: Salvo = new Salvo(this.game);
  private gunner: Gunner | undefined;
  private odds: { readonly shots: number; readonly advice: Advice } | undefined;

  get isCpuTurn(): boolean {
    return this.game.turn === 'cpu' && !this.game.winner;
  }

  /** The odds from what the player knows. Whoever shows them must call `noteHint`. */
  get advice(): Advice {
    const view = this.game.viewOf('player');
    if (this.odds?.shots !== view.shots.length) {
      this.odds = { shots: view.shots.length, advice: new Advice(view) };
    }
    return this.odds.advice;
  }

  noteHint(hint: Hint): void {
    if (!this.game.winner) this.recorder.noteHint(hint);
  }

  /** The best square that is not yet in the salvo. */
  hint(): ReturnType<Advice['best']> {
    this.noteHint('square');
    return this.advice.best(this.salvo.squares);
  }

  /** Makes one move for the CPU, whose turn it must be. */
  playCpu(): void {
    const { level, learned, seed, game } = this.record;
    this.gunner ??= gunnerFor(level, game.rules, learned);
    const volley = game.fire(this.gunner.aim(game.viewOf('cpu'), game.volleySize, seed));
    if (!volley.ok) throw new Error(`The CPU made an illegal move: ${volley.problem.kind}.`);
  }
}
