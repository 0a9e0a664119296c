import { Assist } from './assist';
import { playAssist } from '../../cli/assist-play';
import type { CommandSpec } from '../../shell/invocation';
import { playableRules, rulesOptions, saveOption } from '../../shell/options';

export const command: CommandSpec = {
  options: () => [saveOption(), ...rulesOptions()],
  run(invocation) {
    const rules = playableRules(invocation.options);
    return playAssist(Assist.start(rules, invocation.games), invocation);
  },
};
