import { dayOf, daysAfter, monthTitle, WEEKDAYS, weeksAround } from '../formats/days';
import { counted, tabulated } from '../formats/words';
import type { GameSummary } from './game-summary';

/** A game against a daily fleet. */
export interface Try extends GameSummary {
  readonly day: string;
  readonly started: string;
  readonly isOver: boolean;
}

export const CALENDAR_LEGEND = '41: shots   (41): practice   x: given up   ...: begun';

/** The player's tries at the daily fleets, and which of them count. */
export class DailyLog {
  /** Each day's tries, in the order in which they were begun. */
  private readonly days: Map<string, Try[]> = new Map();

  constructor(finished: readonly GameSummary[], unfinished: readonly GameSummary[]) {
    const tries = [...triesIn(finished, true), ...triesIn(unfinished, false)];
    for (const one of tries.sort((a, b) => Date.parse(a.started) - Date.parse(b.started))) {
      this.days.set(one.day, [...this.triesAt(one.day), one]);
    }
  }

  /** Only the first try at a fleet counts, and only if it was begun on that fleet's day. */
  counting(day: string): Try | undefined {
    const first = this.first(day);
    return first && dayOf(first.started) === day ? first : undefined;
  }

  unfinished(day: string): Try | undefined {
    return this.triesAt(day).find(({ isOver }) => !isOver);
  }

  /** The try that stands for a day, whether or not it counts. */
  first(day: string): Try | undefined {
    return this.triesAt(day).at(0);
  }

  /** Days in a row, up to this one, whose fleet was sunk. A day that is still open breaks nothing. */
  streak(day: string): number {
    const last = this.counting(day)?.isOver ? day : daysAfter(day, -1);
    let length = 0;
    while (this.counting(daysAfter(last, -length))?.won) length++;
    return length;
  }

  /** What a calendar shows for a day. `CALENDAR_LEGEND` explains it. */
  mark(day: string): string {
    const first = this.first(day);
    if (!first) return '';
    if (!first.isOver) return '...';
    const mark = first.won ? String(first.shots) : 'x';
    return this.counting(day) ? mark : `(${mark})`;
  }

  private triesAt(day: string): readonly Try[] {
    return this.days.get(day) ?? [];
  }
}

function triesIn(games: readonly GameSummary[], isOver: boolean): Try[] {
  return games.flatMap((game) =>
    game.daily ? [{ ...game, day: game.daily.date, started: game.daily.started, isOver }] : [],
  );
}

export function streakText(length: number): string {
  return `Streak: ${counted(length, 'day')}`;
}

/** The month that a day is in, as lines of text. */
export function calendarLines(log: DailyLog, day: string): string[] {
  const weeks = weeksAround(day).map((week) =>
    week.map((date) => (date ? `${date.slice(8)} ${log.mark(date).padEnd(4)}` : '')),
  );
  return [monthTitle(day), ...tabulated([WEEKDAYS, ...weeks]), CALENDAR_LEGEND];
}
