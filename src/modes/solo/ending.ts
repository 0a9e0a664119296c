import { streakFigures } from '../../analysis/daily-log';
import { parOf } from '../../analysis/par';
import type { Verdict } from '../../analysis/review';
import { completed, type Work } from '../../analysis/work';
import { factsOf, type FinishedRecord, type GameRecord } from '../../formats/record/game-record';
import type { SoloHeader } from '../../formats/record/kinds/solo';
import { shotsOf } from '../../formats/record/shots';
import { rulesHeading } from '../../formats/rules-text';
import { counted, percent } from '../../formats/words';
import type { ScreenHost } from '../../tui/screen';
import type { LoneEnding } from '../../tui/screens/lone-end-screen';
import { ReviewScreen } from '../../tui/screens/review-screen';
import { ALSO_PRINTED } from '../../tui/widgets/chrome';
import type { Fact } from '../../tui/widgets/outcome-panel';
import { dailyResult } from './daily';
import { type DailyRecord, type DailyResult, isDaily, parLine, sharedLines } from './result';

/** The end of a game against one legal fleet. Par and skill fill in as they are worked out. */
export class SoloEnding implements LoneEnding {
  readonly details: readonly string[];
  readonly boardTitle = 'Enemy fleet';
  readonly ships: LoneEnding['ships'];
  readonly again = 'new fleet';
  protected par: number | undefined;
  protected verdict: Verdict | undefined;

  constructor(
    protected readonly app: ScreenHost,
    protected readonly record: FinishedRecord<SoloHeader>,
  ) {
    const { rules, fleets } = record;
    this.details = [factsOf(record).lineUp, rulesHeading(rules)];
    this.ships = fleets.second?.ships;
  }

  get figures(): string {
    const { record, par } = this;
    return par ? parLine(record, par) : `${counted(shotsOf(record, 'first').length, 'shot')}...`;
  }

  get facts(): Fact[] {
    const { par, verdict, record } = this;
    const seed: Fact[] = record.seed === undefined ? [] : [['Seed', record.seed]];
    const skill = verdict ? percent(verdict.skill) : '...';
    return [
      ['Par', String(par ?? '...')],
      ['Skill', shotsOf(record, 'first').length > 0 ? skill : '-'],
      ...seed,
    ];
  }

  review(): void {
    this.app.push(new ReviewScreen(this.app, this.record));
  }

  *study(): Work<void> {
    const { record } = this;
    if (record.fleets.second) this.par = yield* parOf(record.fleets.second);
    this.verdict = yield* this.app.services.reviews.of(record, 'first').steps();
  }

  isRival(other: GameRecord): boolean {
    return (
      isAgainstChance(this.record) &&
      isAgainstChance(other) &&
      other.rules.key === this.record.rules.key
    );
  }
}

/** A daily fleet or a challenge can be played again by one who knows it, so it sets no record. */
function isAgainstChance(record: GameRecord): record is GameRecord<SoloHeader> {
  return record.kind === 'solo' && !record.daily && !record.challenge;
}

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
    const standing = streak === undefined ? 'none for practice' : streakFigures(streak);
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
