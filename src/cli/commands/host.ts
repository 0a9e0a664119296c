import { Option } from 'commander';
import { HIGHEST_PORT } from '../../modes/network/protocol/invitation';
import { awaitedFriend, DEFAULT_PORT } from '../../modes/network/game/friends';
import type { CommandSpec } from '../../shell/invocation';
import { nameOption, ownName, playFriend } from '../../modes/network/flow';
import {
  fleetOption,
  numberOption,
  rulesOptions,
  saveOption,
  termsFrom,
} from '../../shell/options';
import { placementStart } from '../../shell/placement-start';

export const command: CommandSpec = {
  options: () => [
    numberOption(
      '--port <n>',
      `${DEFAULT_PORT} unless given; 0 takes any free one`,
      0,
      HIGHEST_PORT,
    ),
    new Option('--listen <address>', 'listen at this address alone, not at all of them'),
    nameOption(),
    fleetOption(),
    saveOption(),
    ...rulesOptions(),
  ],
  run(invocation) {
    const { options } = invocation;
    const { listen: address, port } = options;
    const name = ownName(invocation, 'Host');
    const start = placementStart(invocation);
    const { rules } = start.from === 'file' ? start.loaded.fleet : termsFrom(options);
    const friend = awaitedFriend({ rules, name, address, port }, invocation);
    return playFriend(friend, invocation, () => start);
  },
};
