import { join } from 'node:path';
import { failure, type Result } from '../../domain/result';
import type { Layout } from '../../domain/ship';
import { readBoard } from '../../formats/board/board-file';
import type { ParsedBoard } from '../../formats/board/board-fleet';
import { sizeText } from '../../formats/rules-text';
import { type Actions, key, Keymap, PAGING, upAndDown } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { GridWidget } from '../widgets/board/grid-widget';
import { boardLooks, type SquareLooks } from '../widgets/board/square-look';
import { drawMessage, drawTitleBar, type Message } from '../widgets/screen-bars';
import { listActions, Selection } from '../widgets/selection';
import { TextField } from '../widgets/text-field';
import { FileList, type ListedFile } from './file-list';

export const FILE_PICKER_KEYS = new Keymap('file picker', {
  ...upAndDown('choose a file or folder', 'choose'),
  ...PAGING,
  accept: key('enter', 'open what is chosen, or the path that was typed', 'open'),
  complete: key('tab', 'complete what was typed', 'complete'),
});

/**
 * A board file that can be opened, with notes on it. Its ships are previewed only if `layout` is
 * given.
 */
interface OpenableBoard {
  readonly notes: readonly string[];
  readonly layout?: Layout;
  open(): void;
}

interface RefusedBoard {
  readonly reason: string;
  readonly layout: Layout;
}

type BoardCheck = (reading: ParsedBoard, path: string) => Result<OpenableBoard, RefusedBoard>;

interface Preview {
  readonly path: string;
  readonly message: Message;
  readonly picture?: { readonly grid: GridWidget; readonly looks: SquareLooks };
  readonly open?: () => void;
}

const LIST_WIDTH = 34;
const MESSAGE_LINES = 3;
const OPEN_WATER: SquareLooks = () => ({ kind: 'unknown' });

/** Chooses a board file from the samples, a folder, or a typed or dragged path. */
export class FilePicker extends Screen {
  readonly keymap = FILE_PICKER_KEYS;
  override readonly role = 'side';
  override readonly field: TextField = new TextField('', () => this.filter());
  private readonly selection: Selection = new Selection(() => this.entries.length);
  private readonly list: FileList = new FileList(this.app.services.files);
  private entries: ListedFile[] = [];
  private examined: Preview | undefined;

  protected readonly actions: Actions<typeof FILE_PICKER_KEYS> = {
    ...listActions(() => this.selection),
    accept: () => this.preview.open?.(),
    complete: () => {
      if (this.chosen) this.type(this.list.completed(this.field.text, this.chosen));
    },
  };

  constructor(
    app: ScreenHost,
    private readonly purpose: string,
    private readonly examine: BoardCheck,
  ) {
    super(app);
    this.enter('.');
  }

  draw(surface: Surface): void {
    const body = drawTitleBar(surface, [this.purpose.toLowerCase()]);
    const room = body.withoutBottom(MESSAGE_LINES + 1);
    const { message, picture } = this.preview;
    const title = this.list.folder === '.' ? 'Samples and this folder' : this.list.folder;
    const list = room.part(0, 0, LIST_WIDTH).framed(title, true);
    this.selection.draw(list, (at) => this.entries[at].label, this.actions.accept);
    if (this.entries.length === 0) list.write(1, 0, 'No name here matches.', surface.theme.dim);

    const pane = room.part(LIST_WIDTH + 1, 0);
    if (picture) {
      picture.grid.draw(pane, {
        title: `Preview ─ ${sizeText(picture.grid.size)}`,
        looks: picture.looks,
      });
    } else pane.framed('Preview');
    drawMessage(body.withoutBottom(), message);
    this.field.draw(body.bottom(1).padded(), 'Type to filter, or a path:');
  }

  private filter(): void {
    this.entries = this.list.matching(this.field.text);
    this.selection.index = 0;
  }

  private type(text: string): void {
    this.field.text = text;
    this.filter();
  }

  private enter(folder: string): void {
    this.list.folder = folder;
    this.type('');
  }

  private get chosen(): ListedFile | undefined {
    return this.entries.at(this.selection.index);
  }

  private get preview(): Preview {
    const path = this.chosen?.path ?? this.list.pathOf(this.field.text);
    if (this.examined?.path !== path) this.examined = this.previewOf(path);
    return this.examined;
  }

  private previewOf(path: string): Preview {
    const { files } = this.app.services;
    const kind = files.kindOf(path);
    if (kind === 'folder') {
      const message = { text: 'A folder. Enter opens it.', tone: 'text' } as const;
      return { path, message, open: () => this.enter(join(path, '.')) };
    }
    // Reading a pipe or a device could hold up the screen for ever.
    const reading =
      kind === 'other'
        ? failure(`${path}: it is not an ordinary file.`)
        : files.read(path, readBoard);
    if (!reading.ok) return { path, message: { text: reading.problem, tone: 'bad' } };

    const { board } = reading.value;
    const offer = this.examine(reading.value, path);
    const { layout } = offer.ok ? offer.value : offer.problem;
    const looks = layout ? boardLooks(board, layout) : OPEN_WATER;
    const picture = { grid: new GridWidget(board.size), looks };
    if (!offer.ok) return { path, picture, message: { text: offer.problem.reason, tone: 'bad' } };
    const text = [...offer.value.notes, 'Enter opens it.'].join(' ');
    const open = (): void => {
      this.app.pop();
      offer.value.open();
    };
    return { path, picture, message: { text, tone: 'good' }, open };
  }
}
