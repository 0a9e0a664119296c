import type { Hunt } from '../../domain/hunt';
import type { Square } from '../../domain/square';
import { labelledPicture, viewPicture } from '../../formats/board-picture';
import { answerText, huntFigures, loneEnding } from '../../formats/game-text';
import type { HuntHeader } from '../../formats/record/kinds/hunt';
import { readSquare } from '../../formats/square-text';
import { Dialogue, type LineIo } from '../../plain/dialogue';
import type { LineStage } from '../../plain/line-stage';
import { spokenWords } from '../../plain/spoken-words';
import type { Player } from '../../session/player';
import type { Session } from '../../session/session';

/** Plays a hunt until it is over or the player leaves. */
export async function tellHunt(stage: LineStage, session: Session<HuntHeader>): Promise<void> {
  const { io } = stage;
  const { game } = session;
  stage.engage(session);
  game.subscribe({ onVolley: ({ shots }) => io.say(...shots.map(answerText)) });
  await session.play({ aim: (player, signal) => aim(player, io, signal), pause: () => io.pause() });
  const record = session.finishedRecord;
  if (!record) return;
  if (record.outcome.by !== 'sinking' && !io.isBrief) {
    const shown = record.board.copy();
    for (const { square, hit } of game.view.shots) shown.set(square, hit ? 'H' : '~');
    io.say(...labelledPicture(shown));
  }
  io.say(loneEnding(record.outcome));
  io.note(huntFigures(game, record));
}

async function aim(
  player: Player<Hunt>,
  io: LineIo,
  signal: AbortSignal,
): Promise<Square[] | undefined> {
  const { game } = player;
  const dialogue = new Dialogue(io, 'Type a square, row first: B2, or 2 2.', {
    board: {
      help: 'show the board as known so far',
      run: (): void => io.say(...viewPicture(game.view)),
    },
    ...spokenWords(player, io),
    resign: { help: 'give up, and see the ocean', run: (): void => player.resign() },
  });
  const prompt = (): string => `${game.squaresLeft} to find. Fire at X (row) and Y (column): `;
  for (let line; (line = await dialogue.ask(prompt, signal)) !== undefined;) {
    const square = readSquare(line, game.view.size);
    const known = square.ok && game.recall(square.value);
    if (!square.ok) io.note(square.problem);
    else if (known) io.say(known);
    else return [square.value];
  }
  return undefined;
}
