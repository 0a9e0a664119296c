import { Training } from '../session/training';
import type { ScreenHost } from './screen';
import { TrainScreen } from './screens/train-screen';

export function openTraining(app: ScreenHost, seed?: string): void {
  app.switchTo(new TrainScreen(app, new Training(app.services, seed)));
}
