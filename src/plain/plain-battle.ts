import type { Battle } from '../domain/battle';
import { volleyLines } from '../formats/game-text';
import type { TwoSidedHeader } from '../formats/record/game-record';
import type { Player } from '../session/player';
import type { Session } from '../session/session';
import { closingLines, introduction, bothBoards, plainFacts } from './battle-report';
import type { LineIo } from './dialogue';
import { askForMove, type ToolDialogue } from './plain-aiming';

/** Plays a battle as lines of text, until it is over or the player leaves. */
export async function battleInLines(
  session: Session<TwoSidedHeader>,
  io: LineIo,
  tools?: ToolDialogue,
): Promise<void> {
  const { game, facts } = session;
  const { players } = plainFacts(facts);
  let shownTurn = '';
  io.ringOnSinking(game);
  game.subscribe({ onVolley: (volley) => io.say(...volleyLines(players, volley)) });
  io.say(...introduction(game.rules, facts));
  await session.play({
    aim(player, signal) {
      const showBoards = (): void => io.say(...boardsSeenBy(player));
      const turn = `${game.round} ${player.side}`;
      if (shownTurn !== turn && !io.isBrief) showBoards();
      shownTurn = turn;
      return askForMove(player, io, { help: 'show both boards', run: showBoards }, signal, tools);
    },
    pause: () => io.pause(),
  });
  const record = session.finishedRecord;
  if (!record) return;
  const boards = io.isBrief ? [] : bothBoards(game, players, record.fleets);
  io.say(...boards, ...closingLines(record, game));
}

/** The boards to print for a player. If two people share the keyboard, ships afloat are hidden. */
function boardsSeenBy({ game, facts: { players }, side, fleet }: Player<Battle>): string[] {
  if (players.you) return bothBoards(game, players, { [side]: fleet });
  return [...bothBoards(game, players, {}), `${players.whose(side)} turn.`];
}
