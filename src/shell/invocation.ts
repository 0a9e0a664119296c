import { join } from 'node:path';
import { progressText, runForMilliseconds, type Work } from '../analysis/work';
import type { ByteChunks } from '../formats/bytes';
import { SETTINGS_FORMAT } from '../formats/settings-file';
import { printable } from '../formats/words';
import { type DataFileFormat, type Services, Warnings } from '../session/ports';
import { DiskFiles, readFileChunks } from '../storage/disk-files';
import { diskKeys } from '../storage/disk-keys';
import { StorageHome } from '../storage/home';
import { DiskDataFile } from '../storage/own-file';
import type { ModeCatalogue } from '../tui/catalogue';
import type { CommonOptions } from './options';
import { ProgressLine, PROGRESS_REDRAW_MS } from './progress-line';
import { joinPrintableLines, type System } from './system';

/** Work that ends sooner than this shows no progress. */
const PROGRESS_DELAY_MS = 300;

/** One run of a command: its options, its streams and the disk. */
export class Invocation<OwnOptions extends object = object> implements Services {
  readonly files: DiskFiles;
  readonly networkKeys: Services['networkKeys'];
  readonly settings: Services['settings'];
  readonly progressLine: ProgressLine;
  readonly warnings: Warnings = new Warnings((message) => this.warn(message));
  readonly home: StorageHome;
  private diskGames: Services['games'] | undefined;
  private diskReviews: Services['reviews'] | undefined;

  constructor(
    readonly system: System,
    readonly options: OwnOptions & CommonOptions,
    readonly catalogueFor: (self: Invocation) => ModeCatalogue,
  ) {
    const { workingFolder, samplesFolder, env } = system;
    this.files = new DiskFiles(workingFolder, samplesFolder);
    const folder = env.BATTLESHIP_HOME ? this.files.absolutePath(env.BATTLESHIP_HOME) : undefined;
    this.home = new StorageHome(folder, this.warnings);
    this.home.makePrivate();
    this.progressLine = new ProgressLine(system);
    this.networkKeys = diskKeys(this.home);
    this.settings = new DiskDataFile(this.home, this.home.settingsFile, SETTINGS_FORMAT);
  }

  /** The game and review stores are loaded on first use, since they import every mode's rules. */
  get games(): Services['games'] {
    if (this.diskGames) return this.diskGames;
    const { DiskGameStore } =
      require('../storage/disk-game-store') as typeof import('../storage/disk-game-store');
    this.diskGames = new DiskGameStore(this.home, this.files, () => this.storesNewGames);
    return this.diskGames;
  }

  get reviews(): Services['reviews'] {
    if (this.diskReviews) return this.diskReviews;
    const { DiskReviews } =
      require('../storage/disk-reviews') as typeof import('../storage/disk-reviews');
    this.diskReviews = new DiskReviews(this.home.reviewsFolder, this.games);
    return this.diskReviews;
  }

  openDataFile<T>(name: string, format: DataFileFormat<T>): DiskDataFile<T> {
    return new DiskDataFile(this.home, join(this.home.data, name), format, this.storesNewGames);
  }

  private get storesNewGames(): boolean {
    return this.options.save ?? this.system.isTerminal('stdin');
  }

  get isPlainMode(): boolean {
    const { system } = this;
    const hasScreen =
      system.isTerminal('stdin') && system.isTerminal('stdout') && system.env.TERM !== 'dumb';
    return this.options.plain ?? this.options.brief ?? !hasScreen;
  }

  /** Runs a long calculation. If it is slow, its progress is shown on a terminal. */
  async waitFor<T>(work: Work<T>): Promise<T> {
    try {
      for (;;) {
        const step = runForMilliseconds(work, PROGRESS_REDRAW_MS);
        if (step.done) return step.value;
        this.progressLine.show(() => progressText(step.value), PROGRESS_DELAY_MS);
        await this.system.flushOutput();
      }
    } finally {
      this.progressLine.clear();
    }
  }

  print(lines: readonly string[]): void {
    this.progressLine.clear();
    this.system.stdout(joinPrintableLines(lines));
  }

  printJson(value: unknown): void {
    this.print([JSON.stringify(value)]);
  }

  warn(message: string): void {
    this.progressLine.clear();
    this.system.stderr(joinPrintableLines(message.split('\n')));
  }

  /** Opens a file, or stdin for `-`. Returns its bytes, and its name for messages. */
  openFileOrStdin(file: string): { name: string; chunks: ByteChunks } {
    if (file === '-') return { name: 'stdin', chunks: this.system.stdin() };
    return { name: printable(file), chunks: readFileChunks(this.files.resolveFileOrSample(file)) };
  }
}
