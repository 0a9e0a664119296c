import { Battle } from '../../src/domain/battle';
import { opponentOf } from '../../src/domain/shot';
import { writeAnswer } from '../../src/formats/answer-text';
import { readMessage } from '../../src/modes/network/protocol/messages';
import { Match } from '../../src/session/match';
import { Exchange, freshGame } from '../../src/modes/network/game/exchange';
import { Mending } from '../../src/modes/network/game/mending';
import { RemoteSeat } from '../../src/modes/network/game/remote-seat';
import { levelSeat, seatContract } from '../support/seat-contract';

// The person elsewhere is a level, with a battle of its own in which this side is the remote one.
seatContract('a person elsewhere', (fleet, battle, side) => {
  const [near, far] = [0, 1].map(() => new Exchange(freshGame(0), { save: () => {} }));
  const channelTo = (exchange) => ({
    send: (message) =>
      setImmediate(() => exchange.hear(readMessage(JSON.stringify(message)).value)),
  });
  near.connect(channelTo(far));
  far.connect(channelTo(near));
  const seatOf = (game, exchange, remoteSide) => {
    game.subscribe({
      onVolley: ({ side: shooter, shots }) => {
        const answer = {
          type: 'answer',
          move: game.volleys.length - 1,
          answers: shots.map(writeAnswer),
        };
        if (shooter === remoteSide) exchange.say(answer);
      },
    });
    const remote = new RemoteSeat(
      game,
      exchange,
      new Mending(game, opponentOf(remoteSide), exchange),
    );
    return { attacker: remote, defender: remote };
  };
  const theirs = new Battle(battle.rules);
  const other = opponentOf(side);
  const match = new Match(theirs, {
    [side]: levelSeat(fleet),
    [other]: seatOf(theirs, far, other),
  });
  void match.run();
  return { ...seatOf(battle, near, side), close: () => match.stop() };
});
