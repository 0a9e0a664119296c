import { CERTAIN_CHANCE } from '../domain/random';
import { displayWidth, padToWidth } from './text-width';

const LONGEST_QUOTE = 40;

/**
 * Makes text from outside safe to show, by spelling out control and format characters. Those that
 * are part of a word or an emoji stay: the tags of a flag such as Scotland's, and a joiner or
 * non-joiner after a visible character that is not ASCII.
 */
export function printable(text: string): string {
  // Unicode's tables are slow to load, and most text has no need of them.
  if (/^[ -~]*$/.test(text)) return text;
  return text.replace(
    /(\u{1f3f4}[\u{e0061}-\u{e007a}]{4,6}\u{e007f}|(?<=[^\p{ASCII}\p{C}\p{Z}])[\u200c\u200d])|[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu,
    (found, joined?: string) => joined ?? escapeCharacter(found),
  );
}

function escapeCharacter(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16);
  return code.length <= 2 ? `\\x${code.padStart(2, '0')}` : `\\u${code.padStart(4, '0')}`;
}

export function quoted(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
  return `"${printable(shown)}"`;
}

/** A number and its noun, as in `1 ship` or `2 ships`. */
export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** Joins items as `a, b and c`. After `most` items, it says how many more there are. */
export function joinWithAnd(items: readonly string[], most: number = Infinity): string {
  const shown =
    items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function percent(part: number, whole: number = 1): string {
  return whole === 0 ? '-' : `${Math.round((100 * part) / whole)}%`;
}

/** A chance in percent. Only an impossibility shows as 0%, and only a certainty as 100%. */
export function chanceText(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%';
  return chance >= 0.995 && chance < CERTAIN_CHANCE ? '>99%' : percent(chance);
}

/** A chance above zero as a percentage from 1 to 99, to fit a square of the odds map. */
export function twoDigitPercent(chance: number): number {
  return Math.min(99, Math.max(1, Math.round(chance * 100)));
}

/** Local time, as `2026-01-31 18:05`. */
export function dateTimeText(moment: string | number): string {
  const date = new Date(moment);
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace('T', ' ');
}

/** A time spent, as `4:07` or `1:04:07`. */
export function durationText(seconds: number): string {
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const [first, ...rest] = parts[0] > 0 ? parts : parts.slice(1);
  return [first, ...rest.map((part) => String(part).padStart(2, '0'))].join(':');
}

/** Pads the cells so that they line up in columns. */
export function alignColumns(rows: readonly (readonly string[])[], spacing: number = 2): string[] {
  const widths = columnWidths(rows);
  return rows.map((row) =>
    row
      .map((cell, column) => padToWidth(cell, widths[column]))
      .join(' '.repeat(spacing))
      .trimEnd(),
  );
}

export function columnWidths(rows: readonly (readonly string[])[]): number[] {
  return (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, displayWidth(row[column])), 0),
  );
}
