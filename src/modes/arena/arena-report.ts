import { counted } from '../../formats/words';
import type { Arena } from './arena';
import type { Histogram } from './histogram';

const BAR_WIDTH = 40;
const MOST_BARS = 16;
const PROGRESS_WIDTH = 24;

export function arenaReport({ figures, shots, hunter }: Arena, seed: string): string[] {
  const { games, mean, standardError, median, best, worst, meanMoveMs, p99MoveMs } = figures;
  return [
    `${hunter.name} against ${counted(games, 'fleet')}, seed ${seed}`,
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

/** `total` may be unknown, as Infinity. `shot` is how far the game in hand has come. */
export function arenaProgress(
  { shots: { count, mean } }: Arena,
  total: number,
  shot: number,
): string {
  const done = Number.isFinite(total) ? progressBar(count, total) : counted(count, 'game');
  return `${done}${count > 0 ? `  mean ${mean.toFixed(2)}` : ''}  shot ${shot}`;
}

export function progressBar(done: number, total: number): string {
  const bar = '#'.repeat(Math.floor((PROGRESS_WIDTH * done) / total)).padEnd(PROGRESS_WIDTH, '-');
  return `[${bar}] ${done}/${total}`;
}
