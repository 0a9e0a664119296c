import { Assist } from '../../session/assist';
import { playAssist } from '../assist-play';
import type { CommandSpec } from '../invocation';
import { playableRules, rulesOptions, saveOption } from '../options';

export const command: CommandSpec = {
  options: () => [saveOption(), ...rulesOptions()],
  run(invocation) {
    const rules = playableRules(invocation.options);
    return playAssist(Assist.start(rules, invocation.games), invocation);
  },
};
