import { Option } from 'commander';
import { askForFleet } from '../../plain/plain-placement';
import { loadFleet } from '../../session/fleet-loading';
import { randomFleet, startBattle, type BattlePlan } from '../../session/new-game';
import type { PlacementStart } from '../../tui/screens/placement-screen';
import { required } from '../failures';
import { lineIo, openFullScreen, playPlain } from '../front-ends';
import type { CommandSpec, Invocation } from '../invocation';
import {
  levelFrom,
  levelOption,
  playableRules,
  rulesOptions,
  saveOption,
  seedOf,
  seedOption,
  termsFrom,
} from '../options';

export const playCommand: CommandSpec = {
  name: 'play',
  summary: 'play against the CPU',
  options: () => [
    levelOption('--cpu <level>', 'the opponent; classic unless given'),
    new Option('--fleet <file>', 'take your fleet from a file, or "random"'),
    new Option('--learn', 'play the Admiral, and let it learn from your past games'),
    seedOption(),
    saveOption(),
    ...rulesOptions(),
  ],
  run(invocation) {
    const { options } = invocation;
    const plan = {
      ...termsFrom(options),
      level: levelFrom(options),
      learn: options.learn ?? false,
      seed: seedOf(options),
    };
    const start = startFor(invocation, plan);
    if (invocation.isPlain) return playByLines(invocation, plan, start);
    return openFullScreen(invocation, { screen: 'placement', plan, start });
  },
};

function startFor({ options, files }: Invocation, plan: BattlePlan): PlacementStart {
  if (options.fleet !== undefined && options.fleet !== 'random') {
    return { from: 'file', loaded: required(loadFleet(options.fleet, plan, files)) };
  }
  playableRules(options, 'Name one with --fleet FILE.');
  return { from: options.fleet ?? 'nothing' };
}

function playByLines(invocation: Invocation, plan: BattlePlan, start: PlacementStart): number {
  const io = lineIo(invocation);
  let fleet;
  if (start.from === 'file') {
    io.say(...start.loaded.notes);
    fleet = start.loaded.fleet;
  } else fleet = start.from === 'random' ? randomFleet(plan) : askForFleet(plan, io);
  return fleet ? playPlain(startBattle(plan, fleet, invocation.games), io) : 0;
}
