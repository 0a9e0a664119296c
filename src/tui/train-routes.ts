import { Training } from '../modes/train/training';
import type { ScreenHost } from './screen';
import { TrainScreen } from '../modes/train/screen';

export function openTraining(app: ScreenHost, seed?: string): void {
  const training = new Training(app.services, seed);
  app.routes.printOnLeaving(() => `Training: ${training.score}.`);
  app.switchTo(new TrainScreen(app, training));
}
