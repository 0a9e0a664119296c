import { Battle } from '../../src/domain/battle';
import { LEVEL_NAMES } from '../../src/domain/level';
import { failure, success } from '../../src/domain/result';
import { isClosedToShots } from '../../src/domain/target-view';
import { PlayerNames } from '../../src/formats/player-names';
import { squareName } from '../../src/formats/square-text';
import { askForMove } from '../../src/plain/plain-aiming';
import { Match } from '../../src/session/match';
import { Player } from '../../src/session/player';
import { personAttacker } from '../../src/session/seats';
import { MatchControls } from '../../src/tui/controls';
import { IdleWorkQueue } from '../../src/tui/idle-work';
import { pictured, square, squares } from '../support/pictures';
import { levelSeat, seatContract } from '../support/seat-contract';

const unfired = ({ view }) => view.knowledge.where((known) => !isClosedToShots(known));

function personSeat(fleet, battle, side, frontEndFor) {
  const player = new Player(battle, { players: new PlayerNames({}, side) }, side, fleet, () => {});
  return { ...levelSeat(fleet), attacker: personAttacker(player, frontEndFor(player), () => {}) };
}

for (const level of LEVEL_NAMES) seatContract(level, (fleet) => levelSeat(fleet, level));

seatContract('a person who types lines', (fleet, battle, side) =>
  personSeat(fleet, battle, side, (player) => {
    const ask = async () => squareName(unfired(battle)[player.salvo.squares.length]);
    return { aim: (_, signal) => askForMove(player, { ask }, {}, signal) };
  }),
);

seatContract('a person who presses keys', (fleet, battle, side) =>
  personSeat(fleet, battle, side, (player) => {
    const fire = () => controls.submitMove(unfired(battle).slice(0, battle.volleySize));
    const holdInput = (isHeld) => isHeld || setImmediate(fire);
    const host = { switchTo: () => {}, holdInput, idleWork: new IdleWorkQueue() };
    const controls = new MatchControls(host, () => undefined);
    void controls.play({
      onlyPlayer: player,
      play: async () => {},
      prepareReview: () => [].values(),
    });
    return controls;
  }),
);

test.each([
  [{ attacker: { aim: async () => failure('It was late.') } }, 'It was late.'],
  [{ attacker: { aim: async () => success(squares('Z9')) } }, 'Z9 is off the board.'],
  [{ defender: { answer: async () => success([]) } }, 'not for the squares fired at'],
  [
    { defender: { answer: async () => success([{ square: square('Z9'), hit: false }]) } },
    'not for the squares',
  ],
  [
    { defender: { answer: async ([at]) => success([{ square: at, hit: false }]) } },
    'cannot be true',
  ],
])('a seat that fails forfeits, with the reason (%#)', async (fault, reason) => {
  const fleet = pictured('###~ ~~~~ ####');
  const battle = new Battle(fleet.rules);
  const missing = {
    aim: async () =>
      success(
        unfired(battle)
          .sort((a, b) => (b.row === 1) - (a.row === 1))
          .slice(0, 1),
      ),
  };
  const seats = {
    first: levelSeat(fleet),
    second: { ...levelSeat(fleet), attacker: missing, ...fault },
  };
  await new Match(battle, seats).run();
  expect(battle.outcome).toEqual({
    winner: 'first',
    by: 'forfeit',
    reason: expect.stringContaining(reason),
  });
});
