import type { Fleet } from '../../domain/placement/placement-validator';
import { streamBoards } from '../../formats/board/board-file';
import { describeFleetRefusal, fleetOnBoard } from '../../formats/board/board-fleet';
import { sizeText } from '../../formats/rules-text';
import { unreadable } from '../../storage/disk-files';
import { CommandFailed } from '../../shell/failures';
import type { Invocation } from '../../shell/invocation';
import { termsFrom } from '../../shell/options';

/** The fleets of a file of many boards, read as they are needed. */
export async function* fleetsIn(file: string, invocation: Invocation): AsyncGenerator<Fleet> {
  const { name, chunks } = invocation.source(file);
  const terms = termsFrom(invocation.options);
  let number = 0;
  try {
    for await (const board of streamBoards(chunks)) {
      const where = `${name}, board ${++number}`;
      if (!board.ok) throw new CommandFailed(`${where}: ${board.problem}`);
      const loaded = fleetOnBoard(board.value, terms);
      if (!loaded.ok) throw new CommandFailed(`${where}: ${describeFleetRefusal(loaded.problem)}`);
      const { fleet } = loaded.value;
      for (const note of board.value.notes) {
        // Line numbers differ from board to board, and once is enough for each kind of note.
        invocation.warnings.report(note.replace(/ lines? .*/, ''), `${where}: ${note}`);
      }
      if (!fleet.rules.size.equals(terms.rules.size)) {
        const size = sizeText(fleet.rules.size);
        invocation.warnings.report(
          size,
          `${where} is ${size}, so it is played with its own ships.`,
        );
      }
      yield fleet;
    }
  } catch (error) {
    throw error instanceof CommandFailed ? error : new CommandFailed(unreadable(name, error));
  }
}
