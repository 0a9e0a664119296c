import { CpuSeries } from '../../cpu/series';
import type { LevelName } from '../../domain/level';
import { failure, type Result, success } from '../../domain/result';
import type { Rules } from '../../domain/rules';
import { Solo } from '../../domain/solo';
import { includesSquare, type Square } from '../../domain/square';
import { readGameLine, readResult } from '../../formats/bot-protocol';
import { describeRefusal } from '../../formats/game-text';
import { positionName, readSquare, squareName } from '../../formats/square-text';
import { fleetFitProblem } from '../../session/new-game';

/** Handles the words of one bot-protocol line. Returns the reply, if any, or the problem. */
type BotLineHandler = (words: readonly string[]) => Result<string | undefined>;

const GAME_COMMANDS = ['place', 'fire', 'result', 'enemy'];
const NO_REPLY = success(undefined);
const NO_GAME_FAILURE = failure('No game is in progress.');

/** Makes a CPU level act as a bot, by answering the lines of the bot protocol. */
export function botHandlerForLevel(level: LevelName): BotLineHandler {
  const series = new CpuSeries(level);
  let game: BotLineHandler | undefined;
  return ([word, ...rest]) => {
    if (word === 'battleship') return success(`ready ${level}`);
    if (GAME_COMMANDS.includes(word)) return game?.([word, ...rest]) ?? NO_GAME_FAILURE;
    if (word !== 'game') return NO_REPLY;
    const terms = readGameLine(rest);
    game = terms.ok ? botHandlerForGame(series, terms.value.rules, terms.value.seed) : undefined;
    return terms.ok ? NO_REPLY : terms;
  };
}

/** Handles one game's lines. A level aims only by its own shots, so a `Solo` game tracks them. */
function botHandlerForGame(series: CpuSeries, rules: Rules, seed: string): BotLineHandler {
  const solo = new Solo(rules);
  const cpu = series.startGame(rules, seed);
  const enemyShots: Square[] = [];
  cpu.learnLaterFrom(() => ({ view: solo.view, enemyShots }));
  const gunner = cpu.createGunner();
  const commands: Record<string, BotLineHandler> = {
    place() {
      const problem = fleetFitProblem(rules);
      return problem ? failure(problem) : success(cpu.place().layout.map(positionName).join(' '));
    },
    fire([word]) {
      if (solo.outcome) return NO_GAME_FAILURE;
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
