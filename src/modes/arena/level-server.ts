import type { Gunner } from '../../cpu/gunner';
import { CpuSeries, type SeriesGame } from '../../cpu/series';
import type { LevelName } from '../../domain/level';
import { failure, type Result, success } from '../../domain/result';
import { Solo } from '../../domain/solo';
import { includesSquare, type Square } from '../../domain/square';
import { readGame, readResult } from '../../formats/bot-protocol';
import { describeRefusal } from '../../formats/game-text';
import { positionName, readSquare, squareName } from '../../formats/square-text';
import { roomProblem } from '../../session/new-game';

/** The line to reply with, or undefined if none is needed. A failure says what was wrong. */
type Reply = Result<string | undefined>;

const NO_REPLY: Reply = success(undefined);
const NO_GAME: Reply = failure('No game is in progress.');

/** Makes a CPU level act as a bot, by answering the lines of the bot protocol. */
export class LevelServer {
  private game: ServedGame | undefined;
  private readonly series: CpuSeries;

  constructor(level: LevelName) {
    this.series = new CpuSeries(level);
  }

  reply([word, ...rest]: readonly string[]): Reply {
    switch (word) {
      case 'battleship':
        return success(`ready ${this.series.level}`);
      case 'game': {
        const terms = readGame(rest);
        this.game = terms.ok
          ? new ServedGame(this.series, new Solo(terms.value.rules), terms.value.seed)
          : undefined;
        return terms.ok ? NO_REPLY : terms;
      }
      case 'place':
        return this.game?.place() ?? NO_GAME;
      case 'fire':
        return this.game?.fire(Number(rest[0])) ?? NO_GAME;
      case 'result':
        return this.game?.noteResult(rest) ?? NO_GAME;
      case 'enemy':
        return this.game?.noteEnemyShot(rest[0] ?? '') ?? NO_GAME;
      default:
        return NO_REPLY;
    }
  }
}

/** One game of a served level. A level aims only by its own shots, so a `Solo` game tracks them. */
class ServedGame {
  private readonly seriesGame: SeriesGame;
  private readonly gunner: Gunner;
  private readonly enemyShots: Square[] = [];

  constructor(
    series: CpuSeries,
    private readonly solo: Solo,
    private readonly seed: string,
  ) {
    this.seriesGame = series.next(solo.rules, seed);
    this.seriesGame.watch(() => ({ view: solo.view, enemyShots: this.enemyShots }));
    this.gunner = this.seriesGame.gunner();
  }

  place(): Reply {
    const problem = roomProblem(this.solo.rules);
    if (problem) return failure(problem);
    const { layout } = this.seriesGame.place();
    return success(layout.map(positionName).join(' '));
  }

  fire(count: number): Reply {
    const { view, outcome } = this.solo;
    if (outcome) return NO_GAME;
    const left = view.size.area - view.shots.length;
    if (!Number.isInteger(count) || count < 1 || count > left) {
      return failure(`Ask for 1 to ${left} squares.`);
    }
    return success(this.gunner.aim(view, count, this.seed).map(squareName).join(' '));
  }

  noteEnemyShot(word: string): Reply {
    const square = readSquare(word, this.solo.rules.size);
    if (!square.ok) return square;
    if (!includesSquare(this.enemyShots, square.value)) this.enemyShots.push(square.value);
    return NO_REPLY;
  }

  noteResult(words: readonly string[]): Reply {
    // The last salvo may have shots after the one that sank the fleet.
    if (this.solo.outcome) return NO_REPLY;
    const shot = readResult(words, this.solo.view);
    if (!shot.ok) return shot;
    const move = this.solo.play([shot.value]);
    return move.ok ? NO_REPLY : failure(describeRefusal(move.problem));
  }
}
