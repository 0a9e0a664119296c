import { type AnyStage, defineCommand, onStage } from '../../shell/mode';
import { SAVE, SEED } from '../../shell/options';
import { runFlow } from '../../shell/run-flow';
import { trainInLines } from './lines';
import { Training } from './training';

export const train = defineCommand({
  options: { seed: SEED, save: SAVE },
  run: (invocation) => runFlow(invocation, (stage) => practise(stage, invocation.options.seed)),
});

export async function practise(stage: AnyStage, seed?: string): Promise<void> {
  const training = new Training(stage.services, seed);
  return onStage(stage, {
    plain: ({ io }) => trainInLines(training, io),
    async screen({ app }) {
      const { TrainScreen } = await import('./screen');
      app.printOnQuit(() => `Training: ${training.score}.`);
      app.switchTo(new TrainScreen(app, training));
    },
  });
}
