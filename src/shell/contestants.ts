import { Bot } from '../links/bot';
import { type Contestant, CpuContestant } from '../session/contestant';
import type { Invocation } from './invocation';
import { DEFAULT_MOVE_TIME_MS, isBot, type Opponent } from './options';

/** Makes a CPU level or a bot. A bot's process runs from its first game until `close`. */
export function contestantFor(
  name: Opponent,
  { system, options }: Invocation<{ moveTime?: number }>,
): Contestant {
  if (!isBot(name)) return new CpuContestant(name);
  return new Bot(name.bot, system, options.moveTime ?? DEFAULT_MOVE_TIME_MS);
}
