import { execFileSync } from 'node:child_process';
import { battleOf } from '../__tests__/support/pictures';
import { gunnerFor, placerFor } from '../src/cpu/levels';
import { Placer } from '../src/cpu/placer';
import { streamFor } from '../src/cpu/seeds';
import { BoardSize } from '../src/domain/board-size';
import { LEVEL_NAMES } from '../src/domain/level';
import { Rules } from '../src/domain/rules';
import { report } from './report';

const MOVES = 150;
const PAST_GAMES = 50;

const on = (side: number, changes = {}): Rules =>
  new Rules('classic', { size: new BoardSize(side), ...changes });
const hundred = (length: (at: number) => number): number[] =>
  Array.from({ length: 100 }, (_, at) => length(at));

/** The boards on which something has the most to do. */
const HARD: Record<string, Rules> = {
  '10x10': on(10),
  '7x7': on(7),
  '8x8': on(8),
  '25x25': on(25),
  '99x99': on(99),
  '30x30, 100 ships': on(30, { lengths: hundred((at) => 1 + (at % 2)), turns: 'salvo' }),
  '99x99, 100 ships, salvo': on(99, {
    lengths: hundred((at) => 1 + (at >> 1)),
    touching: true,
    turns: 'salvo',
  }),
  '99x99, 100 ships apart': on(99, { lengths: hundred((at) => 1 + (at >> 1)) }),
};

type Kind = 'move' | 'placement' | 'memory';

/** The highest figure of each kind, and where it came up. */
type Worst = Record<Kind, [figure: number, where: string]>;

/** Plays every level on one board. */
export function thinkOn(board: string): Worst {
  const rules = HARD[board];
  const worst: Worst = { move: [0, ''], placement: [0, ''], memory: [0, board] };
  const timed = <T>(kind: Kind, where: string, work: () => T): T => {
    const start = performance.now();
    const result = work();
    const time = performance.now() - start;
    if (time > worst[kind][0]) worst[kind] = [time, where];
    return result;
  };

  const habit = new Placer().place(rules, streamFor(board));
  const past = Array(PAST_GAMES).fill(habit.layout);
  const openings = Array(PAST_GAMES).fill(rules.size.squares());
  for (const [level, learns] of [
    ...LEVEL_NAMES.map((level) => [level, false] as const),
    ['admiral', true] as const,
  ]) {
    const where = `${level}${learns ? ', learning' : ''}, ${board}`;
    const fleet = timed('placement', where, () =>
      placerFor(level, learns ? openings : []).place(rules, streamFor(where)),
    );
    const battle = battleOf(habit, fleet);
    let gunner;
    for (let move = 0; move < MOVES && !battle.outcome; move++) {
      const aim = () =>
        (gunner ??= gunnerFor(level, rules, learns ? past : [])).aim(
          battle.view,
          battle.volleySize,
          board,
        );
      battle.fire(timed('move', where, aim));
    }
  }
  worst.memory[0] = process.resourceUsage().maxRSS / 1024;
  return worst;
}

/** Each board gets a new process, as a game does: its code is cold and its memory its own. */
export function thinking(): void {
  const boards = Object.keys(HARD).map((board): Worst => {
    const env = { ...process.env, BENCH_BOARD: board };
    return JSON.parse(execFileSync(process.execPath, [__filename], { env, encoding: 'utf8' }));
  });
  const reportWorst = (measure: string, kind: Kind, limit: number, unit: string): void => {
    const [[figure, where]] = boards.map((worst) => worst[kind]).sort(([a], [b]) => b - a);
    report(measure, figure, limit, unit, where);
  };
  reportWorst('Slowest CPU move', 'move', 200, ' ms');
  reportWorst('Slowest CPU placement', 'placement', 200, ' ms');
  reportWorst('Peak memory, all levels on one board', 'memory', 150, ' MB');
}
