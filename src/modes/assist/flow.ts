import { success } from '../../domain/result';
import { type AnyStage, defineCommand, onStage, type Resume } from '../../shell/mode';
import { playableRules, RULES_OPTIONS, SAVE } from '../../shell/options';
import { runFlow } from '../../shell/run-flow';
import { Assist } from './assist';
import { assistInLines } from './lines';

export const assist = defineCommand({
  options: { save: SAVE, ...RULES_OPTIONS },
  run(invocation) {
    const game = Assist.start(playableRules(invocation.options), invocation.games);
    return runFlow(invocation, (stage) => help(stage, game));
  },
});

export const resume: Resume<'assist'> = ({ record, saveFile }) =>
  success((stage) => help(stage, new Assist(record, saveFile)));

async function help(stage: AnyStage, assist: Assist): Promise<void> {
  return onStage(stage, {
    plain: (stage) => assistInLines(stage, assist),
    screen: async (stage) => (await import('./screen')).showAssist(stage, assist),
  });
}
