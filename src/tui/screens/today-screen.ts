import { type DailyLog, lostStreakText, streakFigures } from '../../analysis/daily-log';
import type { Work } from '../../analysis/work';
import { daysAfter, monthTitle, today, WEEKDAYS, weeksAround } from '../../formats/days';
import { dailyLog, standingOn } from '../../session/dailies';
import { finishedGame } from '../../session/stored-games';
import type { Daily } from '../catalogue';
import { type Actions, type Binding, horizontal, key, Keymap, PAGING, vertical } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { ScreenStage } from '../screen-stage';
import { drawMessage, drawTitleBar } from '../widgets/screen-bars';
import { Selection } from '../widgets/selection';
import { runWithProgress } from './dialogs';

export const TODAY_KEYS = new Keymap('today', {
  ...vertical('switch between the fleet and the puzzle', 'game'),
  ...horizontal('choose a day', 'day'),
  earlier: { ...PAGING.pageUp, help: 'go back or on a month' },
  later: PAGING.pageDown,
  play: key('enter', 'play the chosen game of the chosen day', 'play'),
  result: key('v', "see a fleet's result again, to copy or review it", 'result'),
});

const LEGEND = '41: shots  3:20: time  ( ): practice  x: gave up';
const DAY_SIZE = { width: 12, height: 3 };
const MOST_WEEKS = 6;
/** The rows for the calendar's border and the names of the weekdays. */
const CALENDAR_MARGIN = 3;

interface LoggedDaily extends Daily {
  readonly log: DailyLog;
}

/** Loads the player's attempts at every daily game, and then opens the Today screen. */
export function showToday(app: ScreenHost, listed: readonly Daily[]): void {
  function* read(): Work<LoggedDaily[]> {
    const dailies: LoggedDaily[] = [];
    for (const daily of listed) {
      dailies.push({ ...daily, log: yield* dailyLog(daily.kind, app.services) });
    }
    return dailies;
  }
  runWithProgress(app, read(), (dailies) => {
    app.push(new TodayScreen(app, dailies));
    const { warning } = dailies[0].log;
    if (warning) app.notify(warning);
  });
}

/** Lists the daily games and streaks above a calendar. The first unfinished game starts chosen. */
class TodayScreen extends Screen {
  readonly keymap = TODAY_KEYS;
  override readonly role = 'side';
  override readonly about = [
    'Everyone gets the same fleet and the same puzzle each day. Only your first try counts, and ' +
      'only on the day itself. A streak is the number of days in a row that you won that game.',
    'The calendar shows your shots for the fleet, and your time for the puzzle. Brackets mark ' +
      'practice, and three dots a game that you have begun.',
  ];
  private readonly selection: Selection = new Selection(() => this.dailies.length);
  private day: string = today();

  protected readonly actions: Actions<typeof TODAY_KEYS> = {
    up: () => this.selection.step(-1),
    down: () => this.selection.step(1),
    left: () => this.choose(daysAfter(this.day, -1)),
    right: () => this.choose(daysAfter(this.day, 1)),
    earlier: () => this.choose(daysAfter(firstOfMonth(this.day), -1)),
    later: () => this.choose(firstOfMonth(daysAfter(firstOfMonth(this.day), 31))),
    play: () => void ScreenStage.run(this.app, (stage) => this.chosen.play(stage, this.day)),
    result: () => this.showResult(),
  };

  constructor(
    app: ScreenHost,
    private readonly dailies: readonly LoggedDaily[],
  ) {
    super(app);
    this.selection.index = dailies.findIndex(({ log }) => !log.first(this.day)?.isOver);
  }

  private get chosen(): LoggedDaily {
    return this.dailies[this.selection.index];
  }

  override get keyLine(): readonly Binding[] {
    const { up, left, play, result } = TODAY_KEYS.keys;
    const { log, showResult } = this.chosen;
    return [up, left, play, ...(showResult && log.first(this.day)?.isOver ? [result] : [])];
  }

