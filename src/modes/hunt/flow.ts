import type { Hunt } from '../../domain/hunt';
import { type Result, success } from '../../domain/result';
import type { Square } from '../../domain/square';
import { labelledPicture, viewPicture } from '../../formats/board-picture';
import { readBoard } from '../../formats/board/board-file';
import { ALL_HIT, fileNotesForHunt } from '../../formats/board/board-fleet';
import { answerText, huntResultText, onePlayerEndingText } from '../../formats/game-text';
import type { HuntHeader } from '../../formats/record/kinds/hunt';
import { readSquare } from '../../formats/square-text';
import { printable } from '../../formats/words';
import { askUntilAnswered, type LineIo, type Question } from '../../plain/dialogue';
import type { LineStage } from '../../plain/line-stage';
import { screenReaderCommands } from '../../plain/spoken-commands';
import type { Player } from '../../session/player';
import { Session } from '../../session/session';
import { CommandFailed, valueOrFail } from '../../shell/failures';
import { defineCommand, type Flow, onStage, type Resume } from '../../shell/mode';
import { SAVE, SEED_OPTION } from '../../shell/options';
import { runFlow } from '../../shell/run-flow';
import { startHunt } from './start';

function playHunt(session: Session<HuntHeader>): Flow {
  return async (stage) =>
    onStage(stage, {
      plain: (stage) => huntInLines(stage, session),
      screen: async (stage) => (await import('./screen')).showHunt(stage, session),
    });
}

export const resume: Resume<'hunt'> = ({ record, saveFile }) =>
  success(playHunt(new Session(record, saveFile)));

export const hunt = defineCommand({
  argument: ['[file]', 'a board of ~, # and H'],
  options: {
    sonar: { help: 'let each miss tell how far the nearest ship square is' },
    seed: SEED_OPTION,
    save: SAVE,
  },
  run(invocation, file) {
    const { files, games, options } = invocation;
    if (file === undefined) return runFlow(invocation, playHunt(startHunt(options, games)));
    const reading = valueOrFail(files.read(file, readBoard));
    const { board } = reading;
    if (!board.values.includes('#')) throw new CommandFailed(`${printable(file)}: ${ALL_HIT}`);
    const session = startHunt({ ...options, board, source: file }, games);
    return runFlow(invocation, playHunt(session), fileNotesForHunt(reading).join(' '));
  },
});

/** Plays a hunt until it is over or the player leaves. */
async function huntInLines(stage: LineStage, session: Session<HuntHeader>): Promise<void> {
  const { io } = stage;
  const { game } = session;
  game.subscribe({ onVolley: ({ shots }) => io.say(...shots.map(answerText)) });
  const record = await stage.playOnePlayerGame(session, (player, signal) =>
    askUntilAnswered(io, shotQuestion(player, io), signal),
  );
  if (record.outcome.by !== 'sinking' && !io.isBrief) {
    const shown = record.board.copy();
    for (const { square, hit } of game.view.shots) shown.set(square, hit ? 'H' : '~');
    io.say(...labelledPicture(shown));
  }
  io.say(onePlayerEndingText(record.outcome));
  io.note(huntResultText(game, record));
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
      ...screenReaderCommands(player, io),
      resign: { help: 'give up, and see the ocean', run: () => player.resign() },
    },
    read(line): Result<Square[]> | undefined {
      const square = readSquare(line, game.view.size);
      if (!square.ok) return square;
      const earlierAnswer = game.answerToRepeatedShot(square.value);
      if (!earlierAnswer) return success([square.value]);
      io.say(earlierAnswer);
      return undefined;
    },
  };
}
