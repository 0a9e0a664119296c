import { startRandomSolo } from '../../session/solo';
import { play } from '../front-ends';
import type { CommandSpec } from '../invocation';
import { playableRules, rulesOptions, saveOption, seedOf, seedOption } from '../options';

export const command: CommandSpec = {
  options: () => [seedOption(), saveOption(), ...rulesOptions()],
  run(invocation) {
    const { options, games } = invocation;
    const rules = playableRules(options, 'Give --size and --ships instead.');
    return play(invocation, startRandomSolo(rules, seedOf(options), games));
  },
};
