import { boardOf } from '../../domain/ocean';
import type { FleetDraft } from '../../domain/placement/fleet-draft';
import { failure, success } from '../../domain/result';
import { MAX_BOARD_BYTES, writeBoard } from '../../formats/board/board-file';
import {
  describeFleetRefusal,
  type FleetConstraints,
  type FleetFromFile,
  shipsOf,
} from '../../formats/board/board-fleet';
import { readAtMost } from '../../formats/bytes';
import { unquotePath } from '../../formats/typed-path';
import { playableFleet } from '../../session/new-game';
import type { ScreenHost } from '../screen';
import type { Message } from '../widgets/screen-bars';
import { askForText, askToConfirm } from './dialogs';
import { FilePicker } from './file-picker';

export function askForFleetFile(
  app: ScreenHost,
  terms: FleetConstraints,
  load: (loaded: FleetFromFile) => void,
): void {
  const picker = new FilePicker(app, 'Open a fleet', (reading) => {
    const loaded = playableFleet(reading, terms);
    if (!loaded.ok) {
      return failure({ reason: describeFleetRefusal(loaded.problem), layout: shipsOf(reading) });
    }
    const { notes, fleet } = loaded.value;
    return success({ notes, layout: fleet.layout, open: () => load(loaded.value) });
  });
  app.push(picker);
}

/**
 * Whether a file holds nothing but a fleet. The usual reader also accepts a fleet among other text,
 * and such a file must not be overwritten.
 */
function holdsOnlyFleet(chunks: Iterable<Uint8Array>): boolean {
  const bytes = readAtMost(chunks, MAX_BOARD_BYTES);
  return bytes !== undefined && /^[~#\r\n]*$/.test(new TextDecoder().decode(bytes));
}

export function askToWriteFleet(
  app: ScreenHost,
  draft: FleetDraft,
  report: (message: Message) => void,
): void {
  const { files } = app.services;
  const write = (path: string): string | undefined => {
    const problem = files.write(path, writeBoard(boardOf(draft.rules.size, draft.layout)));
    const caveat = draft.fleet ? '' : ' It cannot be played until it holds every ship.';
    report(
      problem ? { text: problem, tone: 'bad' } : { text: `Wrote ${path}.${caveat}`, tone: 'good' },
    );
    return problem;
  };
  const accept = (text: string): string | undefined => {
    const path = unquotePath(text);
    if (files.kindOf(path) !== 'file') return write(path);
    const old = files.read(path, (chunks) => success(holdsOnlyFleet(chunks)));
    if (!old.ok) return old.problem;
    if (!old.value) return `${path} is not a fleet that the game wrote. Choose another name.`;
    report({ text: 'Nothing has been written.', tone: 'text' });
    askToConfirm(app, `${path} already exists. Overwrite it?`, () => write(path));
    return undefined;
  };
  askForText(app, 'Write the fleet to:', accept);
}
