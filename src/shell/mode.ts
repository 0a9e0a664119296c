import type { Option } from 'commander';
import type { Result } from '../domain/result';
import type { GameKind } from '../formats/record/kinds';
import type { LineStage } from '../plain/line-stage';
import type { Services, StoredGame } from '../session/ports';
import type { DiscardPrompt, MenuEntry } from '../tui/catalogue';
import type { ScreenFlow, ScreenStage } from '../tui/screen-stage';
import type { Invocation } from './invocation';
import type { Options } from './options';

export type AnyStage = ScreenStage | LineStage;

/**
 * The one way to choose between the full screen and plain mode. `screen` should import its code
 * when it is called, so that plain mode loads no screens.
 */
export function onStage<T>(
  stage: AnyStage,
  ways: { screen(stage: ScreenStage): T | Promise<T>; plain(stage: LineStage): T | Promise<T> },
): T | Promise<T> {
  return 'io' in stage ? ways.plain(stage) : ways.screen(stage);
}

/** Something to play, on whichever stage suits the terminal. */
export type Flow = (stage: AnyStage) => Promise<void>;

/** What a person wants to do, in the order of `--help`. */
export const PURPOSES = {
  classic: 'The classic game:',
  alone: 'Play alone:',
  friend: 'Play a friend:',
  learn: 'Get better:',
  files: 'Work with files:',
  bots: 'Write a bot:',
};

export interface CommandSpec {
  /** As in `<file>`, `[file]` or `[files...]`, and its help. */
  readonly argument?: readonly [string, string];
  options(): Option[];
  /** Returns the exit status, unless that is 0. */
  run(invocation: Invocation, ...words: string[]): Promise<number | void> | number | void;
}

export interface ListedCommand {
  readonly name: string;
  readonly purpose: Purpose;
  readonly summary: string;
  load(): Promise<CommandSpec>;
}

/** Gets ready to go on with a save. `given` is the options of `resume`; the menu has none. */
export type Resume<K extends GameKind> = (
  save: StoredGame<K>,
  invocation: Invocation,
  given: Options,
) => Result<Flow> | Promise<Result<Flow>>;

/** What a mode does with its unfinished games. */
export interface Saves<K extends GameKind> {
  readonly resume: Resume<K>;
  /** For `resume --abandon`. It gives what to tell the player. */
  abandon?(save: StoredGame<K>, services: Services): Promise<Result<string>>;
  /** For a save that is not simply to be deleted. */
  discarding?(save: StoredGame<K>, services: Services): DiscardPrompt | undefined;
}

/** A way to play, as data. Its code is loaded only when it is chosen. */
export interface Mode {
  readonly commands?: readonly ListedCommand[];
  readonly menu?: readonly MenuEntry[];
  /** The options of `resume` that are for its saves alone, and what to say of any other save. */
  readonly resumeOptions?: { readonly names: readonly (keyof Options)[]; readonly refusal: string };
  saves?(): Promise<unknown>;
}

/** Each kind of record has a mode of its name, which goes on with its saves. */
export type Resumers = { readonly [K in GameKind]: { saves(): Promise<Saves<K>> } & Mode };

export type Modes = Resumers & Readonly<Record<string, Mode>>;

type Purpose = keyof typeof PURPOSES;

/** A row for each of some exports of a module, which is loaded only when one of them is chosen. */
type Listed<Export, Row, Item> = <Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, Export>>,
  rows: Record<Name, Row>,
) => Item[];

function listed<Export, Row, Item>(
  itemOf: (row: Row, name: string) => Item,
): Listed<Export, Row, Item & { load(): Promise<Export> }> {
  return (load, rows) =>
    (Object.keys(rows) as (keyof typeof rows)[]).map((name) => ({
      ...itemOf(rows[name], name),
      load: async () => (await load())[name],
    }));
}

/** Each command has the name of its export. */
export const commandsIn: Listed<CommandSpec, [Purpose, summary: string], ListedCommand> = listed(
  ([purpose, summary], name) => ({ name, purpose, summary }),
);

export const menuIn: Listed<ScreenFlow, MenuRow, MenuEntry> = listed(
  ([group, label, summary, status]) => ({ group, label, summary, status }),
);

type MenuRow = [
  MenuEntry['group'],
  label: string,
  summary: MenuEntry['summary'],
  status?: MenuEntry['status'],
];
