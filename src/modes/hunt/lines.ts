import type { Hunt } from '../../domain/hunt';
import { type Result, success } from '../../domain/result';
import type { Square } from '../../domain/square';
import { labelledPicture, viewPicture } from '../../formats/board-picture';
import { answerText, huntFigures, loneEnding } from '../../formats/game-text';
import type { HuntHeader } from '../../formats/record/kinds/hunt';
import { readSquare } from '../../formats/square-text';
import { askUntilAnswered, type LineIo, type Question } from '../../plain/dialogue';
import type { LineStage } from '../../plain/line-stage';
import { spokenCommands } from '../../plain/spoken-commands';
import type { Player } from '../../session/player';
import type { Session } from '../../session/session';

/** Plays a hunt until it is over or the player leaves. */
export async function huntInLines(stage: LineStage, session: Session<HuntHeader>): Promise<void> {
  const { io } = stage;
  const { game } = session;
  stage.engage(session);
  game.subscribe({ onVolley: ({ shots }) => io.say(...shots.map(answerText)) });
  await session.play({
    aim: (player, signal) => askUntilAnswered(io, shotQuestion(player, io), signal),
    pause: () => io.pause(),
  });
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

function shotQuestion(player: Player<Hunt>, io: LineIo): Question<Square[]> {
  const { game } = player;
  return {
    prompt: `${game.squaresLeft} to find. Fire at X (row) and Y (column): `,
    instructions: 'Type a square, row first: B2, or 2 2.',
    commands: {
      board: {
        help: 'show the board as known so far',
        run: () => io.say(...viewPicture(game.view)),
      },
      ...spokenCommands(player, io),
      resign: { help: 'give up, and see the ocean', run: () => player.resign() },
    },
    read(line): Result<Square[]> | undefined {
      const square = readSquare(line, game.view.size);
      if (!square.ok) return square;
      const earlierAnswer = game.recall(square.value);
      if (!earlierAnswer) return success([square.value]);
      io.say(earlierAnswer);
      return undefined;
    },
  };
}
