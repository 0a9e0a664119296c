import { failure, type Result, success } from '../domain/result';

const LARGEST_COUNT = 1_000_000_000;

/** An option that takes no value, such as `--json`. */
export interface FlagOption {
  readonly help?: string;
  /** The help for the opposite form, such as `--no-touch`, if the option has one. */
  readonly helpForNo?: string;
  /** The names of the options that cannot be given together with this option. */
  readonly conflicts?: readonly string[];
  /** The heading under which `--help` lists the option. */
  readonly group?: string;
}

/** An option that takes a value, such as `--size 8x12`. */
export interface ValueOption<T> extends FlagOption {
  /** How `--help` shows the value: `<size>`, `[url]` if optional, `<code...>` for several words. */
  readonly value: string;
  readonly choices?: readonly string[];
  readonly parse: (text: string) => Result<T>;
}

/** A command's options by name, in the order of `--help`. `moveTime` is typed as `--move-time`. */
export type OptionTable = Readonly<Record<string, FlagOption | ValueOption<unknown>>>;

/** The values that the user gave for a table's options. An option that was not given is missing. */
export type OptionValues<Table> = {
  readonly [Name in keyof Table]?: Table[Name] extends ValueOption<infer T> ? T : boolean;
};

export function textOption(value: string, help: string): ValueOption<string> {
  return { value, help, parse: success };
}

export function numberOption(
  value: string,
  help: string,
  least: number,
  most: number,
): ValueOption<number> {
  const parse = (text: string): Result<number> => {
    const number = /^\d+$/.test(text) ? Number(text) : NaN;
    if (number >= least && number <= most) return success(number);
    return failure(`Give a whole number from ${least} to ${most}.`);
  };
  return { value, help, parse };
}

export function countOption(help: string): ValueOption<number> {
  return numberOption('<n>', help, 1, LARGEST_COUNT);
}

/** An option whose value is one of the choices, in upper or lower case. */
export function choiceOption<Choice extends string>(
  value: string,
  help: string,
  choices: readonly Choice[],
): ValueOption<Choice> {
  const parse = (text: string): Result<Choice> => {
    const choice = choices.find((known) => known === text.toLowerCase());
    return choice ? success(choice) : failure(`Allowed choices are ${choices.join(', ')}.`);
  };
  return { value, help, choices, parse };
}
