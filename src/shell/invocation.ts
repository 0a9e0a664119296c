import { join } from 'node:path';
import { progressText, slice, type Work } from '../analysis/work';
import type { Chunks } from '../formats/bytes';
import { SETTINGS_FORMAT } from '../formats/settings-file';
import { printable } from '../formats/words';
import { type OwnFormat, type Services, Warnings } from '../session/ports';
import { DiskFiles, fileChunks } from '../storage/disk-files';
import { diskKeys } from '../storage/disk-keys';
import { Home } from '../storage/home';
import { OwnFile } from '../storage/own-file';
import type { Catalogue } from '../tui/catalogue';
import type { CommonOptions } from './options';
import { ProgressLine, REDRAW_MS } from './progress-line';
import { asText, type System } from './system';

/** Work that ends sooner than this shows no progress. */
const SHOW_AFTER_MS = 300;

/** One run of a command: its options, its streams and the disk. */
export class Invocation<OwnOptions extends object = object> implements Services {
  readonly files: DiskFiles;
  readonly keys: Services['keys'];
  readonly settings: Services['settings'];
  readonly progress: ProgressLine;
  readonly warnings: Warnings = new Warnings((message) => this.warn(message));
  readonly home: Home;
  private diskGames: Services['games'] | undefined;
  private diskReviews: Services['reviews'] | undefined;

  constructor(
    readonly system: System,
    readonly options: OwnOptions & CommonOptions,
    readonly catalogueFor: (self: Invocation) => Catalogue,
  ) {
    const { workingFolder, samplesFolder, env } = system;
    this.files = new DiskFiles(workingFolder, samplesFolder);
    const folder = env.BATTLESHIP_HOME ? this.files.absolute(env.BATTLESHIP_HOME) : undefined;
    this.home = new Home(folder, this.warnings);
    this.home.makePrivate();
    this.progress = new ProgressLine(system);
    this.keys = diskKeys(this.home);
    this.settings = new OwnFile(this.home, this.home.settings, SETTINGS_FORMAT);
  }

  /** The game and review stores are loaded on first use, since they import every mode's rules. */
  get games(): Services['games'] {
    if (this.diskGames) return this.diskGames;
    const { DiskGameStore } =
      require('../storage/disk-game-store') as typeof import('../storage/disk-game-store');
    this.diskGames = new DiskGameStore(this.home, this.files, () => this.isStoring);
    return this.diskGames;
  }

  get reviews(): Services['reviews'] {
    if (this.diskReviews) return this.diskReviews;
    const { DiskReviews } =
      require('../storage/disk-reviews') as typeof import('../storage/disk-reviews');
    this.diskReviews = new DiskReviews(this.home.reviews, this.games);
    return this.diskReviews;
  }

  ownFile<T>(name: string, format: OwnFormat<T>): OwnFile<T> {
    return new OwnFile(this.home, join(this.home.data, name), format, this.isStoring);
  }

  private get isStoring(): boolean {
    return this.options.save ?? this.system.isTerminal('stdin');
  }

  get isPlain(): boolean {
    const { system } = this;
    const hasScreen =
      system.isTerminal('stdin') && system.isTerminal('stdout') && system.env.TERM !== 'dumb';
    return this.options.plain ?? this.options.brief ?? !hasScreen;
  }

  /** Runs a long calculation. If it is slow, its progress is shown on a terminal. */
  async waitFor<T>(work: Work<T>): Promise<T> {
    try {
      for (;;) {
        const step = slice(work, REDRAW_MS);
        if (step.done) return step.value;
        this.progress.show(() => progressText(step.value), SHOW_AFTER_MS);
        await this.system.drained();
      }
    } finally {
      this.progress.clear();
    }
  }

  print(lines: readonly string[]): void {
    this.progress.clear();
    this.system.stdout(asText(lines));
  }

  printJson(value: unknown): void {
    this.print([JSON.stringify(value)]);
  }

  warn(message: string): void {
    this.progress.clear();
    this.system.stderr(asText(message.split('\n')));
  }

  /** Opens a file, or stdin for `-`. Returns its bytes, and its name for messages. */
  source(file: string): { name: string; chunks: Chunks } {
    if (file === '-') return { name: 'stdin', chunks: this.system.stdin() };
    return { name: printable(file), chunks: fileChunks(this.files.locate(file)) };
  }
}
