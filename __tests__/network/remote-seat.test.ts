import { Battle } from '../../src/domain/battle';
import { opponentOf } from '../../src/domain/shot';
import { parsePeerMessage } from '../../src/modes/network/protocol/messages';
import { Match } from '../../src/session/match';
import { MessageExchange, freshGameFields } from '../../src/modes/network/game/exchange';
import { PeerStatus } from '../../src/modes/network/game/peer-status';
import { RemoteSeat } from '../../src/modes/network/game/remote-seat';
import { levelSeat, seatContract } from '../support/seat-contract';

/** One side of a line that passes on each message when it is first said. */
function exchangeAs(role, friend) {
  const sent = new Set();
  const onChange = () => {
    for (const line of exchange.statement.map((message) => JSON.stringify(message))) {
      if (!sent.has(line)) setImmediate(() => friend().receive(parsePeerMessage(line).value));
      sent.add(line);
    }
  };
  const link = { role, chat: { sent: 0, heard: 0, unconfirmed: [] }, ...freshGameFields(0) };
  const exchange = new MessageExchange(link, new PeerStatus(), () => {});
  exchange.watchChanges(onChange);
  return exchange;
}

// The person elsewhere is a level, with a battle of its own in which this side is the remote one.
seatContract('a person elsewhere', (fleet, battle, side) => {
  const [near, far] = [exchangeAs('host', () => far), exchangeAs('guest', () => near)];
  const seatOf = (game, exchange, remoteSide) => {
    const remote = new RemoteSeat(game, opponentOf(remoteSide), exchange);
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
