import { bestStreakText, lostStreakText, streakFigures } from '../../analysis/daily-log';
import { parOf } from '../../analysis/par';
import type { Verdict } from '../../analysis/review';
import { completed, type Work } from '../../analysis/work';
import { factsOf, type FinishedRecord, type GameRecord } from '../../formats/record/game-record';
import type { SoloHeader } from '../../formats/record/kinds/solo';
import { shotsOf } from '../../formats/record/shots';
import { rulesHeading } from '../../formats/rules-text';
import { counted, percent } from '../../formats/words';
import type { Services } from '../../session/ports';
import type { ScreenHost } from '../../tui/screen';
import type { LoneEnding, LoneScene } from '../../tui/screens/lone-end-screen';
import { ReviewScreen } from '../../tui/screens/review-screen';
import { ALSO_PRINTED } from '../../tui/widgets/chrome';
import type { Fact } from '../../tui/widgets/outcome-panel';
import { dailyResult } from './daily';
import {
  againstPar,
  type DailyRecord,
  isDaily,
  parLine,
  sharedLines,
  type SoloRecord,
  type SoloResult,
} from './result';

/** The share of par by which a game may go over and still be close. */
const NEAR_PAR = 0.1;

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

  /** Nothing is celebrated until par is known. */
  get scene(): LoneScene {
    const { record, par } = this;
    const shots = shotsOf(record, 'first');
    if (record.outcome.by !== 'sinking') {
      const afloat = record.rules.ships.length - shots.filter(({ sunk }) => sunk).length;
      return { mood: 'gaveUp', headline: `You left ${counted(afloat, 'ship')} afloat.` };
    }
    if (!par) return { mood: 'done', headline: 'You sank the fleet.' };
    const [over, standing] = [shots.length - par, againstPar(shots.length, par)];
    if (over < 0) return { mood: 'triumph', headline: `You sank it ${standing}!` };
    if (over === 0) return { mood: 'level', headline: 'You matched the Admiral!' };
    return over <= par * NEAR_PAR
      ? { mood: 'done', headline: `Close: ${standing}.` }
      : { mood: 'weary', headline: `A long search: ${standing}.` };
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

/** What to print on leaving, if the game has ended with a result to share. */
export function partingResult(app: ScreenHost, record?: SoloRecord): string | undefined {
  const result = record && completed(resultOf(record, app.services));
  const isUnicode = app.theme.display.charset === 'unicode';
  return result && sharedLines(result, isUnicode ? 'emoji' : 'ascii').join('\n');
}

function* resultOf(record: SoloRecord, services: Services): Work<SoloResult | undefined> {
  if (isDaily(record)) return yield* dailyResult(record, services);
  const fleet = record.challenge && record.fleets.second;
  return fleet && { record, par: yield* parOf(fleet) };
}

/** An ending with a result for a friend. */
abstract class SharedEnding extends SoloEnding {
  protected abstract readonly offer: string;
  private isCopied: boolean = false;

  override get figures(): string {
    return this.isCopied ? `Asked your terminal to copy the result. ${ALSO_PRINTED}` : this.offer;
  }

  copy(): void {
    this.app.copy(partingResult(this.app, this.record) ?? '');
    this.isCopied = true;
  }
}

export class ChallengeEnding extends SharedEnding {
  protected readonly offer = 'c copies a result to send back. f hides a fleet in return.';

  constructor(
    app: ScreenHost,
    record: SoloRecord,
    readonly hide: () => void,
  ) {
    super(app, record);
  }
}

export class DailyEnding extends SharedEnding {
  protected readonly offer = 'c copies a result to share, which gives no square away.';
  private result: SoloResult | undefined;

  constructor(
    app: ScreenHost,
    protected override readonly record: DailyRecord,
    readonly calendar: () => void,
  ) {
    super(app, record);
  }

  get cheer(): string | undefined {
    return this.result?.streak && bestStreakText(this.result.streak);
  }

  override get facts(): Fact[] {
    if (!this.result) return [...super.facts, ['Streak', '...']];
    const { streak, doubt } = this.result;
    const standing = streak ? streakFigures(streak) : 'none for practice';
    const told = [standing, doubt ?? (streak && lostStreakText(streak))].filter(Boolean);
    return [...super.facts, ['Streak', told.join('. ')]];
  }

  override *study(): Work<void> {
    yield* super.study();
    this.result = yield* dailyResult(this.record, this.app.services);
  }
}
