import { Option } from 'commander';
import { readBoard } from '../../formats/board/board-file';
import { ALL_HIT, huntNotes } from '../../formats/board/reading';
import { printable } from '../../formats/words';
import { startHunt, type HuntOcean } from './start';
import type { AnySession } from '../../session/session';
import { CommandFailed, required } from '../../shell/failures';
import { play } from '../../shell/perform';
import type { CommandSpec } from '../../shell/invocation';
import { saveOption, seedOf, seedOption } from '../../shell/options';

export const command: CommandSpec = {
  argument: ['[file]', 'a board of ~, # and H'],
  options: () => [
    new Option('--sonar', 'let each miss tell how far the nearest ship square is'),
    seedOption(),
    saveOption(),
  ],
  run(invocation, file) {
    const { files, games, options } = invocation;
    const start = (ocean?: HuntOcean): AnySession =>
      startHunt(seedOf(options), games, ocean, options.sonar);
    if (file === undefined) return play(invocation, start());
    const reading = required(files.read(file, readBoard));
    const { board } = reading;
    if (!board.values.includes('#')) throw new CommandFailed(`${printable(file)}: ${ALL_HIT}`);
    const notes = huntNotes(reading).join(' ');
    return play(invocation, start({ board, source: file }), notes || undefined);
  },
};
