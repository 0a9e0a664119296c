import { isAbsolute, join } from 'node:path';
import { type Result, success } from '../../domain/result';
import type { Layout } from '../../domain/ship';
import { readBoard } from '../../formats/board/board-file';
import type { ParsedBoard } from '../../formats/board/board-fleet';
import { sizeText } from '../../formats/rules-text';
import { looksBinary } from '../../formats/text-lines';
import { unquotePath } from '../../formats/typed-path';
import type { FolderEntry } from '../../session/ports';
import { type Actions, key, Keymap, PAGING, upAndDown } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { GridWidget } from '../widgets/board/grid-widget';
import { boardFileLooks, type LookBySquare } from '../widgets/board/square-look';
import { drawMessage, drawTitleBar, type Message } from '../widgets/screen-bars';
import { listActions, Selection } from '../widgets/selection';
import { TextField } from '../widgets/text-field';

export const FILE_PICKER_KEYS = new Keymap('file picker', {
  ...upAndDown('choose a file or folder', 'choose'),
  ...PAGING,
  accept: key('enter', 'open what is chosen, or the path that was typed', 'open'),
  complete: key('tab', 'complete what was typed', 'complete'),
});

/** Checks a board file. Gives a way to open the file or a refusal, and the ships to preview. */
type BoardCheck = (
  reading: ParsedBoard,
  path: string,
) => Result<
  { notes: readonly string[]; layout?: Layout; open(): void },
  { reason: string; layout: Layout }
>;

interface Entry extends FolderEntry {
  readonly label: string;
}

interface Preview extends Message {
  readonly path: string;
  readonly grid?: GridWidget;
  readonly looks?: LookBySquare;
  readonly open?: () => void;
}

const LIST_WIDTH = 34;
const MESSAGE_LINES = 3;
const EMPTY_BOARD_LOOKS: LookBySquare = () => ({ kind: 'unknown' });

/** Chooses a board file from the samples, a folder, or a typed or dragged path. */
export class FilePicker extends Screen {
  readonly keymap = FILE_PICKER_KEYS;
  override readonly role = 'side';
  override readonly field: TextField = new TextField(() => this.filterEntries());
  private readonly selection: Selection = new Selection(() => this.entries.length);
  private readonly files = this.app.services.files;
  private readonly entriesByFolder: Map<string, Entry[]> = new Map();
  private folder: string = '.';
  private entries: Entry[] = [];
  private cachedPreview: Preview | undefined;

  protected readonly actions: Actions<typeof FILE_PICKER_KEYS> = {
    ...listActions(() => this.selection),
    accept: () => this.preview.open?.(),
    complete: () => this.completeTypedPath(),
  };

  constructor(
    app: ScreenHost,
    private readonly purpose: string,
    private readonly examine: BoardCheck,
  ) {
    super(app);
    this.filterEntries();
  }

  /** The path that was typed. Quotes and backslashes are kept if a file really has them in its name. */
  private get typedPath(): string {
    const { text } = this.field;
    const literal = this.resolvePath(text.trim());
    return this.files.kindOf(literal) === 'missing' ? this.resolvePath(unquotePath(text)) : literal;
  }

  private get preview(): Preview {
    const path = this.entries.at(this.selection.index)?.path ?? this.typedPath;
    if (this.cachedPreview?.path !== path) this.cachedPreview = this.loadPreview(path);
    return this.cachedPreview;
  }

  draw(surface: Surface): void {
    const body = drawTitleBar(surface, [this.purpose.toLowerCase()]);
    const room = body.withoutBottomRows(MESSAGE_LINES + 1);
    const title = this.folder === '.' ? 'Samples and this folder' : this.folder;
    const list = room.part(0, 0, LIST_WIDTH).framed(title, true);
    this.selection.draw(list, (at) => this.entries[at].label, this.actions.accept);
    if (this.entries.length === 0) list.write(1, 0, 'No name here matches.', surface.theme.dim);

    const pane = room.part(LIST_WIDTH + 1, 0);
    const { grid, looks = EMPTY_BOARD_LOOKS } = this.preview;
    if (grid) grid.draw(pane, { title: `Preview ─ ${sizeText(grid.size)}`, looks });
    else pane.framed('Preview');
    drawMessage(body.withoutBottomRows(), this.preview);
    this.field.draw(body.bottom(1).padded(), 'Type to filter, or a path:');
  }

