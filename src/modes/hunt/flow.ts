import { success } from '../../domain/result';
import { readBoard } from '../../formats/board/board-file';
import { ALL_HIT, huntNotes } from '../../formats/board/reading';
import type { HuntHeader } from '../../formats/record/kinds/hunt';
import { printable } from '../../formats/words';
import { Session } from '../../session/session';
import { CommandFailed, required } from '../../shell/failures';
import { type AnyStage, defineCommand, type Flow, onStage, type Resume } from '../../shell/mode';
import { SAVE, SEED, seedOf } from '../../shell/options';
import { runFlow } from '../../shell/run-flow';
import { huntInLines } from './lines';
import { type HuntOcean, startHunt } from './start';

export async function playHunt(stage: AnyStage, session: Session<HuntHeader>): Promise<void> {
  return onStage(stage, {
    plain: (stage) => huntInLines(stage, session),
    screen: async (stage) => (await import('./screen')).showHunt(stage, session),
  });
}

export const resume: Resume<'hunt'> = ({ record, saveFile }) =>
  success((stage) => playHunt(stage, new Session(record, saveFile)));

export const hunt = defineCommand({
  argument: ['[file]', 'a board of ~, # and H'],
  options: {
    sonar: { help: 'let each miss tell how far the nearest ship square is' },
    seed: SEED,
    save: SAVE,
  },
  run(invocation, file) {
    const { files, games, options } = invocation;
    const hunting =
      (ocean?: HuntOcean): Flow =>
      (stage) =>
        playHunt(stage, startHunt(seedOf(options), games, ocean, options.sonar));
    if (file === undefined) return runFlow(invocation, hunting());
    const reading = required(files.read(file, readBoard));
    const { board } = reading;
    if (!board.values.includes('#')) throw new CommandFailed(`${printable(file)}: ${ALL_HIT}`);
    const notes = huntNotes(reading).join(' ');
    return runFlow(invocation, hunting({ board, source: file }), notes || undefined);
  },
});
