import { CpuSeries } from '../../cpu/series';
import type { LevelName } from '../../domain/level';
import { failure, type Result, success } from '../../domain/result';
import type { Rules } from '../../domain/rules';
import { Solo } from '../../domain/solo';
import { includesSquare, type Square } from '../../domain/square';
import { readGame, readResult } from '../../formats/bot-protocol';
import { describeRefusal } from '../../formats/game-text';
import { positionName, readSquare, squareName } from '../../formats/square-text';
import { roomProblem } from '../../session/new-game';

/** Handles the words of one bot-protocol line. Returns the reply, if any, or the problem. */
type Server = (words: readonly string[]) => Result<string | undefined>;

const GAME_COMMANDS = ['place', 'fire', 'result', 'enemy'];
const NO_REPLY = success(undefined);
const NO_GAME = failure('No game is in progress.');

/** Makes a CPU level act as a bot, by answering the lines of the bot protocol. */
export function levelServer(level: LevelName): Server {
  const series = new CpuSeries(level);
  let game: Server | undefined;
  return ([word, ...rest]) => {
    if (word === 'battleship') return success(`ready ${level}`);
    if (GAME_COMMANDS.includes(word)) return game?.([word, ...rest]) ?? NO_GAME;
    if (word !== 'game') return NO_REPLY;
    const terms = readGame(rest);
    game = terms.ok ? gameServer(series, terms.value.rules, terms.value.seed) : undefined;
    return terms.ok ? NO_REPLY : terms;
  };
}

/** Handles one game's lines. A level aims only by its own shots, so a `Solo` game tracks them. */
function gameServer(series: CpuSeries, rules: Rules, seed: string): Server {
  const solo = new Solo(rules);
  const cpu = series.next(rules, seed);
  const enemyShots: Square[] = [];
  cpu.watch(() => ({ view: solo.view, enemyShots }));
  const gunner = cpu.gunner();
  const commands: Record<string, Server> = {
    place() {
      const problem = roomProblem(rules);
      return problem ? failure(problem) : success(cpu.place().layout.map(positionName).join(' '));
    },
    fire([word]) {
      if (solo.outcome) return NO_GAME;
      const count = Number(word);
      const left = rules.size.area - solo.view.shots.length;
      if (!Number.isInteger(count) || count < 1 || count > left) {
        return failure(`Ask for 1 to ${left} squares.`);
      }
      return success(gunner.aim(solo.view, count, seed).map(squareName).join(' '));
    },
    result(words) {
      // The last salvo may have shots after the one that sank the fleet.
      if (solo.outcome) return NO_REPLY;
      const shot = readResult(words, solo.view);
      if (!shot.ok) return shot;
      const move = solo.play([shot.value]);
      return move.ok ? NO_REPLY : failure(describeRefusal(move.problem));
    },
    enemy([word = '']) {
      const square = readSquare(word, rules.size);
      if (square.ok && !includesSquare(enemyShots, square.value)) enemyShots.push(square.value);
      return square.ok ? NO_REPLY : square;
    },
  };
  return ([word, ...rest]) => commands[word](rest);
}
