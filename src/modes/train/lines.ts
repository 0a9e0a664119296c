import { remarksText } from '../../analysis/lessons';
import { oddsPicture, viewPicture } from '../../formats/board-picture';
import { touchSummary } from '../../formats/rules-text';
import { readSquare } from '../../formats/square-text';
import { fleetStatus } from '../../plain/battle-report';
import { askUntilAnswered, type LineIo } from '../../plain/dialogue';
import { adviceAfter, playedText, scoreOf, type Training } from './training';

const INSTRUCTIONS = 'Name the square that is likeliest to hit, as in B5.';
const OFFER = 'Here is another set. Type quit to stop.';

/** Asks for the best shot in one position after another, until the player leaves. */
export async function trainInLines(training: Training, io: LineIo): Promise<void> {
  io.say(`Training. ${INSTRUCTIONS}`);
  for (;;) {
    const exercise = await io.waitFor(training.next());
    const { view, advice } = exercise.quiz;
    io.say('', `Position ${exercise.number}, ${exercise.origin}. ${touchSummary(view.touching)}`);
    if (!io.isBrief) io.say(...viewPicture(view));
    io.say(...fleetStatus(view));
    const marking = await askUntilAnswered(io, {
      prompt: 'Your shot (B5, or help): ',
      instructions: INSTRUCTIONS,
      commands: { board: { help: 'show the board', run: () => io.say(...viewPicture(view)) } },
      read(line) {
        if (!line.trim()) return undefined;
        const square = readSquare(line, view.size);
        return square.ok ? training.answer(exercise, square.value) : square;
      },
    });
    if (!marking) break;
    if (!io.isBrief) {
      io.say("Each square's chance in percent:", ...oddsPicture(view, advice.chances));
    }
    const verdict = marking.isRight ? 'Right' : 'Not the best';
    io.say(`${verdict}. ${remarksText(marking.remarks)}${playedText(exercise)}`);
    const set = training.setOf(exercise);
    // The offer of another set reads no line, so a script's answers stay in step with the
    // positions.
    if (set.isDone) {
      io.say('', `Set ${set.number}: ${scoreOf(set.markings)}.`, adviceAfter(set), OFFER);
    }
  }
  io.say(`Score: ${training.score}.`);
}
