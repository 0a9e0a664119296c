import fc from 'fast-check';
import { streamFor } from '../../src/cpu/seeds';
import { FleetDraft } from '../../src/domain/placement/fleet-draft';
import { PlacementValidator } from '../../src/domain/placement/placement-validator';
import { Rules } from '../../src/domain/rules';
import { positionFrom } from '../../src/domain/ship';
import { layout, rulesOf, square } from '../support/pictures';

test('dealing keeps chosen ships, and dealing again moves only the dealt ones', () => {
  const draft = new FleetDraft(new Rules());
  const random = streamFor('draft');
  draft.place(1, layout('C3-C6')[0]);
  draft.placeRestAtRandom(random);
  const first = draft.layout;
  draft.placeRestAtRandom(random);
  expect(draft.positionOf(1)).toEqual(layout('C3-C6')[0]);
  expect(draft.layout).not.toEqual(first);
  draft.undo();
  expect(draft.layout).toEqual(first);
});

test('when the ships down leave no room, nothing changes', () => {
  const draft = new FleetDraft(rulesOf(3, 3, [3, 1]));
  draft.place(1, layout('B2')[0]);
  expect(draft.placeRestAtRandom(streamFor('draft'))).toBe('impossible');
  expect(draft.layout).toEqual(layout('B2'));
});

test('lifting takes up the ship on that square, and undo puts it back', () => {
  const draft = new FleetDraft(new Rules());
  draft.place(0, layout('A1-A5')[0]);
  expect(draft.removeShipAt(square('B1'))).toBeUndefined();
  expect(draft.removeShipAt(square('A3')).index).toBe(0);
  expect(draft.layout).toEqual([]);
  draft.undo();
  expect(draft.layout).toEqual(layout('A1-A5'));
});

test('no order of actions yields an extra or illegal ship', () => {
  const rules = new Rules();
  const action = fc.tuple(
    fc.constantFrom('across', 'down', 'lift', 'undo', 'clear', 'deal'),
    fc.nat(99),
    fc.nat(6),
  );
  fc.assert(
    fc.property(fc.array(action, { maxLength: 30 }), (actions) => {
      const draft = new FleetDraft(rules);
      for (const [name, at, ship] of actions) {
        const cursor = rules.size.squareAt(at);
        if (name === 'lift') draft.removeShipAt(cursor);
        else if (name === 'deal') draft.placeRestAtRandom(streamFor(String(at)));
        else if (name === 'undo' || name === 'clear') draft[name]();
        else draft.place(ship, positionFrom(cursor, name, rules.lengths[ship]));
        const faults = new PlacementValidator(rules).validate(draft.layout).problem ?? [];
        expect(
          faults.filter(({ kind, extra }) => kind !== 'wrong ships' || extra.length > 0),
        ).toEqual([]);
      }
    }),
  );
});
