import {
  CALENDAR_LEGEND,
  type DailyLog,
  lostStreakText,
  streakFigures,
} from '../../analysis/daily-log';
import { daysAfter, monthTitle, today, WEEKDAYS, weeksAround } from '../../formats/days';
import { counted } from '../../formats/words';
import { finishedGame } from '../../session/stored-games';
import { type Actions, arrows, type Binding, key, Keymap } from '../../tui/keymap';
import type { Surface } from '../../tui/paint/surface';
import { Screen, type ScreenHost } from '../../tui/screen';
import { drawMessage, drawTitleBar } from '../../tui/widgets/screen-bars';
import { type DailyRecord, isDaily } from './result';

export const CALENDAR_KEYS = new Keymap('calendar', {
  ...arrows('choose a day', 'day'),
  earlier: {
    keys: ['pageup'],
    shown: 'PgUp/PgDn',
    partner: 'pagedown',
    help: 'go back or on a month',
  },
  later: { keys: ['pagedown'] },
  play: key('enter', "play the chosen day's fleet", 'play'),
  result: key('v', "see that day's result again, to copy or review it", 'result'),
});

const DAY_WIDTH = 8;
const MOST_WEEKS = 6;

interface CalendarExits {
  play(day: string): void;
  showResult(record: DailyRecord): void;
}

/** A calendar of the daily fleets, one month at a time. It opens on today. */
export class CalendarScreen extends Screen {
  readonly keymap = CALENDAR_KEYS;
  override readonly role = 'side';
  private day: string = today();

  protected readonly actions: Actions<typeof CALENDAR_KEYS> = {
    up: () => this.choose(daysAfter(this.day, -7)),
    down: () => this.choose(daysAfter(this.day, 7)),
    left: () => this.choose(daysAfter(this.day, -1)),
    right: () => this.choose(daysAfter(this.day, 1)),
    earlier: () => this.choose(daysAfter(`${this.day.slice(0, 8)}01`, -1)),
    later: () => this.choose(`${daysAfter(`${this.day.slice(0, 8)}01`, 31).slice(0, 8)}01`),
    play: () => this.play(),
    result: () => this.showResult(),
  };

  constructor(
    app: ScreenHost,
    private readonly log: DailyLog<'solo'>,
    private readonly exits: CalendarExits,
  ) {
    super(app);
  }

  override get keyLine(): readonly Binding[] {
    const { up, play, result } = CALENDAR_KEYS.keys;
    return this.log.first(this.day)?.isOver ? [up, play, result] : [up, play];
  }

  draw(surface: Surface): void {
    const { theme } = surface;
    const streak = this.log.streak(today());
    const body = drawTitleBar(surface, ['daily fleet'], `Streak: ${streakFigures(streak)}`);
    const text = [this.advice, lostStreakText(streak), this.log.doubt].filter(Boolean).join(' ');
    const room = drawMessage(body, { text, tone: 'accent' });
    const area = room.centre(WEEKDAYS.length * DAY_WIDTH + 2, 2 * MOST_WEEKS + 4);
    const box = area.part(0, 0, area.width, area.height - 1).framed(monthTitle(this.day), true);
    WEEKDAYS.forEach((name, x) =>
      box.part(x * DAY_WIDTH, 0, DAY_WIDTH).centred(0, [name, theme.dim]),
    );
    weeksAround(this.day).forEach((week, y) =>
      week.forEach((day, x) => {
        if (day) this.drawDay(box.part(x * DAY_WIDTH, 1 + 2 * y, DAY_WIDTH, 2), day);
      }),
    );
    area.centred(area.height - 1, [CALENDAR_LEGEND, theme.dim]);
  }

  private drawDay(cell: Surface, day: string): void {
    const { theme } = cell;
    const number = String(Number(day.slice(8))).padStart(2);
    if (day > today()) return cell.centred(0, [number, theme.frame]);
    const isChosen = day === this.day;
    const tone = this.log.counting(day)?.won ? theme.good : theme.dim;
    if (isChosen) cell.padded().fill(theme.selected);
    cell.centred(0, isChosen ? [`>${number}<`, theme.selected] : [number, theme.text]);
    cell.centred(1, [this.log.mark(day), isChosen ? theme.selected : tone]);
    cell.onClick(() => (isChosen ? this.play() : this.choose(day)));
  }

  private get advice(): string {
    const { day, log } = this;
    const [first, name] = [log.first(day), day === today() ? 'Today' : day];
    if (log.unfinished(day)) return `${name}: begun. Enter goes on with it.`;
    if (first) {
      const result = first.won ? `sunk in ${counted(first.shots, 'shot')}` : 'given up';
      return `${name}: ${result}. Another try is practice.`;
    }
    return day === today()
      ? 'One fleet for everyone today. Your first try counts.'
      : `${name}: not played. A past day is practice.`;
  }

  private choose(day: string): void {
    this.day = day > today() ? today() : day;
  }

  private play(): void {
    this.exits.play(this.day);
  }

  private showResult(): void {
    const { app } = this;
    const first = this.log.first(this.day);
    if (!first?.isOver) return;
    const record = finishedGame(first.file, app.services.games);
    if (!record.ok) return app.notify(record.problem);
    if (isDaily(record.value)) this.exits.showResult(record.value);
  }
}
