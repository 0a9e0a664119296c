import type { Option } from 'commander';
import type { Work } from '../analysis/work';
import type { Chunks } from '../formats/bytes';
import { printable } from '../formats/words';
import type { Reviews, Services, TrainingStore } from '../session/ports';
import type { Network } from '../modes/network/transport/transport';
import { Warnings } from '../session/warnings';
import { fileChunks } from '../storage/file-chunks';
import { DiskFiles } from '../storage/disk-files';
import { DiskGameStore } from '../storage/disk-game-store';
import { DiskSettings } from '../storage/disk-settings';
import { Home } from '../storage/home';
import type { Host } from './host';
import type { Options } from './options';
import { ProgressLine } from './progress-line';

export interface CommandSpec {
  /** As in `<file>`, `[file]` or `[files...]`, and its help. */
  readonly argument?: readonly [string, string];
  options(): Option[];
  /** Returns the exit status, unless that is 0. */
  run(invocation: Invocation, ...words: string[]): Promise<number | void> | number | void;
}

/** One run of a command: its options, its streams and the disk. */
export class Invocation implements Services {
  readonly files: DiskFiles;
  readonly games: DiskGameStore;
  readonly settings: DiskSettings;
  readonly warnings: Warnings = new Warnings((message) => this.warn(message));
  private readonly home: Home;
  private readonly progress: ProgressLine;
  private diskReviews: Reviews | undefined;

  constructor(
    readonly host: Host,
    readonly options: Options,
  ) {
    const { workingFolder, samplesFolder, env } = host;
    this.files = new DiskFiles(workingFolder, samplesFolder);
    const folder = env.BATTLESHIP_HOME ? this.files.absolute(env.BATTLESHIP_HOME) : undefined;
    const home = new Home(folder, this.warnings);
    home.tidy();
    this.home = home;
    this.progress = new ProgressLine(host);
    this.games = new DiskGameStore(home, this.files, () => this.isStoring);
    this.settings = new DiskSettings(home);
  }

  get reviews(): Reviews {
    const { DiskReviews } =
      require('../storage/disk-reviews') as typeof import('../storage/disk-reviews');
    return (this.diskReviews ??= new DiskReviews(this.home.reviews, this.games));
  }

  get network(): Network {
    const { TlsTransport } =
      require('../modes/network/transport/tls-transport') as typeof import('../modes/network/transport/tls-transport');
    const { DiskLinks } = require('../storage/disk-keys') as typeof import('../storage/disk-keys');
    return { transport: new TlsTransport(), links: new DiskLinks(this.home) };
  }

  get training(): TrainingStore {
    const { DiskTraining } =
      require('../storage/disk-training') as typeof import('../storage/disk-training');
    return new DiskTraining(this.home, this.isStoring);
  }

  private get isStoring(): boolean {
    return this.options.save ?? this.host.isTerminal('stdin');
  }

  get isPlain(): boolean {
    const { host } = this;
    const hasScreen =
      host.isTerminal('stdin') && host.isTerminal('stdout') && host.env.TERM !== 'dumb';
    return this.options.plain ?? this.options.brief ?? !hasScreen;
  }

  /** Does the work. If that takes long, a terminal is shown its progress. */
  waitFor<T>(work: Work<T>): Promise<T> {
    return this.progress.follow(work);
  }

  print(lines: readonly string[]): void {
    this.progress.clear();
    this.host.stdout(asText(lines));
  }

  printJson(value: unknown): void {
    this.print([JSON.stringify(value)]);
  }

  warn(message: string): void {
    this.progress.clear();
    this.host.stderr(asText(message.split('\n')));
  }

  /** A file's name for messages, and its bytes. `-` is stdin. */
  source(file: string): { name: string; chunks: Chunks } {
    if (file === '-') return { name: 'stdin', chunks: this.host.stdin() };
    return { name: printable(file), chunks: fileChunks(this.files.locate(file)) };
  }
}

/** Whatever a file or an argument held, it reaches the terminal as text. */
export function asText(lines: readonly string[]): string {
  return lines.map((line) => `${printable(line)}\n`).join('');
}
