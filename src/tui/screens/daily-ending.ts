import {
  isDaily,
  sharedLines,
  type DailyRecord,
  type DailyResult,
} from '../../modes/solo/daily-result';
import { completed, type Work } from '../../analysis/work';
import type { FinishedRecord } from '../../formats/record/game-record';
import { counted } from '../../formats/words';
import { dailyResult } from '../../modes/solo/daily';
import type { ScreenHost } from '../screen';
import { ALSO_PRINTED } from '../widgets/chrome';
import type { Fact } from '../widgets/outcome-panel';
import { SoloEnding } from '../../modes/solo/ending';

/** What to print on leaving, if the game was a daily one and has ended. */
export function partingResult(app: ScreenHost, record?: FinishedRecord): string | undefined {
  if (!record || !isDaily(record)) return undefined;
  return sharedText(app, completed(dailyResult(record, app.services)));
}

function sharedText({ theme }: ScreenHost, result: DailyResult): string {
  return sharedLines(result, theme.display.charset === 'unicode' ? 'emoji' : 'ascii').join('\n');
}

/** The end of a solo game, with the streak and a result to share. */
export class DailyEnding extends SoloEnding {
  private result: DailyResult | undefined;
  private isCopied: boolean = false;

  constructor(
    app: ScreenHost,
    protected override readonly record: DailyRecord,
  ) {
    super(app, record);
  }

  override get figures(): string {
    return this.isCopied
      ? `Asked your terminal to copy the result. ${ALSO_PRINTED}`
      : super.figures;
  }

  override get facts(): Fact[] {
    if (!this.result) return [...super.facts, ['Streak', '...']];
    const { streak, doubt } = this.result;
    const standing = streak === undefined ? 'none for practice' : counted(streak, 'day');
    return [...super.facts, ['Streak', doubt ? `${standing}. ${doubt}` : standing]];
  }

  override *study(): Work<void> {
    yield* super.study();
    this.result = yield* dailyResult(this.record, this.app.services);
  }

  copy(): void {
    this.result ??= completed(dailyResult(this.record, this.app.services));
    this.app.copy(sharedText(this.app, this.result));
    this.isCopied = true;
  }
}
