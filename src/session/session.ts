import { Advice } from '../analysis/advice';
import type { Gunner } from '../cpu/gunner';
import { gunnerFor } from '../cpu/levels';
import type { BattleRecord, GameRecord, Hint, HuntRecord } from '../formats/record/game-record';
import type { Journal } from './ports';
import { Recorder } from './recorder';

/** A game in progress, recorded as it goes. */
export abstract class Session<R extends GameRecord = GameRecord> {
  protected readonly recorder: Recorder;

  constructor(
    readonly record: R,
    journal?: Journal,
  ) {
    this.recorder = new Recorder(record, journal);
  }

  get game(): R['game'] {
    return this.record.game;
  }

  /** What to tell a player who leaves now, if there is a game to come back to. */
  get farewell(): string | undefined {
    const resumable = this.recorder.isSaved && !this.game.winner;
    return resumable ? 'Game saved. Come back to it with: battleship resume' : undefined;
  }
}

export class HuntSession extends Session<HuntRecord> {}

export class BattleSession extends Session<BattleRecord> {
  private gunner: Gunner | undefined;
  private advice: { readonly shots: number; readonly advice: Advice } | undefined;

  get isCpuTurn(): boolean {
    return this.game.turn === 'cpu' && !this.game.winner;
  }

  /** Makes one move for the CPU, whose turn it must be. */
  playCpu(): void {
    const { level, learned, seed, game } = this.record;
    this.gunner ??= gunnerFor(level, game.rules, learned);
    const volley = game.fire(this.gunner.aim(game.viewOf('cpu'), game.volleySize, seed));
    if (!volley.ok) throw new Error(`The CPU made an illegal move: ${volley.problem.kind}.`);
  }

  /** The odds from what the player knows. The record notes that they were asked for. */
  advise(hint: Hint): Advice {
    const view = this.game.viewOf('player');
    this.recorder.noteHint(hint);
    if (this.advice?.shots !== view.shots.length) {
      this.advice = { shots: view.shots.length, advice: new Advice(view) };
    }
    return this.advice.advice;
  }
}
