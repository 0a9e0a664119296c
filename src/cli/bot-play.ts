import type { BotHeader, GameRecord } from '../formats/record/game-record';
import { obtainFleet } from '../plain/plain-placement';
import { resumeBotBattle, startBotBattle } from '../modes/battle/bot-flow';
import type { Contestant } from '../session/contestant';
import { dealingStream } from '../session/new-game';
import type { PlacementStart } from '../session/stage';
import type { Journal } from '../session/ports';
import { contestantFor } from '../shell/contestants';
import { required } from '../shell/failures';
import { openFullScreen, playPlain } from '../shell/perform';
import type { Invocation } from '../shell/invocation';
import { seedOf, termsFrom, type Opponent } from '../shell/options';
import { StreamIo } from '../shell/stream-io';

export function playBot(
  name: Opponent,
  start: PlacementStart,
  invocation: Invocation,
): Promise<number> {
  const { options, games } = invocation;
  return withBot(name, invocation, async (bot) => {
    const plan = { ...termsFrom(options), bot, seed: seedOf(options) };
    if (!invocation.isPlain) {
      return openFullScreen(invocation, (routes) => routes.botBattle(plan, start));
    }
    const io = new StreamIo(invocation);
    const fleet = await obtainFleet({ rules: plan.rules, random: dealingStream(plan), start }, io);
    return fleet ? playPlain(required(await startBotBattle(plan, fleet, games)), io) : 0;
  });
}

export function resumeBot(
  name: Opponent,
  record: GameRecord<BotHeader>,
  journal: Journal,
  invocation: Invocation,
): Promise<number> {
  return withBot(name, invocation, async (bot) => {
    const session = required(await resumeBotBattle(bot, record, journal));
    return invocation.isPlain
      ? playPlain(session, new StreamIo(invocation))
      : openFullScreen(invocation, (routes) => routes.play(session, bot));
  });
}

function withBot(
  name: Opponent,
  invocation: Invocation,
  play: (bot: Contestant) => Promise<number>,
): Promise<number> {
  const bot = contestantFor(name, invocation);
  return play(bot).finally(() => bot.close());
}
