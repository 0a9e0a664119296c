import { gunnerFor } from '../../src/cpu/levels';
import { Battle } from '../../src/domain/battle';
import { Waters } from '../../src/domain/waters';
import { Match } from '../../src/session/match';
import { cpuAttacker, localDefender } from '../../src/session/seats';
import { randomFleet, rulesOf } from './pictures';

const RULES = [
  rulesOf(5, 5, [3, 2]),
  rulesOf(5, 6, [3, 3, 2], { touching: true, turns: 'single' }),
  rulesOf(5, 5, [3, 2, 1], { turns: 'salvo' }),
];

export const levelSeat = (fleet, level = 'classic') => ({
  attacker: cpuAttacker(() => gunnerFor(level, fleet.rules), 'seat'),
  defender: localDefender(Waters.forFleet(fleet)),
});

/**
 * What every seat must do. `seatFor(fleet, battle, side)` gives one that hides that fleet, and may
 * give it a `close`.
 */
export function seatContract(name, seatFor) {
  async function matchWith(rules, side) {
    const battle = new Battle(rules);
    const fleet = randomFleet(rules, 'own');
    const seat = await seatFor(fleet, battle, side);
    const other = levelSeat(randomFleet(rules, 'other'));
    const match = new Match(battle, { first: other, second: other, [side]: seat });
    const run = () => match.run().finally(() => seat.close?.());
    return { battle, fleet, match, run };
  }

  describe(`the seat of ${name}`, () => {
    test.each(RULES.flatMap((rules) => ['first', 'second'].map((side) => ({ rules, side }))))(
      'fires legally and answers truly, as $side: $rules.key',
      async ({ rules, side }) => {
        const { battle, fleet, run } = await matchWith(rules, side);
        await run();
        expect(battle.outcome).toMatchObject({ by: 'sinking' });
        const received = battle.viewOf(side === 'first' ? 'second' : 'first').shots;
        const waters = Waters.forFleet(fleet);
        expect(received).toEqual(received.map(({ square }) => waters.answer(square)));
      },
    );

    test.each(['stop', 'resign'])('lets go at once, with no move, on: %s', async (ending) => {
      const { battle, match, run } = await matchWith(RULES[0], 'first');
      const running = run();
      if (ending === 'stop') match.stop();
      else battle.resign('second');
      await running;
      expect([battle.volleys, battle.outcome?.by]).toEqual([
        [],
        ending === 'stop' ? undefined : 'resignation',
      ]);
    });
  });
}
