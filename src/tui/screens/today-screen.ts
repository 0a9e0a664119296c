import { type DailyLog, lostStreakText, streakAndBestText } from '../../analysis/daily-log';
import type { Work } from '../../analysis/work';
import { daysAfter, monthTitle, today, WEEKDAYS, weeksOfMonth } from '../../formats/days';
import { readDailyLog, dayStatusText } from '../../session/dailies';
import { openFirstFinishedGame } from '../../session/stored-games';
import type { DailyGame } from '../catalogue';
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

const CALENDAR_LEGEND = '41: shots  3:20: time  ( ): practice  x: gave up';
const CALENDAR_DAY_SIZE = { width: 12, height: 3 };
const MAX_WEEKS_IN_MONTH = 6;
/** The rows for the calendar's border and the names of the weekdays. */
const CALENDAR_EXTRA_ROWS = 3;

interface DailyGameWithLog extends DailyGame {
  readonly log: DailyLog;
}

/** Loads the player's attempts at every daily game, and then opens the Today screen. */
export function showTodayScreen(app: ScreenHost, listed: readonly DailyGame[]): void {
  function* read(): Work<DailyGameWithLog[]> {
    const dailies: DailyGameWithLog[] = [];
    for (const daily of listed) {
      dailies.push({ ...daily, log: yield* readDailyLog(daily.kind, app.services) });
    }
    return dailies;
  }
  runWithProgress(app, read(), (dailies) => {
    app.push(new TodayScreen(app, dailies));
    const { warning } = dailies[0].log;
    if (warning) app.showNotice(warning);
  });
}

/** Lists the daily games and streaks above a calendar. The first unfinished game starts chosen. */
class TodayScreen extends Screen {
  readonly keymap = TODAY_KEYS;
  override readonly role = 'side';
  override readonly helpParagraphs = [
    'Everyone gets the same fleet and the same puzzle each day. Only your first try counts, and ' +
      'only on the day itself. A streak is the number of days in a row that you won that game.',
    'The calendar shows your shots for the fleet, and your time for the puzzle. Brackets mark ' +
      'practice, and three dots a game that you have begun.',
  ];
  private readonly selection: Selection = new Selection(() => this.dailies.length);
  private day: string = today();

  protected readonly actions: Actions<typeof TODAY_KEYS> = {
    up: () => this.selection.moveByRows(-1),
    down: () => this.selection.moveByRows(1),
    left: () => this.chooseDay(daysAfter(this.day, -1)),
    right: () => this.chooseDay(daysAfter(this.day, 1)),
    earlier: () => this.chooseDay(daysAfter(firstOfMonth(this.day), -1)),
    later: () => this.chooseDay(firstOfMonth(daysAfter(firstOfMonth(this.day), 31))),
    play: () => void ScreenStage.run(this.app, (stage) => this.chosenGame.play(stage, this.day)),
    result: () => this.showResult(),
  };

  constructor(
    app: ScreenHost,
    private readonly dailies: readonly DailyGameWithLog[],
  ) {
    super(app);
    this.selection.index = dailies.findIndex(({ log }) => !log.attemptToShow(this.day)?.isOver);
  }

  private get chosenGame(): DailyGameWithLog {
    return this.dailies[this.selection.index];
  }

  override get keyLine(): readonly Binding[] {
    const { up, left, play, result } = TODAY_KEYS.keys;
    const { log, showResult } = this.chosenGame;
    return [up, left, play, ...(showResult && log.attemptToShow(this.day)?.isOver ? [result] : [])];
  }

  override get helpLegend(): [] {
    return [];
  }

  draw(surface: Surface): void {
    const body = drawTitleBar(surface, ['today']);
    const { log } = this.chosenGame;
    const notes = [this.chosenDayMessage, lostStreakText(log.streakOn(today())), log.doubt];
    const listHeight = this.dailies.length + 2;
    const dayWidth = Math.min(
      CALENDAR_DAY_SIZE.width,
      Math.floor((body.width - 2) / WEEKDAYS.length),
    );
    const whole = body.centre(
      WEEKDAYS.length * dayWidth + 2,
      listHeight + CALENDAR_EXTRA_ROWS + MAX_WEEKS_IN_MONTH * CALENDAR_DAY_SIZE.height,
    );
    const area = whole.withoutBottomRows();
    const list = area.topRows(listHeight).framed(this.day === today() ? 'Today' : this.day, true);
    this.selection.draw(list, (at) => this.gameRowText(this.dailies[at]), this.actions.play);
    this.drawCalendar(area.part(0, listHeight));
    drawMessage(whole, { text: notes.filter(Boolean).join(' '), tone: 'accent' });
  }

  private gameRowText({ name, log }: DailyGameWithLog): string {
    const streak = streakAndBestText(log.streakOn(today()));
    return ` Daily ${name.padEnd(9)}${dayStatusText(this.day, log).padEnd(13)}Streak: ${streak}`;
  }

  private drawCalendar(area: Surface): void {
    const { dim } = area.theme;
    const weeks = weeksOfMonth(this.day);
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
    area.centred(area.height - 1, [` ${CALENDAR_LEGEND} `, dim]);
  }

  private drawDay(cell: Surface, day: string): void {
    const { theme } = cell;
    const number = String(Number(day.slice(8))).padStart(2);
    if (day > today()) return cell.centred(0, [number, theme.dim]);
    const isChosen = day === this.day;
    const marks = this.dailies.map(({ log }) => log.calendarMark(day)).filter(Boolean);
    const allMarks = marks.join(' ');
    const shown = allMarks.length < cell.width ? allMarks : this.chosenGame.log.calendarMark(day);
    const tone = this.dailies.some(({ log }) => log.counting(day)?.won) ? theme.good : theme.dim;
    if (isChosen) cell.fill(theme.selected);
    cell.centred(0, isChosen ? [`>${number}<`, theme.selected] : [number, theme.strong]);
    cell.centred(1, [shown, isChosen ? theme.selected : tone]);
    cell.onClick(() => (isChosen ? this.actions.play() : this.chooseDay(day)));
  }

  private get chosenDayMessage(): string {
    const { log, instruction } = this.chosenGame;
    if (log.unfinished(this.day)) return 'You have begun this one. Enter goes on with it.';
    if (log.attemptToShow(this.day)) return 'You have played this one. Another try is practice.';
    if (this.day !== today()) return 'A past day is practice, and adds nothing to your streak.';
    return `${instruction} Your first try counts.`;
  }

  private chooseDay(day: string): void {
    this.day = day > today() ? today() : day;
  }

  private showResult(): void {
    const { app } = this;
    const { log, showResult } = this.chosenGame;
    const first = log.attemptToShow(this.day);
    if (!showResult || !first?.isOver) return;
    const record = openFirstFinishedGame(first.file, app.services.games);
    if (!record.ok) return app.showNotice(record.problem);
    void ScreenStage.run(app, (stage) => showResult(stage, record.value));
  }
}

function firstOfMonth(day: string): string {
  return day.replace(/\d\d$/, '01');
}
