import type { CommandSpec, Stages } from '../../shell/mode';
import { saveOption, seedOption } from '../../shell/options';
import { perform } from '../../shell/perform';
import { playTraining } from './lines';
import { Training } from './training';

export const train: CommandSpec = {
  options: () => [seedOption(), saveOption()],
  run: (invocation) => perform(invocation, (stage) => practise(stage, invocation.options.seed)),
};

export async function practise(stage: Stages, seed?: string): Promise<void> {
  const training = new Training(stage.services, seed);
  if ('io' in stage) return playTraining(training, stage.io);
  const { TrainScreen } = await import('./screen');
  stage.app.printOnQuit(() => `Training: ${training.score}.`);
  stage.app.switchTo(new TrainScreen(stage.app, training));
}
