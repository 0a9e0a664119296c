import { EMPTY_LOG, readTraining, writeTraining, type TrainingLog } from '../formats/training-file';
import type { TrainingStore } from '../session/ports';
import { isAbsent, readNamed } from './disk-files';
import { fileChunks } from './file-chunks';
import type { Home } from './home';
import { storeFile } from './replace-file';

/** A file that cannot be understood is left as it is, and training goes on without it. */
export class DiskTraining implements TrainingStore {
  constructor(
    private readonly home: Home,
    private readonly isStoring: boolean,
  ) {}

  load(): TrainingLog {
    return this.read() ?? EMPTY_LOG;
  }

  update(change: (log: TrainingLog) => TrainingLog): void {
    const { home } = this;
    const log = this.isStoring && this.read();
    if (!log) return;
    home.attempt(home.training, () => storeFile(home.training, writeTraining(change(log))));
  }

  private read(): TrainingLog | undefined {
    const { training: path, warnings } = this.home;
    if (isAbsent(path)) return EMPTY_LOG;
    const log = readNamed(path, fileChunks(path), readTraining);
    if (log.ok) return log.value;
    warnings.report(
      'training',
      `${log.problem} Until it is mended or deleted, no missed positions are kept.`,
    );
    return undefined;
  }
}
