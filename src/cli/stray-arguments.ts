import type { Command } from 'commander';
import { quoted } from '../formats/words';
import { UsageError } from '../shell/failures';
import type { RulesOptions } from '../shell/options';

export const SEE_HELP_ADVICE = 'See "battleship --help".';

/** For each option that takes a list, the pattern of a word that continues the list. */
const LIST_ITEM_PATTERNS = new Map([
  ['--names', /^[^-]/],
  ['--ships', /^[\d,]+$/],
]);

/** Rejoins a split list: PowerShell may pass `--ships 5,4,3` as three words, with no commas. */
export function rejoinListArguments(args: readonly string[]): string[] {
  const joined: string[] = [];
  for (const word of args) {
    const last = joined.at(-1) ?? '';
    const flag = last.startsWith('--') ? /^[^=]+(?==)/.exec(last)?.[0] : joined.at(-2);
    const continuesList = LIST_ITEM_PATTERNS.get(flag ?? '')?.test(word) && !/,\S/.test(last);
    if (continuesList) joined[joined.length - 1] = `${last} ${word}`;
    else joined.push(word);
  }
  return joined;
}

/** Refuses `--seed --save`, where commander would take the second flag as the seed. */
export function refuseFlagsAsValues(args: readonly string[], command: Command): void {
  for (const [at, word] of args.entries()) {
    if (word === '--') return;
    const next = args[at + 1] ?? '';
    const takesValue = command.options.some(({ long, required }) => required && long === word);
    if (takesValue && /^(?:--|-[hV]$)/.test(next)) {
      throw new UsageError(
        `${word} needs a value, but ${quoted(next)} follows it.\nIf that is the value, join the two with =.`,
      );
    }
  }
}

/** Refuses words that are neither an option's value nor the command's argument. */
export function refuseExtraWords(command: Command, options: object): void {
  const expected = command.registeredArguments;
  const words = expected.at(0)?.variadic ? [] : command.args.slice(expected.length);
  if (words.length === 0) return;
  const word = quoted(words[0]);
  const advice = adviceForExtraWords(words, options, command);
  if (!command.parent) {
    const usualAdvice = `A file goes after "hunt" or "play --fleet". ${SEE_HELP_ADVICE}`;
    throw new UsageError(`There is no command ${word}.\n${advice ?? usualAdvice}`);
  }
  throw new UsageError(
    `${command.name()} does not know what ${word} is for.\n${advice ?? SEE_HELP_ADVICE}`,
  );
}

/** Suggests what to type instead, if the left-over words look like a common mistake. */
function adviceForExtraWords(
  words: readonly string[],
  { ships, size, names }: RulesOptions & { names?: unknown },
  command: Command,
): string | undefined {
  const numbers = words.flatMap((word) => word.split(',')).filter(Boolean);
  const areNumbers = numbers.length > 0 && numbers.every((word) => /^\d+$/.test(word));
  if (areNumbers && ships) return `Write --ships ${[...ships, ...numbers].join()}, with no spaces.`;
  if (areNumbers && size) return `Write --size ${size.rows}x${numbers[0]}.`;
  const takes = (flag: string): boolean => command.options.some(({ long }) => long === flag);
  if (takes('--names') && !names) return `Write --names ${words.join()}.`;
  const flag = ['--fleet', '--fleets'].find(takes);
  if (!flag || !command.parent) return undefined;
  const file = /\s/.test(words[0]) ? quoted(words[0]) : words[0];
  return `For a fleet file, write: battleship ${command.name()} ${flag} ${file}`;
}
