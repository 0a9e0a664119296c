import type { Histogram } from '../analysis/histogram';
import type { LevelName } from '../domain/level';
import { counted } from '../formats/words';
import type { Arena } from '../session/arena';
import type { Host } from './host';

const BAR_WIDTH = 40;
const MOST_BARS = 16;
const PROGRESS_WIDTH = 24;
const PROGRESS_EVERY_MS = 100;

export function arenaReport({ figures, shots }: Arena, level: LevelName, seed: string): string[] {
  const { games, mean, standardError, median, best, worst, meanMoveMs, p99MoveMs } = figures;
  return [
    `${level} against ${counted(games, 'fleet')}, seed ${seed}`,
    `Shots: mean ${mean.toFixed(2)}, standard error ${standardError.toFixed(2)}, median ${median}, best ${best}, worst ${worst}`,
    `Move: mean ${meanMoveMs.toFixed(3)} ms, p99 ${p99MoveMs.toFixed(3)} ms`,
    '',
    ...histogramLines(shots, best, worst),
  ];
}

function histogramLines(shots: Histogram, least: number, most: number): string[] {
  const span = Math.ceil((most - least + 1) / MOST_BARS);
  const bars = Array.from({ length: Math.ceil((most - least + 1) / span) }, (_, at) => {
    const [from, to] = [least + at * span, least + (at + 1) * span - 1];
    return { label: span > 1 ? `${from}-${to}` : String(from), count: shots.between(from, to) };
  });
  const tallest = Math.max(...bars.map(({ count }) => count));
  const labelWidth = bars[bars.length - 1].label.length;
  return bars.map(({ label, count }) => {
    const bar = '#'.repeat(Math.ceil((BAR_WIDTH * count) / tallest));
    return `${label.padStart(labelWidth)} |${bar} ${count}`;
  });
}

/** Redraws one line of stderr, where that is a terminal. `total` may be unknown, as Infinity. */
export class ProgressBar {
  private shownAt: number = -Infinity;
  private width: number = 0;

  constructor(
    private readonly host: Host,
    private readonly total: number,
  ) {}

  show(shots: Histogram): void {
    const now = performance.now();
    if (now - this.shownAt < PROGRESS_EVERY_MS || !this.host.isTerminal('stderr')) return;
    this.shownAt = now;
    const { count, mean } = shots;
    const bar = '#'
      .repeat(Math.floor((PROGRESS_WIDTH * count) / this.total))
      .padEnd(PROGRESS_WIDTH, '-');
    const done = Number.isFinite(this.total)
      ? `[${bar}] ${count}/${this.total}`
      : counted(count, 'game');
    const line = `${done}  mean ${mean.toFixed(2)}`.padEnd(this.width);
    this.width = line.length;
    this.host.stderr(`\r${line}`);
  }

  clear(): void {
    if (this.width > 0) this.host.stderr(`\r${' '.repeat(this.width)}\r`);
  }
}
