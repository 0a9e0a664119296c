import { Encounter } from '../../domain/campaign/encounter';
import { factsOf, type FinishedRecord, hasFleets, newGame } from '../../formats/record/game-record';
import { shotsOf } from '../../formats/record/shots';
import { sizeText } from '../../formats/rules-text';
import { type Actions, key, Keymap, PAGING, vertical } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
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
const WIDTH = 48;

/** The replay of a single game or, if there are several games, a list to choose from. */
export function replayOf(app: ScreenHost, records: readonly FinishedRecord[]): Screen {
  return records.length > 1
    ? new BattleListScreen(app, records)
    : new ReplayScreen(app, records[0]);
}

/** Lists the battles of a campaign run. In version 3 a lost battle was tried again, under the same number. */
export class BattleListScreen extends Screen {
  readonly keymap = BATTLE_LIST_KEYS;
  override readonly role = 'side';
  private readonly table: TableWidget<FinishedRecord>;

  protected readonly actions: Actions<typeof BATTLE_LIST_KEYS> = {
    ...listActions(() => this.table.selection),
    replay: () => this.app.push(new ReplayScreen(this.app, this.chosen)),
    review: () => {
      const { chosen } = this;
      if (hasFleets(chosen)) this.app.push(new ReviewScreen(this.app, chosen));
    },
  };

  constructor(
    app: ScreenHost,
    private readonly records: readonly FinishedRecord[],
  ) {
    super(app);
    const isWon = ({ outcome }: FinishedRecord): boolean => outcome.winner === 'first';
    const ledOn = (record: FinishedRecord): boolean =>
      isWon(record) || newGame(record) instanceof Encounter;
    this.table = new TableWidget(HEADINGS, records, (record, at) => [
      String(records.slice(0, at).filter(ledOn).length + 1),
      factsOf(record).players.name('second'),
      sizeText(newGame(record).view.size),
      isWon(record) ? 'won' : 'lost',
      String(shotsOf(record, 'first').length),
    ]);
  }

  private get chosen(): FinishedRecord {
    return this.records[this.table.selection.index];
  }

  draw(surface: Surface): void {
    const area = drawTitleBar(surface, ['replay']).centre(WIDTH, this.records.length + 3);
    this.table.draw(area.framed('The battles of this run', true), true, this.actions.replay);
  }
}
