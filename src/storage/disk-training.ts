import { EMPTY_LOG, readTraining, writeTraining, type TrainingLog } from '../modes/train/log-file';
import type { TrainingStore } from '../session/ports';
import type { Home } from './home';
import { OwnFile } from './own-file';

export class DiskTraining implements TrainingStore {
  private readonly file: OwnFile<TrainingLog>;

  constructor(
    home: Home,
    private readonly isStoring: boolean,
  ) {
    this.file = new OwnFile(home, home.training, {
      contents: 'missed positions',
      empty: (): TrainingLog => EMPTY_LOG,
      read: readTraining,
      write: writeTraining,
    });
  }

  load(): TrainingLog {
    return this.file.load();
  }

  update(change: (log: TrainingLog) => TrainingLog): void {
    if (this.isStoring) this.file.update(change);
  }
}
