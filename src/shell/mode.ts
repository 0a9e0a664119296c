import type { Result } from '../domain/result';
import type { GameKind, SavedKind } from '../formats/record/kinds';
import type { LineStage } from '../plain/line-stage';
import type { Services, StoredGame } from '../session/ports';
import type { DailyGame, DiscardPrompt, ModeMenuItem, MenuItem } from '../tui/catalogue';
import type { ScreenFlow, ScreenStage } from '../tui/screen-stage';
import type { Invocation } from './invocation';
import type { OptionValues, OptionTable } from './option-table';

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

/** A game from its start to its end, on whichever stage suits the terminal. */
export type Flow = (stage: AnyStage) => Promise<void>;

/** The headings that `--help` sorts the commands under, in order. */
export const PURPOSE_HEADINGS = {
  classic: 'The classic game:',
  alone: 'Play alone:',
  friend: 'Play a friend:',
  learn: 'Get better:',
  files: 'Work with files:',
  bots: 'Write a bot:',
};

export interface CommandSpec<Table = object> {
  /** The argument, written as `<file>`, `[file]` or `[files...]`, and its help. */
  readonly argument?: readonly [usage: string, help: string];
  readonly options: Table & OptionTable;
  /** Returns the exit status, or nothing for 0. */
  run(
    invocation: Invocation<OptionValues<Table>>,
    ...words: string[]
  ): Promise<number | void> | number | void;
}

/** Gives `invocation.options` in `run` the names and types of the command's own options. */
export function defineCommand<Table extends OptionTable>(spec: CommandSpec<Table>): CommandSpec {
  return spec;
}

/** What `--help` says of a command, and how to load its code. */
export interface ListedCommand {
  readonly name: string;
  readonly purpose: keyof typeof PURPOSE_HEADINGS;
  readonly summary: string;
  load(): Promise<CommandSpec>;
}

/** Prepares the flow that resumes a save. `given` has the command's options, or none in a menu. */
export type Resume<K extends GameKind, Options = object> = (
  save: StoredGame<K>,
  invocation: Invocation,
  given: Options,
) => Result<Flow> | Promise<Result<Flow>>;

/** What a mode does with its unfinished games. */
export interface Saves<K extends GameKind> {
  readonly resume: Resume<K>;
  /** Closes the game for `resume --abandon`, and returns the message for the player. */
  abandon?(save: StoredGame<K>, services: Services): Promise<Result<string>>;
  /** The question and action for discarding a save, if that is more than deleting its file. */
  discarding?(save: StoredGame<K>, services: Services): DiscardPrompt | undefined;
}

/** A way to play, as data. Its code is loaded only when it is chosen. */
export interface Mode {
  readonly commands?: readonly ListedCommand[];
  readonly menu?: readonly ModeMenuItem[];
  readonly daily?: DailyGame;
  /** The `resume` options that only this mode takes, and the error for another mode's save. */
  readonly resumeOptions?: { readonly names: readonly string[]; readonly refusal: string };
  /** Loads the mode's `Saves`, if its games are saved. `ModesWithSaves` gives the exact type. */
  saves?(): Promise<unknown>;
}

/** Each kind of record needs a mode of the same name, which resumes its saves. */
export type ModesWithSaves = { readonly [K in SavedKind]: { saves(): Promise<Saves<K>> } & Mode };

/** Lists a module's commands without loading it. Each key names a command and its export. */
export function commandsIn<Name extends string>(
  loadModule: () => Promise<Record<NoInfer<Name>, CommandSpec>>,
  commands: Record<Name, Omit<ListedCommand, 'name' | 'load'>>,
): ListedCommand[] {
  const names = Object.keys(commands) as Name[];
  return names.map((name) => ({
    ...commands[name],
    name,
    load: async () => (await loadModule())[name],
  }));
}

/** Lists a module's menu entries without loading it. Each key names the export that an entry runs. */
export function menuIn<Name extends string>(
  group: ModeMenuItem['group'],
  loadModule: () => Promise<Record<NoInfer<Name>, ScreenFlow>>,
  entries: Record<Name, Omit<MenuItem, 'load'>>,
): ModeMenuItem[] {
  const names = Object.keys(entries) as Name[];
  return names.map((name) => ({
    ...entries[name],
    group,
    load: async () => (await loadModule())[name],
  }));
}
