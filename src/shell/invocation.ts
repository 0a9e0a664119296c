import { join } from 'node:path';
import type { Work } from '../analysis/work';
import type { Chunks } from '../formats/bytes';
import { printable } from '../formats/words';
import type { OwnFormat, OwnStore, Reviews, Services } from '../session/ports';
import { Warnings } from '../session/warnings';
import { DiskFiles, fileChunks } from '../storage/disk-files';
import { DiskGameStore } from '../storage/disk-game-store';
import { DiskKeys } from '../storage/disk-keys';
import { Home } from '../storage/home';
import { DiskSettings, OwnFile } from '../storage/own-file';
import type { Catalogue } from '../tui/catalogue';
import type { CommonOptions } from './options';
import { ProgressLine } from './progress-line';
import type { System } from './system';

/** One run of a command: its options, its streams and the disk. */
export class Invocation<OwnOptions extends object = object> implements Services {
  readonly files: DiskFiles;
  readonly games: DiskGameStore;
  readonly keys: DiskKeys;
  readonly settings: DiskSettings;
  readonly progress: ProgressLine;
  readonly warnings: Warnings = new Warnings((message) => this.warn(message));
  private readonly home: Home;
  private diskReviews: Reviews | undefined;

  constructor(
    readonly system: System,
    readonly options: OwnOptions & CommonOptions,
    private readonly catalogueFor: (self: Invocation) => Catalogue,
  ) {
    const { workingFolder, samplesFolder, env } = system;
    this.files = new DiskFiles(workingFolder, samplesFolder);
    const folder = env.BATTLESHIP_HOME ? this.files.absolute(env.BATTLESHIP_HOME) : undefined;
    const home = new Home(folder, this.warnings);
    home.tidy();
    this.home = home;
    this.progress = new ProgressLine(system);
    this.games = new DiskGameStore(home, this.files, () => this.isStoring);
    this.keys = new DiskKeys(home);
    this.settings = new DiskSettings(home);
  }

  get catalogue(): Catalogue {
    return this.catalogueFor(this);
  }

  get reviews(): Reviews {
    const { DiskReviews } =
      require('../storage/disk-reviews') as typeof import('../storage/disk-reviews');
    return (this.diskReviews ??= new DiskReviews(this.home.reviews, this.games));
  }

  ownFile<T>(name: string, format: OwnFormat<T>): OwnStore<T> {
    const file = new OwnFile(this.home, join(this.home.data, name), format);
    return { load: () => file.load(), update: (change) => this.isStoring && file.update(change) };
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

  /** Does the work. If that takes long, a terminal is shown its progress. */
  waitFor<T>(work: Work<T>): Promise<T> {
    return this.progress.follow(work);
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

/** Joins lines for the terminal, with any control characters made harmless. */
export function asText(lines: readonly string[]): string {
  return lines.map((line) => `${printable(line)}\n`).join('');
}
