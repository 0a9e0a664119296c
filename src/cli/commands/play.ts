import { Option } from 'commander';
import { obtainFleet } from '../../plain/plain-placement';
import { battleStart, dealingStream } from '../../session/new-game';
import { fleetOption, placementStart } from '../fleet-option';
import { openFullScreen, playPlain } from '../front-ends';
import type { CommandSpec } from '../invocation';
import {
  levelFrom,
  levelOption,
  rulesOptions,
  saveOption,
  seedOf,
  seedOption,
  termsFrom,
} from '../options';
import { StreamIo } from '../stream-io';

export const playCommand: CommandSpec = {
  name: 'play',
  summary: 'play against the CPU',
  options: () => [
    levelOption('--cpu <level>', 'the opponent; classic unless given'),
    fleetOption(),
    new Option('--learn', 'play the Admiral, and let it learn from your past games'),
    seedOption(),
    saveOption(),
    ...rulesOptions(),
  ],
  async run(invocation) {
    const { options, games, warnings } = invocation;
    const plan = {
      ...termsFrom(options),
      level: levelFrom(options),
      learn: options.learn ?? false,
      seed: seedOf(options),
    };
    const start = placementStart(invocation);
    if (!invocation.isPlain) {
      return openFullScreen(invocation, (routes) => routes.battle(plan, start));
    }
    const io = new StreamIo(invocation);
    const fleet = await obtainFleet({ rules: plan.rules, random: dealingStream(plan), start }, io);
    if (!fleet) return 0;
    return playPlain(await invocation.waitFor(battleStart(plan, fleet, games, warnings)), io);
  },
};
