import { Option } from 'commander';
import { costLine } from '../../analysis/par';
import { parseName } from '../../formats/cast';
import { challengeCommand } from '../../modes/solo/challenge-code';
import { obtainFleet } from '../../plain/plain-placement';
import { dealingStream } from '../../session/new-game';
import { openFullScreen } from '../../shell/perform';
import type { CommandSpec } from '../../shell/invocation';
import {
  fleetOption,
  parsedBy,
  rulesOptions,
  seedOf,
  seedOption,
  termsFrom,
} from '../../shell/options';
import { placementStart } from '../../shell/placement-start';
import { StreamIo } from '../../shell/stream-io';

export const command: CommandSpec = {
  options: () => [
    fleetOption(),
    new Option('--name <text>', 'who the challenge is from').argParser(parsedBy(parseName)),
    seedOption(),
    ...rulesOptions(),
  ],
  async run(invocation) {
    const { options } = invocation;
    const plan = { ...termsFrom(options), seed: seedOf(options), from: options.name };
    const start = placementStart(invocation);
    if (!invocation.isPlain) {
      const { hideFleet } = await import('../../tui/challenge-routes');
      return openFullScreen(invocation, (_, app) => hideFleet(app, plan, start));
    }
    const io = new StreamIo(invocation);
    const fleet = await obtainFleet({ rules: plan.rules, random: dealingStream(plan), start }, io);
    if (!fleet) return 0;
    io.say(
      await io.waitFor(costLine(fleet)),
      'Send this line to a friend:',
      challengeCommand({ fleet, from: plan.from }),
    );
    return 0;
  },
};
