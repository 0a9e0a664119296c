import { daysAfter, monthTitle, spanOf, today, WEEKDAYS, weeksAround } from '../formats/days';
import { dailyOf } from '../formats/record/kind';
import { type GameKind, type GameSummary, kindOf } from '../formats/record/kinds';
import { counted, tabulated } from '../formats/words';

/** A try at a day's game. */
type Try<K> = GameSummary & {
  readonly kind: K;
  readonly day: string;
  readonly isPractice: boolean;
  readonly isOver: boolean;
};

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

  /** Of the player's own tries that were begun on the fleet's day, the first to end. */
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
    const daily = dailyOf(game);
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
