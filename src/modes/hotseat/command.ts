import { Option } from 'commander';
import { DEFAULT_NAMES, parseNames } from '../../formats/cast';
import type { CommandSpec } from '../../shell/mode';
import {
  fleetOption,
  parsedBy,
  rulesOptions,
  saveOption,
  seedOf,
  seedOption,
  termsFrom,
} from '../../shell/options';
import { perform } from '../../shell/perform';
import { placementStart } from '../../shell/placement-start';
import { playHotseat } from './flow';

export const hotseat: CommandSpec = {
  options: () => [
    new Option('--names <names>', 'as in Ann,Bob; the first places and fires first').argParser(
      parsedBy(parseNames),
    ),
    fleetOption('take the first fleet from a file, or "random" to deal both'),
    seedOption(),
    saveOption(),
    ...rulesOptions(),
  ],
  run(invocation) {
    const { options } = invocation;
    const names = options.names ?? DEFAULT_NAMES;
    const plan = { ...termsFrom(options), names, seed: seedOf(options) };
    const start = placementStart(invocation);
    return perform(invocation, (stage) => playHotseat(stage, plan, start));
  },
};
