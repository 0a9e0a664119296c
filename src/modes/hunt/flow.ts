import { Option } from 'commander';
import { success } from '../../domain/result';
import { readBoard } from '../../formats/board/board-file';
import { ALL_HIT, huntNotes } from '../../formats/board/reading';
import type { HuntHeader } from '../../formats/record/kinds/hunt';
import { printable } from '../../formats/words';
import { Session } from '../../session/session';
import { CommandFailed, required } from '../../shell/failures';
import { type CommandSpec, type Flow, onStage, type Resume, type AnyStage } from '../../shell/mode';
import { saveOption, seedOf, seedOption } from '../../shell/options';
import { perform } from '../../shell/perform';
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

export const hunt: CommandSpec = {
  argument: ['[file]', 'a board of ~, # and H'],
  options: () => [
    new Option('--sonar', 'let each miss tell how far the nearest ship square is'),
    seedOption(),
    saveOption(),
  ],
  run(invocation, file) {
    const { files, games, options } = invocation;
    const hunting =
      (ocean?: HuntOcean): Flow =>
      (stage) =>
        playHunt(stage, startHunt(seedOf(options), games, ocean, options.sonar));
    if (file === undefined) return perform(invocation, hunting());
    const reading = required(files.read(file, readBoard));
    const { board } = reading;
    if (!board.values.includes('#')) throw new CommandFailed(`${printable(file)}: ${ALL_HIT}`);
    const notes = huntNotes(reading).join(' ');
    return perform(invocation, hunting({ board, source: file }), notes || undefined);
  },
};
