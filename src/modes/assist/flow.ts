import { success } from '../../domain/result';
import { type CommandSpec, onStage, type Resume, type AnyStage } from '../../shell/mode';
import { playableRules, rulesOptions, saveOption } from '../../shell/options';
import { perform } from '../../shell/perform';
import { Assist } from './assist';
import { assistInLines } from './lines';

export const assist: CommandSpec = {
  options: () => [saveOption(), ...rulesOptions()],
  run(invocation) {
    const game = Assist.start(playableRules(invocation.options), invocation.games);
    return perform(invocation, (stage) => help(stage, game));
  },
};

export const resume: Resume<'assist'> = ({ record, saveFile }) =>
  success((stage) => help(stage, new Assist(record, saveFile)));

async function help(stage: AnyStage, assist: Assist): Promise<void> {
  return onStage(stage, {
    plain: (stage) => assistInLines(stage, assist),
    screen: async (stage) => (await import('./screen')).showAssist(stage, assist),
  });
}
