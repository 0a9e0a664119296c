import fc from 'fast-check';
import { streamFor } from '../../src/cpu/seeds';
import { BoardSize } from '../../src/domain/board-size';
import { LayoutDealer } from '../../src/domain/placement/layout-dealer';
import { PlacementValidator } from '../../src/domain/placement/placement-validator';
import { Rules } from '../../src/domain/rules';
import { layoutJson } from '../../src/formats/schemas';
import { allLayouts } from '../support/brute-force';
import { range, rulesOf, valueOf } from '../support/pictures';
import { runs } from '../support/thorough';

const deal = (rules, seed = 0) => new LayoutDealer(rules, streamFor(String(seed))).deal();
const isLegal = (rules, ships) => new PlacementValidator(rules).validate(ships).ok;
const classicOn = (side) => new Rules('classic', { size: new BoardSize(side) });

test.each(['classic', 'standard', 'russian'])('%s fleets are legal for many seeds', (name) => {
  const rules = new Rules(name);
  expect(
    range(runs(100, 300)).filter((seed) => !isLegal(rules, valueOf(deal(rules, seed)))),
  ).toEqual([]);
});

test('every legal layout is equally likely', () => {
  const rules = rulesOf(4, 4, [3, 2], { touching: true });
  const dealer = new LayoutDealer(rules, streamFor('uniform'));
  const counts = new Map();
  for (let at = 0; at < 26_400; at++) {
    const key = layoutJson(valueOf(dealer.deal()));
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
  expect(counts.size).toBe(264);
  // The 99.9th percentile for 263 degrees of freedom.
  expect(chiSquare).toBeLessThan(340);
});

test('the classic fleet is placed on 7×7, in many ways', () => {
  const layouts = range(20).map((seed) => valueOf(deal(classicOn(7), seed)));
  expect(layouts.every((ships) => isLegal(classicOn(7), ships))).toBe(true);
  expect(new Set(layouts.map(layoutJson)).size).toBeGreaterThan(17);
});

test('the classic fleet is proven not to fit 6×6', () => {
  expect(deal(classicOn(6)).problem).toBe('impossible');
});

test.each([
  [rulesOf(10, 10, Array(20).fill(5), { touching: true })],
  [rulesOf(19, 19, Array(100).fill(1))],
  [rulesOf(99, 99, Array(50).fill(99))],
  [rulesOf(99, 99, Array(100).fill(20))],
])('a board that is full or nearly so is still placed (%#)', (rules) => {
  expect(isLegal(rules, valueOf(deal(rules)))).toBe(true);
});

test('where the search runs out of work, it does not claim a proof', () => {
  // No tiling exists, but only a colouring argument shows that quickly.
  expect(deal(rulesOf(18, 18, Array(81).fill(4), { touching: true })).problem).toBe('gave up');
});

test('on small boards it finds a layout exactly when there is one', () => {
  const side = fc.integer({ min: 2, max: 4 });
  const lengths = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(side, side, lengths, fc.boolean(), (rows, columns, ships, touching) => {
      const rules = rulesOf(rows, columns, ships, { touching });
      const dealt = deal(rules);
      const outcome = dealt.ok ? isLegal(rules, dealt.value) : dealt.problem;
      expect(outcome).toBe(allLayouts(rules).length > 0 ? true : 'impossible');
    }),
    { numRuns: 60 },
  );
});

test('rules that only just fit are dealt under every seed, and not all alike', () => {
  const rules = rulesOf(14, 14, [6, 6, 6, 6, 5, 5, 4, 4, 4, 4, 4, 4, 4, 3, 3, 3, 3, 3, 3, 2, 2, 2]);
  expect(LayoutDealer.obstacleTo(rules)).toBeUndefined();
  const layouts = range(12).map((seed) => valueOf(deal(rules, seed)));
  expect(layouts.every((ships) => isLegal(rules, ships))).toBe(true);
  expect(new Set(layouts.map(layoutJson)).size).toBe(12);
});
