import { CaptainGunner } from '../../src/cpu/captain-gunner';
import { jammableAim } from '../../src/modes/campaign/enemy';
import { Encounter } from '../../src/domain/campaign/encounter';
import { createEffect, ownRules } from '../../src/domain/campaign/setup';
import { BoardSize } from '../../src/domain/board-size';
import { PlacementValidator } from '../../src/domain/placement/placement-validator';
import { Rules } from '../../src/domain/rules';
import { parsePosition, parseSquare } from '../../src/formats/square-text';
import { valueOf } from './pictures';

export const SEA = new Rules('classic', { size: new BoardSize(7), lengths: [3, 2, 2] });

/** The tests have numbers of their own, so that tuning the game breaks none of them. */
const POWERS = {
  engines: 1,
  shield: 1,
  smoke: 2,
  mine: 2,
  jammer: 2,
  sonar: 5,
  spy: 1,
  torpedo: 1,
  airstrike: 3,
};

export function setupOf({
  systems = ['engines', 'shield', 'sonar', 'torpedo'],
  effects = {},
  hull = 20,
  energy = {},
} = {}) {
  return {
    hull,
    fullHull: 30,
    energy: { start: 3, most: 6, perTurn: 1, perSinking: 2, ...energy },
    ships: [4, 3, 2, 2].map((length, at) => ({
      length,
      system: { name: systems[at], cost: 2, power: POWERS[systems[at]] },
    })),
    effects: Object.entries(effects).map(([name, numbers]) => createEffect(name, numbers)),
  };
}

const fleetAt = (rules, ships) =>
  new PlacementValidator(rules).validateOrThrow(ships.split(' ').map(parsePosition));

/** The first line of a battle between two fleets that lie in the same places in every test. */
export function headerOf(options = {}) {
  const setup = setupOf(options);
  const fleets = {
    first: fleetAt(ownRules(SEA, setup), 'A1-A4 C1-C3 E1-E2 G6-G7'),
    second: fleetAt(SEA, 'B2-B4 D5-D6 G1-G2'),
  };
  return {
    kind: 'encounter',
    started: '2026-01-01T00:00:00.000Z',
    seed: 's',
    title: 'Pirate',
    rules: SEA,
    fleets,
    setup,
  };
}

/** That battle, and a function that makes moves for both sides: `B2`, `shield` or `sonar C3`. */
export function staged(options = {}) {
  const { fleets, setup } = headerOf(options);
  const battle = new Encounter(fleets, setup);
  battle.enemyAim = jammableAim(new CaptainGunner(), 's');
  const moveOf = (text) => {
    const [name, at, to] = text.split(' ');
    if (/\d/.test(name)) return [parseSquare(name)];
    return { name, target: at && parseSquare(at), to: to && parsePosition(to) };
  };
  const play = (...moves) => moves.map((text) => valueOf(battle.makeMove(moveOf(text)))).at(-1);
  return { battle, play, refusalOf: (text) => battle.checkTool(moveOf(text))?.kind };
}
