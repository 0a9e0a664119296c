import { success } from '../../domain/result';
import type { CommandSpec, Resume, Stages } from '../../shell/mode';
import { playableRules, rulesOptions, saveOption } from '../../shell/options';
import { perform } from '../../shell/perform';
import { Assist } from './assist';
import { PlainAssist } from './lines';

export const assist: CommandSpec = {
  options: () => [saveOption(), ...rulesOptions()],
  run(invocation) {
    const game = Assist.start(playableRules(invocation.options), invocation.games);
    return perform(invocation, (stage) => help(stage, game));
  },
};

export const resume: Resume<'assist'> = ({ record, saveFile }) =>
  success((stage) => help(stage, new Assist(record, saveFile)));

async function help(stage: Stages, assist: Assist): Promise<void> {
  if (!('io' in stage)) return (await import('./screen')).showAssist(stage, assist);
  stage.engage(assist);
  return new PlainAssist(assist, stage.io).play();
}
