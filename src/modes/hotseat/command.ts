import { Option } from 'commander';
import { DEFAULT_NAMES, parseNames } from '../../formats/cast';
import { obtainFleet } from '../../plain/plain-placement';
import { nextStart } from '../../session/stage';
import { placementStart } from '../../shell/placement-start';
import { openFullScreen, playPlain } from '../../shell/perform';
import type { CommandSpec } from '../../shell/invocation';
import {
  fleetOption,
  parsedBy,
  rulesOptions,
  saveOption,
  seedOf,
  seedOption,
  termsFrom,
} from '../../shell/options';
import { StreamIo } from '../../shell/stream-io';

export const command: CommandSpec = {
  options: () => [
    new Option('--names <names>', 'as in Ann,Bob; the first places and fires first').argParser(
      parsedBy(parseNames),
    ),
    fleetOption('take the first fleet from a file, or "random" to deal both'),
    seedOption(),
    saveOption(),
    ...rulesOptions(),
  ],
  async run(invocation) {
    const { options, games } = invocation;
    const names = options.names ?? DEFAULT_NAMES;
    const plan = { ...termsFrom(options), names, seed: seedOf(options) };
    const start = placementStart(invocation);
    if (!invocation.isPlain) {
      return openFullScreen(invocation, (routes) => routes.hotseat(plan, start));
    }

    const { hotseatStream, startHotseat } = await import('./flow');
    const io = new StreamIo(invocation);
    const first = await obtainFleet(
      { rules: plan.rules, random: hotseatStream(plan, 'first'), start, owner: names.first },
      io,
    );
    if (!first) return 0;
    const random = hotseatStream(plan, 'second');
    const second = await obtainFleet(
      { rules: first.rules, random, start: nextStart(start), owner: names.second },
      io,
    );
    return second ? playPlain(startHotseat(plan, { first, second }, games), io) : 0;
  },
};
