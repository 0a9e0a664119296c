import { BATTLES, DANGERS, Run, TIERS } from '../../src/modes/campaign/run';

const take = (run: Run, at = 0) => run.after({ kind: 'route', route: run.routes.at(at)! });
const end = (run: Run, won: boolean, left = run.tools) => run.after({ kind: 'battle', won, left });
const pickTool = (run: Run) => run.after({ kind: 'tool', tool: run.offers[0] });

/** The run before each choice of route, with every battle won. */
function stagesOf(seed: string, tier = 1, at = 0): Run[] {
  const stages = [new Run(seed, tier)];
  while (stages.length < BATTLES) stages.push(pickTool(end(take(stages.at(-1)!, at), true)));
  return stages;
}

const SEEDS = Array.from({ length: 12 }, (_, at) => `seed ${at}`);

describe('a run', () => {
  it('is five battles on growing seas, the last on 10x10 against the Admiral', () => {
    for (const seed of SEEDS) {
      const last = take(stagesOf(seed).at(-1)!);
      const routes = last.legs.map(({ route }) => route);
      expect(routes.map((route) => last.rulesOf(route).size.area)).toEqual([49, 64, 72, 81, 100]);
      expect(new Set(routes.map(({ opponent }) => opponent)).size).toBe(5);
      expect(routes[4].opponent).toBe('admiral');
      expect(end(last, true)).toMatchObject({ phase: 'won', wins: 5, isOver: true });
    }
  });

  it('offers three routes that differ in opponent, sea, risk and reward', () => {
    for (const { routes, offers } of SEEDS.flatMap((seed) => stagesOf(seed).slice(0, -1))) {
      expect(routes.map(({ danger }) => danger)).toEqual(DANGERS);
      for (const part of ['opponent', 'sea', 'enemyTools', 'reward'] as const) {
        expect(new Set(routes.map((route) => JSON.stringify(route[part]))).size).toBe(3);
      }
      expect(new Set(offers.map(({ name }) => name)).size).toBe(3);
    }
  });

  it('differs from seed to seed', () => {
    const dealt = SEEDS.map((seed) => JSON.stringify(stagesOf(seed).at(-1)!.events));
    expect(new Set(dealt).size).toBe(SEEDS.length);
  });

  it('carries charges over, and pays a reward only for a win', () => {
    const start = new Run('a', 1);
    const reward = { lives: 1, tools: { mine: 1 } };
    const run = start.after({ kind: 'route', route: { ...start.routes[0], reward } });
    const lost = end(run, false, { sonar: 0, mine: 2 });
    expect([lost.lives, lost.tools]).toEqual([start.lives - 1, { mine: 2 }]);
    const next = end(lost, true).after({ kind: 'tool', tool: { name: 'mine', charges: 4 } });
    expect([next.stage, next.lives, next.tools]).toEqual([2, start.lives, { mine: 7 }]);
  });

  it('gives a new try on the same sea, against a new fleet that has no tools', () => {
    const run = take(stagesOf('a').at(-1)!);
    const [first, second] = [run.encounter(), end(run, false).encounter()];
    expect(second.rules.key).toBe(first.rules.key);
    expect(second.enemyFleet.layout).not.toEqual(first.enemyFleet.layout);
    expect(first.tools.second).not.toEqual({});
    expect(second.tools.second).toEqual({});
  });

  it.each(TIERS.map(({ lives }, at) => [at + 1, lives]))(
    'at tier %i ends with loss %i',
    (tier, lives) => {
      let run = take(new Run('a', tier));
      for (let loss = 1; loss < lives; loss++) run = end(run, false);
      expect([run.phase, end(run, false).phase]).toEqual(['battle', 'lost']);
    },
  );

  it('deals the same again from its stored events', () => {
    const run = end(take(stagesOf('a', 2, 1)[2], 2), false);
    const stored: Run['events'] = JSON.parse(JSON.stringify(run.events));
    const again = stored.reduce((before, event) => before.after(event), new Run('a', 2));
    expect(again).toEqual(run);
    expect(again.encounter().enemyFleet.layout).toEqual(run.encounter().enemyFleet.layout);
    expect(end(again, true).offers).toEqual(end(run, true).offers);
  });

  it('refuses an event out of turn', () => {
    expect(() => end(new Run('a', 1), true)).toThrow('phase route');
  });
});
