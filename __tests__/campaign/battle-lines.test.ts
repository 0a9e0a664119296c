import { CaptainGunner } from '../../src/cpu/captain-gunner';
import { fightInLines } from '../../src/modes/campaign/battle-lines';
import { campaignEnemy } from '../../src/modes/campaign/enemy';
import { Session } from '../../src/session/session';
import { PlayerLeft } from '../../src/session/stage';
import { headerOf } from '../support/encounters';
import { squares } from '../support/pictures';

/** Types lines into a battle whose enemy fires at G7, A1, B1, B2 and B3, and then leaves it. */
async function fight(typed, options = {}) {
  const [said, noted]: string[][] = [[], []];
  const io = {
    isBrief: true,
    say: (...lines) => said.push(...lines),
    note: (line) => noted.push(line),
    ask: async () => typed.shift(),
    pauseBeforeCpuMove: async () => {},
    ringBellOnSinking() {},
  };
  const gunner = new CaptainGunner();
  gunner.aim = ({ shots }) => [squares('G7 A1 B1 B2 B3')[shots.length]];
  const record = { ...headerOf(options), entries: [] };
  const session = new Session(record, undefined, campaignEnemy(gunner, 's'));
  await expect(fightInLines(session, io)).rejects.toThrow(PlayerLeft);
  return { said, noted };
}

test('each move is asked for with the hull, the energy and the next enemy shot', async () => {
  const { said } = await fight(['engines', 'A7', 'board']);
  expect(said.filter((line) => /^(Hull|Next|You|Pirate)/.test(line)).slice(0, 11)).toEqual([
    'Hull: 20 of 30. Energy: 3 of 6. Ready: engines (2), shield (2), sonar (2) and torpedo (2).',
    'Next enemy shot: G7, will hit your submarine for 1 hull.',
    'Your move.',
    'You move the ship at G6 to G5-G6.',
    'Hull: 20 of 30. Energy: 1 of 6. Ready: no system.',
    'Next enemy shot: G7, will miss.',
    'Your move.',
    'You fire at A7: MISS',
    'Pirate fires at G7: MISS',
    'Hull: 20 of 30. Energy: 2 of 6. Ready: engines (2), shield (2), sonar (2) and torpedo (2).',
    'Next enemy shot: A1, will hit your battleship for 1 hull.',
  ]);
  expect(said).toContain('G  ~  ~  ~  ~  #  #  o');
});

test('a listed move of the engines is made by its number', async () => {
  const { said } = await fight(['moves', 'engines 2']);
  const [, move] = /^engines 2: (.*)$/m.exec(said.join('\n'))!;
  expect(said).toContain(`You move ${move}.`);
});

test('a mine with no square goes under the shown shot', async () => {
  const { said } = await fight(['mine', 'A7'], { systems: ['mine', 'smoke', 'spy', 'jammer'] });
  expect(said).toContain('The Pirate sets off a mine at G7: 2 turns lost.');
});

test('the shown shot tells of a mine under it, and of the turns that the enemy has lost', async () => {
  const systems = ['mine', 'smoke', 'spy', 'jammer'];
  const { said } = await fight(['A7', 'mine', 'B7', 'C7'], { systems });
  expect(said.filter((line) => line.startsWith('Next')).slice(-3)).toEqual([
    'Next enemy shot: B2, will set off your mine.',
    'Next enemy shot: B3 in 3 turns, will miss.',
    'Next enemy shot: B3 in 2 turns, will miss.',
  ]);
});

test('a hidden shot is not given away, by its line or by the engines', async () => {
  const { said, noted } = await fight(['engines'], { effects: { fog: { every: 1 } } });
  expect(new Set(said.filter((line) => line.startsWith('Next')))).toEqual(
    new Set(['Next enemy shot: hidden.']),
  );
  expect(noted).toEqual([expect.stringMatching(/^No move of the engines escapes a shown hit/)]);
});

test('a system that cannot be used says why', async () => {
  const { noted } = await fight(['engines 99', 'spy', 'sonar', 'shield', 'engines', 'dive']);
  expect(noted).toEqual([
    'There is no such move. Type moves for a list, and then engines and a number.',
    'No spy is in hand.',
    'The sonar is aimed at a square: type sonar B2.',
    'You can use no more systems this turn.',
    '"dive" is no square or tool. Type help for a list.',
  ]);
});

test('a hit is told with what it cost', async () => {
  const { said } = await fight(['shield', 'A7', 'B7']);
  const after = (line) => said[said.indexOf(line) + 1];
  expect(after('Pirate fires at G7: HIT')).toMatch(/^Shield: the hit costs no hull/);
  expect(after('Pirate fires at A1: HIT')).toBe('Hit: -1 hull.');
});