  override get legend(): [] {
    return [];
  }

  draw(surface: Surface): void {
    const body = drawTitleBar(surface, ['today']);
    const { log } = this.chosen;
    const notes = [this.advice, lostStreakText(log.streak(today())), log.doubt];
    const listHeight = this.dailies.length + 2;
    const dayWidth = Math.min(DAY_SIZE.width, Math.floor((body.width - 2) / WEEKDAYS.length));
    const whole = body.centre(
      WEEKDAYS.length * dayWidth + 2,
      listHeight + CALENDAR_MARGIN + MOST_WEEKS * DAY_SIZE.height,
    );
    const area = whole.withoutBottom();
    const list = area.top(listHeight).framed(this.day === today() ? 'Today' : this.day, true);
    this.selection.draw(list, (at) => this.line(this.dailies[at]), this.actions.play);
    this.drawCalendar(area.part(0, listHeight));
    drawMessage(whole, { text: notes.filter(Boolean).join(' '), tone: 'accent' });
  }

  private line({ name, log }: LoggedDaily): string {
    const streak = streakFigures(log.streak(today()));
    return ` Daily ${name.padEnd(9)}${standingOn(this.day, log).padEnd(13)}Streak: ${streak}`;
  }

  private drawCalendar(area: Surface): void {
    const { dim } = area.theme;
    const weeks = weeksAround(this.day);
    const box = area.framed(monthTitle(this.day));
    const width = box.width / WEEKDAYS.length;
    const height = Math.floor((box.height - 1) / weeks.length);
    WEEKDAYS.forEach((name, x) => box.part(x * width, 0, width).centred(0, [name, dim]));
    const days = box.part(0, 1).centre(box.width, weeks.length * height);
    weeks.forEach((week, y) =>
      week.forEach((day, x) => {
        if (day) this.drawDay(days.part(x * width, y * height, width, Math.min(height, 2)), day);
      }),
    );
    area.centred(area.height - 1, [` ${LEGEND} `, dim]);
  }

  private drawDay(cell: Surface, day: string): void {
    const { theme } = cell;
    const number = String(Number(day.slice(8))).padStart(2);
    if (day > today()) return cell.centred(0, [number, theme.dim]);
    const isChosen = day === this.day;
    const marks = this.dailies.map(({ log }) => log.mark(day)).filter(Boolean);
    const allMarks = marks.join(' ');
    const shown = allMarks.length < cell.width ? allMarks : this.chosen.log.mark(day);
    const tone = this.dailies.some(({ log }) => log.counting(day)?.won) ? theme.good : theme.dim;
    if (isChosen) cell.fill(theme.selected);
    cell.centred(0, isChosen ? [`>${number}<`, theme.selected] : [number, theme.strong]);
    cell.centred(1, [shown, isChosen ? theme.selected : tone]);
    cell.onClick(() => (isChosen ? this.actions.play() : this.choose(day)));
  }

  private get advice(): string {
    const { log, invitation } = this.chosen;
    if (log.unfinished(this.day)) return 'You have begun this one. Enter goes on with it.';
    if (log.first(this.day)) return 'You have played this one. Another try is practice.';
    if (this.day !== today()) return 'A past day is practice, and adds nothing to your streak.';
    return `${invitation} Your first try counts.`;
  }

  private choose(day: string): void {
    this.day = day > today() ? today() : day;
  }

  private showResult(): void {
    const { app } = this;
    const { log, showResult } = this.chosen;
    const first = log.first(this.day);
    if (!showResult || !first?.isOver) return;
    const record = finishedGame(first.file, app.services.games);
    if (!record.ok) return app.notify(record.problem);
    void ScreenStage.run(app, (stage) => showResult(stage, record.value));
  }
}

function firstOfMonth(day: string): string {
  return day.replace(/\d\d$/, '01');
}
