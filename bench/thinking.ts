import { gunnerFor, placerFor } from '../src/cpu/levels';
import { Placer } from '../src/cpu/placer';
import { streamFor } from '../src/cpu/seeds';
import { Battle } from '../src/domain/battle';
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

export function thinking(): void {
  const worst = { move: { time: 0, where: '' }, placement: { time: 0, where: '' } };
  const timed = <T>(kind: keyof typeof worst, where: string, work: () => T): T => {
    const start = performance.now();
    const result = work();
    const time = performance.now() - start;
    if (time > worst[kind].time) worst[kind] = { time, where };
    return result;
  };

  for (const [name, rules] of Object.entries(HARD)) {
    const habit = new Placer().place(rules, streamFor(name));
    const past = Array(PAST_GAMES).fill(habit.layout);
    const openings = Array(PAST_GAMES).fill(rules.size.squares());
    for (const [level, learns] of [
      ...LEVEL_NAMES.map((level) => [level, false] as const),
      ['admiral', true] as const,
    ]) {
      const where = `${level}${learns ? ', learning' : ''}, ${name}`;
      const fleet = timed('placement', where, () =>
        placerFor(level, learns ? openings : []).place(rules, streamFor(where)),
      );
      const battle = new Battle(habit, fleet);
      let gunner;
      for (let move = 0; move < MOVES && !battle.winner; move++) {
        const aim = () =>
          (gunner ??= gunnerFor(level, rules, learns ? past : [])).aim(
            battle.view,
            battle.volleySize,
            name,
          );
        battle.fire(timed('move', where, aim));
      }
    }
  }
  for (const [kind, { time, where }] of Object.entries(worst))
    report(`Slowest CPU ${kind}`, time, 200, ' ms', where);
  report('Peak memory of all that', process.resourceUsage().maxRSS / 1024, 150, ' MB');
}