  /** Lists the names that contain the typed text. An exact match is first, then prefix matches. */
  private filterEntries(): void {
    const { folder, name } = splitFolderAndName(this.field.text);
    const matchAt = (entry: Entry): number => entry.name.toLowerCase().indexOf(name.toLowerCase());
    const path = this.typedPath;
    const kind = name ? this.files.kindOf(path) : 'missing';
    const named =
      kind === 'missing' ? [] : [{ name, label: name, path, isFolder: kind === 'folder' }];
    const others = this.listFolder(this.resolvePath(folder))
      .filter((entry) => matchAt(entry) >= 0 && !(named.length > 0 && entry.path === join(path)))
      .sort((a, b) => Number(matchAt(a) > 0) - Number(matchAt(b) > 0));
    this.entries = [...named, ...others];
    this.selection.index = 0;
  }

  /** Extends the text to the matches' common prefix, or else to the chosen entry's name. */
  private completeTypedPath(): void {
    const chosen = this.entries.at(this.selection.index);
    if (!chosen) return;
    const { folder, name } = splitFolderAndName(this.field.text);
    const names = this.entries
      .map((entry) => entry.name)
      .filter((other) => other.toLowerCase().startsWith(name.toLowerCase()));
    let shared = names.length > 1 ? names[0] : '';
    while (!names.every((other) => other.startsWith(shared))) shared = shared.slice(0, -1);
    this.field.setText(folder + (shared.length > name.length ? shared : entryLabel(chosen)));
  }

  private enterFolder(folder: string): void {
    this.folder = join(folder, '.');
    this.field.setText('');
  }

  /** Resolves a relative path against the folder that is shown. */
  private resolvePath(path: string): string {
    return isAbsolute(path) || /^~[/\\]/.test(path) ? path : join(this.folder, path);
  }

  /** A folder's text files and subfolders. The working directory also lists the samples. */
  private listFolder(folder: string): Entry[] {
    const known = this.entriesByFolder.get(folder);
    if (known) return known;
    const { files } = this;
    const isOffered = ({ path, isFolder }: FolderEntry): boolean => {
      if (isFolder) return true;
      const isBinary = files.read(path, ([start]) => success(start && looksBinary(start)));
      return !isBinary.ok || !isBinary.value;
    };
    const samples = folder === '.' ? files.list(files.samplesFolder) : [];
    const parent = { name: '..', path: join(folder, '..'), isFolder: true };
    const own = [...files.list(folder).filter(isOffered), parent];
    const listing = [
      ...samples.map((file) => ({ ...file, label: `sample: ${file.name}` })),
      ...own.map((entry) => ({ ...entry, label: entryLabel(entry) })),
    ];
    this.entriesByFolder.set(folder, listing);
    return listing;
  }

  private loadPreview(path: string): Preview {
    const kind = this.files.kindOf(path);
    if (kind === 'folder') {
      return {
        path,
        text: 'A folder. Enter opens it.',
        tone: 'text',
        open: () => this.enterFolder(path),
      };
    }
    // Reading a pipe or a device could block for ever, and freeze the screen.
    if (kind === 'other') {
      return { path, text: `${path}: it is not an ordinary file.`, tone: 'bad' };
    }
    const reading = this.files.read(path, readBoard);
    if (!reading.ok) return { path, text: reading.problem, tone: 'bad' };

    const { board } = reading.value;
    const offer = this.examine(reading.value, path);
    const { layout } = offer.ok ? offer.value : offer.problem;
    const grid = new GridWidget(board.size);
    const looks = layout && boardFileLooks(board, layout);
    if (!offer.ok) return { path, grid, looks, text: offer.problem.reason, tone: 'bad' };
    const open = (): void => {
      this.app.pop();
      offer.value.open();
    };
    const text = [...offer.value.notes, 'Enter opens it.'].join(' ');
    return { path, grid, looks, text, tone: 'good', open };
  }
}

/** Splits a typed path after its last separator. */
function splitFolderAndName(text: string): { folder: string; name: string } {
  const path = unquotePath(text);
  const cut = Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1;
  return { folder: path.slice(0, cut), name: path.slice(cut) };
}

function entryLabel({ name, isFolder }: FolderEntry): string {
  return isFolder ? `${name}/` : name;
}
