import { failure, success, type Result } from '../domain/result';
import { dateTimeText, quoted } from './words';

// A day is written `2026-01-31`, so days sort as text. Arithmetic is done in UTC, which has no
// daylight saving.

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const MONTH_NAMES =
  'January February March April May June July August September October November December';
export const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

export function today(): string {
  return dateTimeText(Date.now()).slice(0, 10);
}

/** The time from a day's start in the first time zone (UTC+14) to its end in the last (UTC-12). */
export function spanOf(day: string): { from: number; until: number } {
  const midnight = Date.parse(day);
  return { from: midnight - 14 * HOUR_MS, until: midnight + DAY_MS + 12 * HOUR_MS };
}

export function daysAfter(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

/** The day of the week, from 0 for Monday. */
export function weekdayIndex(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

/** Reads a date, which must not be in the future. */
export function parseDay(text: string): Result<string> {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return failure(`Write a date as in ${today()}.`);
  if (Number.isNaN(Date.parse(text)) || daysAfter(text, 0) !== text) {
    return failure(`${quoted(text)} is not in the calendar.`);
  }
  return text > today()
    ? failure(`That day is still to come: today is ${today()}.`)
    : success(text);
}

/** The day's month and year, as in `January 2026`. */
export function monthTitle(day: string): string {
  return `${MONTH_NAMES.split(' ')[new Date(day).getUTCMonth()]} ${day.slice(0, 4)}`;
}

/** The weeks, Monday to Sunday, of the month that `day` is in. Other months' days are undefined. */
export function weeksOfMonth(day: string): (string | undefined)[][] {
  const month = day.slice(0, 8);
  const lead = weekdayIndex(`${month}01`);
  return Array.from({ length: 6 }, (_, week) =>
    WEEKDAYS.map((_, weekday) => daysAfter(`${month}01`, week * 7 + weekday - lead)).map((date) =>
      date.startsWith(month) ? date : undefined,
    ),
  ).filter((week) => week.some(Boolean));
}
