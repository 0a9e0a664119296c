import { isAbsolute, join } from 'node:path';
import { success } from '../../domain/result';
import { looksBinary } from '../../formats/text-lines';
import { typedPath } from '../../formats/typed-path';
import type { Files, FolderEntry } from '../../session/ports';

export interface ListedFile extends FolderEntry {
  readonly label: string;
}

/** A typed path, cut after its last separator. */
const FOLDER_AND_NAME = /^(.*[/\\])?(.*)$/s;

/** What the file picker offers: a folder's text files and folders, narrowed by what is typed. */
export class FileList {
  folder: string = '.';
  private readonly listings: Map<string, ListedFile[]> = new Map();

  constructor(private readonly files: Files) {}

  /**
   * The path that the typed text names. Quotes and backslashes are kept if a file really has them
   * in its name.
   */
  pathOf(text: string): string {
    const literal = this.within(text.trim());
    return this.files.kindOf(literal) === 'missing' ? this.within(typedPath(text)) : literal;
  }

  /** A file that is named exactly comes first, and then names that begin as typed. */
  matching(text: string): ListedFile[] {
    const [, folder = '', name] = FOLDER_AND_NAME.exec(typedPath(text)) ?? [];
    const wanted = name.toLowerCase();
    const place = (entry: ListedFile): number => entry.name.toLowerCase().indexOf(wanted);
    const path = this.pathOf(text);
    const isNamed = name !== '' && this.files.kindOf(path) !== 'missing';
    const named = { name, label: name, path, isFolder: this.files.kindOf(path) === 'folder' };
    const others = this.listing(this.within(folder))
      .filter((entry) => place(entry) >= 0 && !(isNamed && entry.path === join(path)))
      .sort((a, b) => Number(place(a) > 0) - Number(place(b) > 0));
    return isNamed ? [named, ...others] : others;
  }

  /**
   * Completes the text to the longest prefix that all matches share or, if that adds nothing, to
   * the `chosen` file's name.
   */
  completed(text: string, chosen: ListedFile): string {
    const [, folder = '', name] = FOLDER_AND_NAME.exec(typedPath(text)) ?? [];
    const names = this.matching(text)
      .map((entry) => entry.name)
      .filter((other) => other.toLowerCase().startsWith(name.toLowerCase()));
    let shared = names.length > 1 ? names[0] : '';
    while (!names.every((other) => other.startsWith(shared))) shared = shared.slice(0, -1);
    const whole = chosen.isFolder ? `${chosen.name}/` : chosen.name;
    return folder + (shared.length > name.length ? shared : whole);
  }

  private within(path: string): string {
    return isAbsolute(path) || /^~[/\\]/.test(path) ? path : join(this.folder, path);
  }

  private listing(folder: string): ListedFile[] {
    const known = this.listings.get(folder);
    if (known) return known;
    const { files } = this;
    const samples = folder === '.' ? files.list(files.samplesFolder) : [];
    const parent = { name: '..', path: join(folder, '..'), isFolder: true };
    const own = [...files.list(folder).filter((entry) => !this.isBinary(entry)), parent];
    const listing = [
      ...samples.map((file) => ({ ...file, label: `sample: ${file.name}` })),
      ...own.map((entry) => ({ ...entry, label: entry.isFolder ? `${entry.name}/` : entry.name })),
    ];
    this.listings.set(folder, listing);
    return listing;
  }

  private isBinary({ path, isFolder }: FolderEntry): boolean {
    if (isFolder) return false;
    const verdict = this.files.read(path, ([start]) => success(start && looksBinary(start)));
    return verdict.ok && verdict.value;
  }
}
