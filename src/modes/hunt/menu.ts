import { freshSeed } from '../../cpu/seeds';
import { failure, success } from '../../domain/result';
import { HUNT_SIZE } from '../../domain/rules';
import { ALL_HIT, huntNotes } from '../../formats/board/board-fleet';
import { counted } from '../../formats/words';
import { type Actions, key, Keymap, PAGING, vertical } from '../../tui/keymap';
import type { Surface } from '../../tui/paint/surface';
import { Screen } from '../../tui/screen';
import { type ScreenFlow, ScreenStage } from '../../tui/screen-stage';
import { FilePicker } from '../../tui/screens/file-picker';
import { drawTitleBar } from '../../tui/widgets/screen-bars';
import { listActions, Selection } from '../../tui/widgets/selection';
import { showHunt } from './screen';
import { type HuntOcean, startHunt } from './start';

export const HUNT_MENU_KEYS = new Keymap('choosing a hunt', {
  ...vertical('choose', 'choose'),
  ...PAGING,
  start: { ...key('enter', 'start it', 'start'), keys: ['enter', ' '] },
});

const BOX = { width: 58, height: 10 };
const OCEAN = `Find the classic fleet in a random ${HUNT_SIZE}×${HUNT_SIZE} ocean.`;
const HUNTS: readonly { label: string; about: string; start: ScreenFlow }[] = [
  {
    label: 'With sonar',
    about: `${OCEAN} Each miss tells how far the nearest ship is.`,
    start: (stage) => hunt(stage, undefined, true),
  },
  { label: 'Plain', about: `${OCEAN} A shot is a hit or a miss, and tells no more.`, start: hunt },
  { label: 'In a file', about: 'Find the ships that a file of ~ and # hides.', start: pickOcean },
];

export function chooseHunt({ app }: ScreenStage): void {
  app.push(new HuntMenu(app));
}

class HuntMenu extends Screen {
  readonly keymap = HUNT_MENU_KEYS;
  override readonly role = 'side';
  private readonly selection: Selection = new Selection(() => HUNTS.length);

  protected readonly actions: Actions<typeof HUNT_MENU_KEYS> = {
    ...listActions(() => this.selection),
    start: () => void ScreenStage.run(this.app, HUNTS[this.selection.index].start),
  };

  draw(surface: Surface): void {
    const box = drawTitleBar(surface, ['hunt']).centre(BOX.width, BOX.height).framed('Hunt', true);
    const list = box.part(0, 1, box.width, HUNTS.length);
    this.selection.draw(list, (at) => ` ${HUNTS[at].label}`);
    list.onClick((_, y) => {
      this.selection.index = y;
      this.actions.start();
    });
    box.padded().paragraph(HUNTS.length + 2, HUNTS[this.selection.index].about, box.theme.dim);
  }
}

function pickOcean({ app }: ScreenStage): void {
  const picker = new FilePicker(app, 'Hunt in a file', (reading, source) => {
    const { board } = reading;
    if (!board.values.includes('#')) return failure({ reason: ALL_HIT, layout: [] });
    const squares = counted(board.where((mark) => mark === '#').length, 'ship square');
    const open = (): void => void ScreenStage.run(app, (stage) => hunt(stage, { board, source }));
    // No layout is returned, since a preview of the ships would spoil the hunt.
    return success({ notes: [`${squares} to find.`, ...huntNotes(reading)], open });
  });
  app.push(picker);
}

function hunt(stage: ScreenStage, ocean?: HuntOcean, sonar?: boolean): Promise<void> {
  return showHunt(stage, startHunt(freshSeed(), stage.services.games, ocean, sonar));
}
