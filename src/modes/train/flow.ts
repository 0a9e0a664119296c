import { remarksText } from '../../analysis/lessons';
import { oddsPicture, viewPicture } from '../../formats/board-picture';
import { touchSummary } from '../../formats/rules-text';
import { readSquare } from '../../formats/square-text';
import { fleetStatusLines } from '../../plain/battle-report';
import { askUntilAnswered, type LineIo } from '../../plain/dialogue';
import { type AnyStage, defineCommand, onStage } from '../../shell/mode';
import { SAVE, SEED_OPTION } from '../../shell/options';
import { runFlow } from '../../shell/run-flow';
import { adviceAfterSet, playedText, rightAnswersText, Training } from './training';

export const train = defineCommand({
  options: { seed: SEED_OPTION, save: SAVE },
  run: (invocation) => runFlow(invocation, (stage) => practise(stage, invocation.options.seed)),
});

export async function practise(stage: AnyStage, seed?: string): Promise<void> {
  const training = new Training(stage.services, seed);
  return onStage(stage, {
    plain: ({ io }) => trainInLines(training, io),
    async screen({ app }) {
      const { TrainScreen } = await import('./screen');
      app.printOnQuit(() => `Training: ${training.score}.`);
      app.switchTo(new TrainScreen(app, training));
    },
  });
}

const INSTRUCTIONS = 'Name the square that is likeliest to hit, as in B5.';
const ANOTHER_SET_MESSAGE = 'Here is another set. Type quit to stop.';

/** Asks for the best shot in one position after another, until the player leaves. */
async function trainInLines(training: Training, io: LineIo): Promise<void> {
  io.say(`Training. ${INSTRUCTIONS}`);
  for (;;) {
    const { quiz, origin } = await io.waitFor(training.nextQuiz());
    const { view, advice } = quiz;
    io.say('', `Position ${training.position}, ${origin}. ${touchSummary(view.touching)}`);
    if (!io.isBrief) io.say(...viewPicture(view));
    io.say(...fleetStatusLines(view));
    const marking = await askUntilAnswered(io, {
      prompt: 'Your shot (B5, or help): ',
      instructions: INSTRUCTIONS,
      commands: { board: { help: 'show the board', run: () => io.say(...viewPicture(view)) } },
      read(line) {
        if (!line.trim()) return undefined;
        const square = readSquare(line, view.size);
        return square.ok ? training.submitAnswer(quiz, square.value) : square;
      },
    });
    if (!marking) break;
    if (!io.isBrief) {
      io.say("Each square's chance in percent:", ...oddsPicture(view, advice.chances));
    }
    const verdict = marking.isRight ? 'Right' : 'Not the best';
    io.say(`${verdict}. ${remarksText(marking.remarks)}${playedText(quiz)}`);
    const { set } = training;
    // The offer of another set reads no line, so a script's answers stay in step with the
    // positions.
    if (set.isDone) {
      io.say(
        '',
        `Set ${set.number}: ${rightAnswersText(set.gradedAnswers)}.`,
        adviceAfterSet(set),
        ANOTHER_SET_MESSAGE,
      );
    }
  }
  io.say(`Score: ${training.score}.`);
}
