import type { DailyLog } from '../../analysis/daily-log';
import { slice, type Work } from '../../analysis/work';
import { today } from '../../formats/days';
import { counted } from '../../formats/words';
import { logSince } from '../../modes/solo/daily';
import { SLICE_MS, type ScreenHost } from '../screen';

/** The menu's line about today's fleet. It fills in after the menu is drawn. */
export class DailyStatus {
  text: string = 'the same fleet for everyone today';
  private readonly day: string = today();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly app: ScreenHost) {
    this.workOn(logSince(this.day, app.services.games));
  }

  get isCurrent(): boolean {
    return this.timer !== undefined && this.day === today();
  }

  /** A game may have been played since. */
  expire(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private workOn(work: Work<DailyLog>): void {
    this.timer = setTimeout(() => {
      const step = slice(work, SLICE_MS);
      if (!step.done) return this.workOn(work);
      this.text = statusOf(step.value, this.day);
      this.app.redraw();
    });
  }
}

function statusOf(log: DailyLog, day: string): string {
  const first = log.first(day);
  if (!first) return 'not yet played today';
  if (!first.isOver) return 'begun today, and not finished';
  return `done for today: ${first.won ? counted(first.shots, 'shot') : 'given up'}`;
}
