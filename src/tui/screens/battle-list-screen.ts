import { Encounter } from '../../domain/campaign/encounter';
import { factsOf, type FinishedRecord, hasFleets, newGame } from '../../formats/record/game-record';
import { shotsOf } from '../../formats/record/shots';
import { sizeText } from '../../formats/rules-text';
import { type Actions, key, Keymap, PAGING, vertical } from '../keymap';
import type { Surface } from '../paint/surface';
import { type Screen, type ScreenHost, screenOf } from '../screen';
import { drawTitleBar } from '../widgets/screen-bars';
import { listActions } from '../widgets/selection';
import { TableWidget } from '../widgets/table-widget';
import { ReplayScreen } from './replay-screen';
import { ReviewScreen } from './review-screen';

export const BATTLE_LIST_KEYS = new Keymap('the battles of a run', {
  ...vertical('choose a battle', 'choose'),
  ...PAGING,
  replay: key('enter', 'replay the chosen battle', 'replay'),
  review: key('v', 'review the chosen battle', 'review'),
});

const HEADINGS = ['Battle', 'Against', 'Board', 'Result', 'Shots'];
const LIST_WIDTH = 48;

/** The replay screen for a single game, or a list to choose from for a campaign's battles. */
export function replayOf(app: ScreenHost, records: readonly FinishedRecord[]): Screen {
  if (records.length === 1) return new ReplayScreen(app, records[0]);
  const isWon = ({ outcome }: FinishedRecord): boolean => outcome.winner === 'first';
  // In a campaign record of version 3, a lost battle was tried again under the same number.
  const advancesNumber = (record: FinishedRecord): boolean =>
    isWon(record) || newGame(record) instanceof Encounter;
  const table = new TableWidget(HEADINGS, records, (record, at) => [
    String(records.slice(0, at).filter(advancesNumber).length + 1),
    factsOf(record).players.name('second'),
    sizeText(newGame(record).view.size),
    isWon(record) ? 'won' : 'lost',
    String(shotsOf(record, 'first').length),
  ]);
  const actions: Actions<typeof BATTLE_LIST_KEYS> = {
    ...listActions(() => table.selection),
    replay: () => app.push(new ReplayScreen(app, records[table.selection.index])),
    review: () => {
      const record = records[table.selection.index];
      if (hasFleets(record)) app.push(new ReviewScreen(app, record));
    },
  };
  const draw = (surface: Surface): void => {
    const area = drawTitleBar(surface, ['replay']).centre(LIST_WIDTH, records.length + 3);
    table.draw(area.framed('The battles of this run', true), true, actions.replay);
  };
  return screenOf(app, { role: 'side', keymap: BATTLE_LIST_KEYS, actions, draw });
}
