import type { Fleet } from '../../domain/placement/placement-validator';
import type { Result } from '../../domain/result';
import type { Rules } from '../../domain/rules';
import { streamBoards } from '../../formats/board/board-file';
import { describeFleetRefusal, fleetOnBoard } from '../../formats/board/board-fleet';
import { sizeText } from '../../formats/rules-text';
import type { Contestant } from '../../session/contestant';
import { contestantFor } from '../../shell/contestants';
import { CommandFailed } from '../../shell/failures';
import type { Invocation } from '../../shell/invocation';
import { isBot, type Opponent, type RulesOptions, termsFrom } from '../../shell/options';
import { cannotReadMessage } from '../../storage/disk-files';
import { fleetsPlacedBy } from './arena';

/** Yields the fleet of each board in a file, reading the file only as far as needed. */
export async function* fleetsInFile(
  file: string,
  invocation: Invocation<RulesOptions>,
): AsyncGenerator<Fleet> {
  const { name, chunks } = invocation.openFileOrStdin(file);
  const { options, warnings } = invocation;
  const terms = termsFrom(options);
  let number = 0;
  try {
    for await (const board of streamBoards(chunks)) {
      number++;
      const where = `${name}, board ${number}`;
      if (!board.ok) throw new CommandFailed(`${where}: ${board.problem}`);
      const loaded = fleetOnBoard(board.value, terms);
      if (!loaded.ok) throw new CommandFailed(`${where}: ${describeFleetRefusal(loaded.problem)}`);
      const { fleet } = loaded.value;
      for (const note of board.value.notes) {
        // Drop the line numbers from the warning's key, so each kind of note is shown once.
        warnings.reportOnce(note.replace(/ lines? .*/, ''), `${where}: ${note}`);
      }
      if (!fleet.rules.size.equals(terms.rules.size)) {
        const size = sizeText(fleet.rules.size);
        warnings.reportOnce(size, `${where} is ${size}, so it is played with its own ships.`);
      }
      yield fleet;
    }
  } catch (error) {
    if (error instanceof CommandFailed) throw error;
    throw new CommandFailed(cannotReadMessage(name, error));
  }
}

/** Returns the bot's answer, or throws if the bot failed. `where` is text such as `game 3`. */
export function botAnswerOrThrow<T>(result: Result<T>, { name }: Contestant, where: string): T {
  if (!result.ok) throw new CommandFailed(`${name} failed at ${where}: ${result.problem}`);
  return result.value;
}

/** Yields `count` fleets, each placed by the given CPU level or bot. */
export async function* fleetsOfOpponent(
  name: Opponent,
  rules: Rules,
  seed: string,
  count: number,
  invocation: Invocation,
): AsyncGenerator<Fleet> {
  if (!isBot(name)) return yield* fleetsPlacedBy(name, rules, seed, count);
  const bot = contestantFor(name, invocation);
  try {
    for (let number = 1; number <= count; number++) {
      const entrant = await bot.joinGame(rules, `${seed}/fleet/${number}`);
      const fleet = entrant.ok ? await entrant.value.place() : entrant;
      yield botAnswerOrThrow(fleet, bot, `fleet ${number}`);
    }
  } finally {
    await bot.close();
  }
}
