import { remarksText } from '../../analysis/coach-text';
import { oddsPicture, viewPicture } from '../../formats/board-picture';
import { touchSummary } from '../../formats/rules-text';
import { readSquare } from '../../formats/square-text';
import { fleetStatus } from '../../plain/battle-report';
import { Dialogue, type LineIo } from '../../plain/dialogue';
import type { Marking } from './quiz';
import { adviceAfter, type Exercise, playedText, scoreOf, type Training } from './training';

const INSTRUCTIONS = 'Name the square that is likeliest to hit, as in B5.';
const OFFER = 'Here is another set. Type quit to stop.';

/** Sets positions until the player leaves. */
export async function playTraining(training: Training, io: LineIo): Promise<void> {
  io.say(`Training. ${INSTRUCTIONS}`);
  for (;;) {
    const exercise = await io.waitFor(training.next());
    const { view, advice } = exercise.quiz;
    io.say('', `Position ${exercise.number}, ${exercise.origin}. ${touchSummary(view.touching)}`);
    if (!io.isBrief) io.say(...viewPicture(view));
    io.say(...fleetStatus(view));
    const marking = await answerTo(exercise, training, io);
    if (!marking) break;
    if (!io.isBrief) {
      io.say("Each square's chance in percent:", ...oddsPicture(view, advice.chances));
    }
    const verdict = marking.isRight ? 'Right' : 'Not the best';
    io.say(`${verdict}. ${remarksText(marking.remarks)}${playedText(exercise)}`);
    const set = training.setOf(exercise);
    // The offer reads no line, so that a script's answers still meet their positions.
    if (set.isDone) {
      io.say('', `Set ${set.number}: ${scoreOf(set.markings)}.`, adviceAfter(set), OFFER);
    }
  }
  io.say(`Score: ${training.score}.`);
}

async function answerTo(
  exercise: Exercise,
  training: Training,
  io: LineIo,
): Promise<Marking | undefined> {
  const { view } = exercise.quiz;
  const dialogue = new Dialogue(io, INSTRUCTIONS, {
    board: { help: 'show the board', run: (): void => io.say(...viewPicture(view)) },
  });
  for (;;) {
    const line = await dialogue.ask(() => 'Your shot (B5, or help): ');
    if (line === undefined) return undefined;
    if (!line.trim()) continue;
    const square = readSquare(line, view.size);
    const marking = square.ok ? training.answer(exercise, square.value) : square;
    if (marking.ok) return marking.value;
    io.note(marking.problem);
  }
}
