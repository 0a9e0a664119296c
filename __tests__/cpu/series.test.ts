import { LeagueBot } from '../../bench/league/opponents';
import { gunnerFor } from '../../src/cpu/levels';
import { Placer } from '../../src/cpu/placer';
import { streamFor } from '../../src/cpu/seeds';
import { guessFleet } from '../../src/cpu/series';
import { simulateShotsAtFleet } from '../../src/cpu/target-practice';
import { BoardSize } from '../../src/domain/board-size';
import { PlacementValidator } from '../../src/domain/placement/placement-validator';
import { success } from '../../src/domain/result';
import { Rules } from '../../src/domain/rules';
import { Tracker } from '../../src/domain/target-view';
import { Waters } from '../../src/domain/waters';
import { writeGameLine, resultLine, wordsOf } from '../../src/formats/bot-protocol';
import { positionName, squareName } from '../../src/formats/square-text';
import { Duel } from '../../src/modes/arena/duel';
import { botHandlerForLevel } from '../../src/modes/arena/level-server';
import { CpuContestant } from '../../src/session/contestant';
import { valueOf } from '../support/pictures';
import { runs } from '../support/thorough';

const rules = new Rules('standard', { size: new BoardSize(8), lengths: [5, 4, 3] });
const GAMES = 16;

async function play(opponent, games = GAMES, admiral = new CpuContestant('admiral')) {
  const duel = new Duel([admiral, opponent], rules, 'series');
  const bouts = [];
  while (duel.games < games) {
    const { contestantOn, battle, fleets, outcome } = valueOf(await duel.playNextGame());
    const side = contestantOn.first === 0 ? 'first' : 'second';
    const won = outcome.winner === side;
    bouts.push({ side, won, volleys: battle.volleys, layout: fleets[side].layout });
  }
  return bouts;
}

const wins = (bouts) => bouts.filter(({ won }) => won).length;
const ownShots = ({ side, volleys }) => volleys.filter((volley) => volley.side === side).length;

describe('against a bot that adapts', () => {
  let bouts;
  beforeAll(async () => (bouts = await play(new LeagueBot('adaptive'))), 60_000);

  test('the Admiral wins more than it does without learning', async () => {
    const forgetful = await play(
      new LeagueBot('adaptive'),
      GAMES,
      new CpuContestant('admiral', false),
    );
    expect(wins(bouts)).toBeGreaterThan(wins(forgetful) + 2);
  });

  test('a seed repeats the duel', async () => {
    const games = runs(6, GAMES);
    expect(await play(new LeagueBot('adaptive'), games)).toEqual(bouts.slice(0, games));
  });

  test('told only the protocol, it places and fires just the same', () => {
    const server = botHandlerForLevel('admiral');
    const say = (line) => valueOf(server(wordsOf(line)));
    bouts.forEach(({ side, volleys, layout }, game) => {
      say(writeGameLine(rules, `series/${game}/${side}`));
      expect(say('place')).toBe(layout.map(positionName).join(' '));
      for (const volley of volleys) {
        const [shot] = volley.shots;
        if (volley.side === side) expect(say('fire 1')).toBe(squareName(shot.square));
        say(volley.side === side ? resultLine(shot) : `enemy ${squareName(shot.square)}`);
      }
    });
  });
});

test('a fleet that is used again and again is soon sunk with hardly a miss', async () => {
  const fleet = new Placer().place(rules, streamFor('reused'));
  const captain = new CpuContestant('captain');
  const joinGame = async (...game) =>
    success({ ...valueOf(await captain.joinGame(...game)), place: async () => success(fleet) });
  const bouts = await play({ joinGame }, 10);
  expect(Math.max(...bouts.slice(-3).map(ownShots))).toBeLessThanOrEqual(14);
});

test('an enemy shot that is off the board is refused', () => {
  const server = botHandlerForLevel('admiral');
  server(wordsOf(writeGameLine(rules, 'seed')));
  for (const line of ['enemy Z99', 'enemy']) expect(server(wordsOf(line)).ok).toBe(false);
});

test.each(['classic', 'standard'])('a guess is a legal %s fleet that fits every result', (name) => {
  const rules = new Rules(name);
  const fleet = new Placer().place(rules, streamFor(name));
  const shots = [...simulateShotsAtFleet(gunnerFor('captain', rules), fleet, name)];
  for (let known = 1; known <= shots.length; known += 3) {
    const seen = shots.slice(0, known);
    const layout = guessFleet(Tracker.afterShots(rules, seen), streamFor(name, known));
    const waters = Waters.forFleet(new PlacementValidator(rules).validateOrThrow(layout));
    const answers = seen.map(({ square }) => waters.answer(square));
    expect(answers.map(resultLine)).toEqual(seen.map(resultLine));
  }
});

test('under standard rules no square opens more than a quarter of its games', () => {
  const standard = new Rules('standard');
  const admiral = gunnerFor('admiral', standard);
  const openings = Array.from({ length: 200 }, (_, game) =>
    squareName(admiral.aim(new Tracker(standard), 1, `game ${game}`)[0]),
  );
  for (const square of new Set(openings)) {
    expect(openings.filter((other) => other === square).length).toBeLessThanOrEqual(50);
  }
});
