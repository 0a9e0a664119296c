import { readBoard } from '../../formats/board/board-file';
import { huntNotes } from '../../formats/board/reading';
import { startHunt } from '../../session/new-game';
import { required } from '../failures';
import { play } from '../front-ends';
import type { CommandSpec } from '../invocation';
import { saveOption, seedOf, seedOption } from '../options';

const ALL_HIT = 'Every square of its ships is already hit. Write # for those to find.';

export const huntCommand: CommandSpec = {
  name: 'hunt',
  summary: 'sink the fleet hidden in a file, or in a random ocean',
  argument: ['[file]', 'a board of ~, # and H'],
  options: () => [seedOption(), saveOption()],
  run(invocation, file) {
    const { files, games, options } = invocation;
    if (file === undefined) return play(invocation, startHunt(seedOf(options), games));
    const reading = required(files.read(file, readBoard));
    const { board } = reading;
    const notes = [...huntNotes(reading), ...(board.values.includes('#') ? [] : [ALL_HIT])];
    const session = startHunt(seedOf(options), games, { board, source: file });
    return play(invocation, session, notes.join(' ') || undefined);
  },
};
