import { LeagueBot, OPPONENTS } from '../../bench/league/opponents';
import { Placer } from '../../src/cpu/placer';
import { streamFor } from '../../src/cpu/seeds';
import { success } from '../../src/domain/result';
import { Rules } from '../../src/domain/rules';
import { Duel } from '../../src/modes/arena/duel';
import { CpuContestant } from '../../src/session/contestant';
import { valueOf } from '../support/pictures';

const rules = new Rules('standard');

async function play(a, b, games) {
  const duel = new Duel([a, b], rules, 'league');
  while (duel.games < games) await duel.playNextGame();
  return duel.statistics;
}

test.each(Object.keys(OPPONENTS))('%s plays whole games by the rules', async (name) => {
  const { forfeits } = await play(new LeagueBot(name), new CpuContestant('cadet'), 3);
  expect(forfeits).toEqual([0, 0]);
});

test.each(['even', 'recent', 'shapes', 'student'])(
  '%s learns a fleet that is reused',
  async (name) => {
    const fleet = new Placer().place(rules, streamFor('reused'));
    const captain = new CpuContestant('captain');
    const joinGame = async (...game) =>
      success({ ...valueOf(await captain.joinGame(...game)), place: async () => success(fleet) });
    expect((await play(new LeagueBot(name), { joinGame }, 20)).score).toBeGreaterThanOrEqual(0.85);
  },
);
