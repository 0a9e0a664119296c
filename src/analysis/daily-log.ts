import { daysAfter, monthTitle, spanOf, today, WEEKDAYS, weeksAround } from '../formats/days';
import { type GameKind, type GameSummary, kindOf } from '../formats/record/kinds';
import { counted, tabulated } from '../formats/words';

/** A try at a day's game. */
type Try<K> = GameSummary & {
  readonly kind: K;
  readonly day: string;
  readonly isPractice: boolean;
  readonly isOver: boolean;
};

/** How a run of days stands on one day. All three are in days. */
export interface Streak {
  readonly length: number;
  readonly best: number;
  /** The run that has broken since the last day that was played, or 0. */
  readonly lost: number;
}

/** A single day is no streak to boast of, or to mourn. */
const SHORTEST_RUN = 2;

export const CALENDAR_LEGEND = '41: shots   (41): practice   x: given up   ...: begun';

/** The player's tries at one kind of daily game, and which of them count. */
export class DailyLog<K extends GameKind = GameKind> {
  /** Each day's tries, in the order in which they ended, and then the unfinished. */
  private readonly days: Map<string, Try<K>[]> = new Map();

  /** `unreadable` has the problem of each record that is missing from these games. */
  constructor(
    kind: K,
    finished: readonly GameSummary[],
    unfinished: readonly GameSummary[],
    private readonly unreadable: readonly string[] = [],
  ) {
    for (const one of [...triesIn(kind, finished, true), ...triesIn(kind, unfinished, false)]) {
      this.days.set(one.day, [...this.triesAt(one.day), one]);
    }
  }

  /** Any record that cannot be read may be a daily one. */
  get doubt(): string | undefined {
    const { length } = this.unreadable;
    if (length === 0) return undefined;
    return `${counted(length, 'record')} cannot be read, so the streak may be cut short.`;
  }

  /** The doubt, and the file that raises it. */
  get warning(): string | undefined {
    return this.doubt && `${this.doubt} ${this.unreadable[0]}`;
  }

  /** Of the player's own tries that were begun on the game's day, the first to end. */
  counting(day: string): Try<K> | undefined {
    return this.triesAt(day).find(({ isPractice }) => !isPractice);
  }

  /** Whether a try that is begun now would count. */
  isOpen(day: string): boolean {
    return day === today() && !this.counting(day);
  }

  /** The try to go on with. Practice never stands in the way of one that counts. */
  unfinished(day: string): Try<K> | undefined {
    const counting = this.counting(day);
    if (counting && !counting.isOver) return counting;
    return this.isOpen(day) ? undefined : this.triesAt(day).find(({ isOver }) => !isOver);
  }

  /** The try that stands for a day, whether or not it counts. */
  first(day: string): Try<K> | undefined {
    return this.isOpen(day) ? undefined : (this.counting(day) ?? this.triesAt(day).at(0));
  }

  /** Days won in a row, up to this one. A day that is still open breaks nothing. */
  streak(day: string): Streak {
    const played = [...this.days.keys()].filter((one) => one <= day && this.counting(one)?.isOver);
    const runs = new Map<string, number>();
    const runTo = (last: string = ''): number => runs.get(last) ?? 0;
    for (const one of played.sort()) {
      runs.set(one, this.counting(one)?.won ? runTo(daysAfter(one, -1)) + 1 : 0);
    }
    const length = runTo(runs.has(day) ? day : daysAfter(day, -1));
    const before = runTo(played.filter((one) => one < day).at(-1));
    const lost = before >= SHORTEST_RUN && length < before ? before : 0;
    return { length, best: Math.max(0, ...runs.values()), lost };
  }

  /** What a calendar shows for a day. `CALENDAR_LEGEND` explains it. */
  mark(day: string): string {
    const first = this.first(day);
    if (!first) return '';
    if (!first.isOver) return '...';
    const mark = first.won ? kindOf(first).row(first).score : 'x';
    return this.counting(day) ? mark : `(${mark})`;
  }

  private triesAt(day: string): readonly Try<K>[] {
    return this.days.get(day) ?? [];
  }
}

function triesIn<K>(kind: K, games: readonly GameSummary[], isOver: boolean): Try<K>[] {
  const own = games.filter((game): game is GameSummary & { kind: K } => game.kind === kind);
  const tries = own.flatMap((game) => {
    const { daily } = game;
    if (!daily) return [];
    const { date, started, practice = !wasDaySomewhere(date, started) } = daily;
    return [{ ...game, day: date, isPractice: practice, isOver }];
  });
  return tries.sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
}

/** An older record does not tell its time zone, so it has the benefit of the doubt. */
function wasDaySomewhere(day: string, time: string): boolean {
  const { from, until } = spanOf(day);
  return from <= Date.parse(time) && Date.parse(time) < until;
}

export function streakText({ length }: Streak): string {
  return `Streak: ${counted(length, 'day')}`;
}

/** As in `3 days, best 7`. */
export function streakFigures({ length, best }: Streak): string {
  return counted(length, 'day') + (best > length ? `, best ${best}` : '');
}

/** For the end of a short line, where there is anything to say. */
export function streakBrief({ length, best, lost }: Streak): string | undefined {
  if (length > 0) return `streak ${length}${best > length ? `, best ${best}` : ''}`;
  if (lost > 0) return `streak of ${lost} lost`;
  return best >= SHORTEST_RUN ? `best streak ${best}` : undefined;
}

export function lostStreakText({ lost }: Streak): string | undefined {
  return lost > 0 ? `Your streak of ${lost} days has ended.` : undefined;
}

/** The lines that plain mode adds to `streakText`. */
export function streakNotes(streak: Streak): string[] {
  const best = streak.best > streak.length ? `Best streak: ${counted(streak.best, 'day')}` : '';
  return [lostStreakText(streak) ?? '', best].filter(Boolean);
}

/** For a day that has just been won. */
export function bestStreakText({ length, best }: Streak): string | undefined {
  if (length < SHORTEST_RUN || length < best) return undefined;
  return `${length} days in a row: your best streak!`;
}

/** The month that a day is in, as lines of text. */
export function calendarLines(log: DailyLog, day: string): string[] {
  const weeks = weeksAround(day).map((week) =>
    week.map((date) => (date ? `${date.slice(8)} ${log.mark(date).padEnd(4)}` : '')),
  );
  return [monthTitle(day), ...tabulated([WEEKDAYS, ...weeks]), CALENDAR_LEGEND];
}
