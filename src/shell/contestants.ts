import type { Fleet } from '../domain/placement/placement-validator';
import type { Result } from '../domain/result';
import type { Rules } from '../domain/rules';
import { BotProcess } from '../links/bot-process';
import { fleetsPlacedBy } from '../modes/arena/arena';
import { Bot } from '../session/bot';
import { LevelContestant, type Contestant } from '../session/contestant';
import { CommandFailed } from './failures';
import type { Invocation } from './invocation';
import { DEFAULT_MOVE_TIME_MS, isBot, type Opponent } from './options';

/** A bot is started when it first enters a game, and runs until the contestant is closed. */
export function contestantFor(name: Opponent, { host, options }: Invocation): Contestant {
  if (!isBot(name)) return new LevelContestant(name);
  return new Bot(() => new BotProcess(name.bot, host), options.moveTime ?? DEFAULT_MOVE_TIME_MS);
}

/** For a command that a bot's fault ends. `where` is as in `game 3`. */
export function unlessFaulty<T>(result: Result<T>, { name }: Contestant, where: string): T {
  if (!result.ok) throw new CommandFailed(`${name} failed at ${where}: ${result.problem}`);
  return result.value;
}

/** Fleets as a level or a bot places them, one after another. */
export async function* fleetsOf(
  name: Opponent,
  rules: Rules,
  seed: string,
  count: number,
  invocation: Invocation,
): AsyncGenerator<Fleet> {
  if (!isBot(name)) {
    yield* fleetsPlacedBy(name, rules, seed, count);
    return;
  }
  const bot = contestantFor(name, invocation);
  try {
    for (let number = 1; number <= count; number++) {
      const entrant = await bot.enter(rules, `${seed}/fleet/${number}`);
      yield unlessFaulty(
        entrant.ok ? await entrant.value.place() : entrant,
        bot,
        `fleet ${number}`,
      );
    }
  } finally {
    await bot.close();
  }
}
