import type { Battle } from '../domain/battle';
import { volleyLines } from '../formats/game-text';
import type { TwoSidedHeader } from '../formats/record/game-record';
import type { Player } from '../session/player';
import type { Session } from '../session/session';
import { closingLines, introductionLines, bothBoards, factsForPlainMode } from './battle-report';
import type { LineIo } from './dialogue';
import { askForMove, type ToolCommands } from './plain-aiming';

/** Plays a battle as lines of text, until it is over or the player leaves. */
export async function playPlainBattle(
  session: Session<TwoSidedHeader>,
  io: LineIo,
  tools?: ToolCommands,
): Promise<void> {
  const { game, facts } = session;
  const { players } = factsForPlainMode(facts);
  let shownTurn = '';
  io.ringBellOnSinking(game);
  game.subscribe({ onVolley: (volley) => io.say(...volleyLines(players, volley)) });
  io.say(...introductionLines(game.rules, facts));
  await session.play({
    aim(player, signal) {
      const showBoards = (): void => io.say(...boardsSeenBy(player));
      const turn = `${game.round} ${player.side}`;
      if (shownTurn !== turn && !io.isBrief) showBoards();
      shownTurn = turn;
      return askForMove(player, io, { help: 'show both boards', run: showBoards }, signal, tools);
    },
    pauseBeforeCpuMove: () => io.pauseBeforeCpuMove(),
  });
  const record = session.finishedRecord;
  if (!record) return;
  const boards = io.isBrief ? [] : bothBoards(game, players, record.fleets);
  io.say(...boards, ...closingLines(record, game));
}

/** The boards to print for a player. If two people share the keyboard, ships afloat are hidden. */
function boardsSeenBy({ game, facts: { players }, side, fleet }: Player<Battle>): string[] {
  if (players.you) return bothBoards(game, players, { [side]: fleet });
  return [...bothBoards(game, players, {}), `${players.possessive(side)} turn.`];
}
