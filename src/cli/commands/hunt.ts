import { readBoard } from '../../formats/board/board-file';
import { startHunt } from '../../session/new-game';
import { required } from '../failures';
import { play } from '../front-ends';
import type { CommandSpec } from '../invocation';
import { saveOption, seedOf, seedOption } from '../options';

export const huntCommand: CommandSpec = {
  name: 'hunt',
  summary: 'sink the fleet hidden in a file, or in a random ocean',
  argument: ['[file]', 'a board of ~, # and H'],
  options: () => [seedOption(), saveOption()],
  run(invocation, file) {
    const { files, games, options } = invocation;
    const ocean =
      file === undefined
        ? undefined
        : { board: required(files.read(file, readBoard)), source: file };
    return play(invocation, startHunt(seedOf(options), games, ocean));
  },
};
