import type { Command } from 'commander';
import { quoted } from '../formats/words';
import type { Options } from './options';

/** What to write instead, where words that no option took look like a known slip. */
export function cureForStrays(
  words: readonly string[],
  { ships, size, names }: Options,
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
