import * as advice from '../../src/analysis/advice';
import { Review } from '../../src/analysis/review';
import { SlowFigures } from '../../src/analysis/slow-figures';
import { completed } from '../../src/domain/steps';
import { Placer } from '../../src/cpu/placer';
import { streamFor } from '../../src/cpu/seeds';
import { Rules } from '../../src/domain/rules';
import { Waters } from '../../src/domain/waters';

test('figures begun during play are not worked out again, and equal those of a fresh review', () => {
  const rules = new Rules();
  const [first, second] = ['a', 'b'].map((seed) => new Placer().place(rules, streamFor(seed)));
  const header = { kind: 'battle', level: 'classic', seed: 's', rules, fleets: { first, second } };
  const record = { ...header, entries: [] };
  const waters = Waters.forFleet(second);
  for (const square of second.layout.flat().slice(0, 7)) {
    record.entries.push({ side: 'first', shots: [waters.answer(square)] });
    const figures = SlowFigures.cachedFor(record, 'first');
    // A key interrupts the odds of the newest shot, too.
    const interrupted = figures.oddsOfMoves(record);
    while (interrupted.next().value);
    const smallSteps = [...figures.oddsOfMoves(record)].filter((odds) => !odds);
    expect(smallSteps.length).toBeGreaterThan(10);
    // A key interrupts the Admiral's try after one step.
    figures.findAdmiralShots(record).next();
  }
  const scored = jest.spyOn(advice, 'oddsForAdvice');
  const begun = new Review({ ...record }, 'first');
  const summary = completed(begun.steps());
  expect(scored).not.toHaveBeenCalled();
  const fresh = new Review({ ...header, entries: [...record.entries] }, 'first');
  expect(completed(fresh.steps())).toEqual(summary);
  expect(scored).toHaveBeenCalledTimes(7);
  expect(fresh.shots).toEqual(begun.shots);
});
