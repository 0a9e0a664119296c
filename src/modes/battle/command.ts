import { obtainFleet } from '../../plain/plain-placement';
import { battleStart } from './start';
import { dealingStream } from '../../session/new-game';
import { placementStart } from '../../shell/placement-start';
import { openFullScreen, playPlain } from '../../shell/perform';
import type { CommandSpec } from '../../shell/invocation';
import { isBot, levelFrom, playOptions, seedOf, termsFrom } from '../../shell/options';
import { StreamIo } from '../../shell/stream-io';

export const command: CommandSpec = {
  options: playOptions,
  async run(invocation) {
    const { options, games, warnings } = invocation;
    const plan = {
      ...termsFrom(options),
      level: levelFrom(options),
      learn: options.learn ?? false,
      seed: seedOf(options),
    };
    const start = placementStart(invocation);
    if (isBot(options.cpu)) {
      return (await import('../../cli/bot-play')).playBot(options.cpu, start, invocation);
    }
    if (!invocation.isPlain) {
      return openFullScreen(invocation, (routes) => routes.battle(plan, start));
    }
    const io = new StreamIo(invocation);
    const fleet = await obtainFleet({ rules: plan.rules, random: dealingStream(plan), start }, io);
    if (!fleet) return 0;
    return playPlain(await invocation.waitFor(battleStart(plan, fleet, games, warnings)), io);
  },
};
