import { daysAfter, monthTitle, spanOf, today, WEEKDAYS, weeksOfMonth } from '../formats/days';
import { type GameKind, type GameSummary, kindOf } from '../formats/record/kinds';
import { counted, alignColumns } from '../formats/words';

/** One attempt at the daily game of some day. */
type DailyAttempt = GameSummary & {
  readonly day: string;
  readonly isPractice: boolean;
  readonly isOver: boolean;
};

/** The days won in a row, as of one day. All three figures count days. */
export interface Streak {
  readonly length: number;
  readonly best: number;
  /** The length of a streak that has just ended, or 0 if none has. */
  readonly lost: number;
}

/** A streak of fewer days is not announced, either as a best streak or as a lost one. */
const MIN_ANNOUNCED_STREAK = 2;

const CALENDAR_LEGEND = '41: shots   (41): practice   x: given up   ...: begun';

/** The player's attempts at one kind of daily game, and which attempts count for the streak. */
export class DailyLog {
  /** Each day's finished attempts in the order in which they ended, then its unfinished ones. */
  private readonly days: Map<string, DailyAttempt[]> = new Map();

  /** `unreadable` has an error message for each stored game that could not be read. */
  constructor(
    kind: GameKind,
    finished: readonly GameSummary[],
    unfinished: readonly GameSummary[],
    private readonly unreadable: readonly string[] = [],
  ) {
    for (const one of [...triesIn(kind, finished, true), ...triesIn(kind, unfinished, false)]) {
      this.days.set(one.day, [...this.attemptsOn(one.day), one]);
    }
  }

  /** Says that the streak may be wrong, since an unreadable record may be a daily game. */
  get doubt(): string | undefined {
    const { length } = this.unreadable;
    if (length === 0) return undefined;
    return `${counted(length, 'record')} cannot be read, so the streak may be cut short.`;
  }

  /** The `doubt`, followed by the error message for the first unreadable file. */
  get warning(): string | undefined {
    return this.doubt && `${this.doubt} ${this.unreadable[0]}`;
  }

  /** The attempt that counts for the streak: the day's first that was not practice. */
  counting(day: string): DailyAttempt | undefined {
    return this.attemptsOn(day).find(({ isPractice }) => !isPractice);
  }

  /** Whether an attempt begun now would count for the streak, and not be practice. */
  isOpen(day: string): boolean {
    return day === today() && !this.counting(day);
  }

  /** Unfinished practice is not offered while a new attempt could still count for the streak. */
  unfinished(day: string): DailyAttempt | undefined {
    const counting = this.counting(day);
    if (counting && !counting.isOver) return counting;
    return this.isOpen(day) ? undefined : this.attemptsOn(day).find(({ isOver }) => !isOver);
  }

  /** The attempt that counts for the day or, if there is none, the first practice attempt. */
  attemptToShow(day: string): DailyAttempt | undefined {
    return this.isOpen(day) ? undefined : (this.counting(day) ?? this.attemptsOn(day).at(0));
  }

  /** Days won in a row, up to `day`. A `day` that is not yet finished does not end the streak. */
  streakOn(day: string): Streak {
    const played = [...this.days.keys()].filter((one) => one <= day && this.counting(one)?.isOver);
    /** The length of the streak at the end of each day played. */
    const runs = new Map<string, number>();
    const runTo = (last: string = ''): number => runs.get(last) ?? 0;
    for (const one of played.sort()) {
      runs.set(one, this.counting(one)?.won ? runTo(daysAfter(one, -1)) + 1 : 0);
    }
    const length = runTo(runs.has(day) ? day : daysAfter(day, -1));
    const before = runTo(played.filter((one) => one < day).at(-1));
    const lost = before >= MIN_ANNOUNCED_STREAK && length < before ? before : 0;
    return { length, best: Math.max(0, ...runs.values()), lost };
  }

  /** What a calendar shows for a day. `CALENDAR_LEGEND` explains it. */
  calendarMark(day: string): string {
    const first = this.attemptToShow(day);
    if (!first) return '';
    if (!first.isOver) return '...';
    const mark = first.won ? kindOf(first).summaryText(first).score : 'x';
    return this.counting(day) ? mark : `(${mark})`;
  }

  private attemptsOn(day: string): readonly DailyAttempt[] {
    return this.days.get(day) ?? [];
  }
}

function triesIn(kind: GameKind, games: readonly GameSummary[], isOver: boolean): DailyAttempt[] {
  const tries = games.flatMap((game) => {
    if (game.kind !== kind || !game.daily) return [];
    const { date, started, practice = !isOnDayInAnyZone(date, started) } = game.daily;
    return [{ ...game, day: date, isPractice: practice, isOver }];
  });
  return tries.sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
}

/** Whether `time` fell on `day` in any time zone. Older records lack a practice flag. */
function isOnDayInAnyZone(day: string, time: string): boolean {
  const { from, until } = spanOf(day);
  return from <= Date.parse(time) && Date.parse(time) < until;
}

export function streakText({ length }: Streak): string {
  return `Streak: ${counted(length, 'day')}`;
}

/** As in `3 days, best 7`. */
export function streakAndBestText({ length, best }: Streak): string {
  return counted(length, 'day') + (best > length ? `, best ${best}` : '');
}

export function lostStreakText({ lost }: Streak): string | undefined {
  return lost > 0 ? `Your streak of ${lost} days has ended.` : undefined;
}

/** The lines that plain mode adds to `streakText`. */
export function extraStreakLines(streak: Streak): string[] {
  const best = streak.best > streak.length ? `Best streak: ${counted(streak.best, 'day')}` : '';
  return [lostStreakText(streak) ?? '', best].filter(Boolean);
}

/** Congratulates the player if the current streak is their longest. */
export function bestStreakText({ length, best }: Streak): string | undefined {
  if (length < MIN_ANNOUNCED_STREAK || length < best) return undefined;
  return `${length} days in a row: your best streak!`;
}

/** A calendar of the month that contains `day`, as lines of text. */
export function calendarLines(log: DailyLog, day: string): string[] {
  const weeks = weeksOfMonth(day).map((week) =>
    week.map((date) => (date ? `${date.slice(8)} ${log.calendarMark(date).padEnd(4)}` : '')),
  );
  return [monthTitle(day), ...alignColumns([WEEKDAYS, ...weeks]), CALENDAR_LEGEND];
}
