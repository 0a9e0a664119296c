import { bestStreakText, lostStreakText, streakFigures } from '../../analysis/daily-log';
import { parOf } from '../../analysis/par';
import type { ReviewSummary } from '../../analysis/review';
import { SKILL_TERMS } from '../../analysis/review-text';
import { completed, type Work } from '../../analysis/work';
import { factsOf, type FinishedRecord, type GameRecord } from '../../formats/record/game-record';
import type { SoloHeader } from '../../formats/record/kinds/solo';
import { shotsOf } from '../../formats/record/shots';
import { rulesHeading } from '../../formats/rules-text';
import { counted, percent } from '../../formats/words';
import type { Services } from '../../session/ports';
import { key, Keymap } from '../../tui/keymap';
import type { Fact } from '../../tui/paint/surface';
import type { ScreenHost } from '../../tui/screen';
import { type NextStep, SCROLL_KEYS } from '../../tui/screens/end-screen';
import {
  ONE_BOARD_END_KEYS,
  type OneBoardReport,
  type Reaction,
} from '../../tui/screens/one-board-ending';
import { ReviewScreen } from '../../tui/screens/review-screen';
import { ALSO_PRINTED } from '../../tui/widgets/screen-bars';
import { dailyResult } from './daily';
import {
  againstPar,
  isDaily,
  parLine,
  sharedLines,
  type SoloRecord,
  type SoloResult,
} from './result';

export const SOLO_END_KEYS = new Keymap(
  'end of a game for one',
  {
    ...SCROLL_KEYS,
    again: ONE_BOARD_END_KEYS.keys.again,
    copy: key('c', 'copy a daily or challenge result, if the terminal allows it', 'copy'),
    calendar: key('d', 'after a daily fleet, open the calendar', 'calendar'),
    hide: key('f', 'after a challenge, hide a fleet in return', 'hide a fleet'),
    review: key('v', 'review your shots, except in a hunt', 'review'),
    replay: ONE_BOARD_END_KEYS.keys.replay,
  },
  [
    ['Par', 'the shots that the Admiral, the strongest CPU, needs on average for this fleet'],
    ...SKILL_TERMS,
  ],
);

/** A game counts as close if it is over par by at most this fraction of par. */
const NEAR_PAR = 0.1;

/** What is offered after a game whose result can be sent to a friend. */
export interface Sharing {
  readonly message: string;
  readonly step: NextStep;
}

/** The facts of a finished solo game. Par, skill and streak fill in as they are worked out. */
export class SoloReport implements OneBoardReport {
  readonly keymap = SOLO_END_KEYS;
  readonly details: readonly string[];
  readonly boardTitle = 'Enemy fleet';
  readonly ships: OneBoardReport['ships'];
  readonly analysis: Work<void> = this.analyse();
  private par: number | undefined;
  private verdict: ReviewSummary | undefined;
  private daily: SoloResult | undefined;
  private isCopied: boolean = false;

  constructor(
    private readonly app: ScreenHost,
    private readonly record: FinishedRecord<SoloHeader>,
    private readonly sharing: Sharing | undefined,
  ) {
    const { rules, fleets } = record;
    this.details = [factsOf(record).lineUp, rulesHeading(rules)];
    this.ships = fleets.second?.ships;
  }

  get steps(): NextStep[] {
    const { app, record, sharing } = this;
    const { copy, review } = SOLO_END_KEYS.keys;
    return [
      ...(sharing ? [{ ...copy, run: (): void => this.copy() }, sharing.step] : []),
      { ...review, run: () => app.push(new ReviewScreen(app, record)) },
    ];
  }

  get goodNews(): string | undefined {
    return this.daily?.streak && bestStreakText(this.daily.streak);
  }

  get message(): string {
    const { record, par, sharing } = this;
    if (this.isCopied) return `Asked your terminal to copy the result. ${ALSO_PRINTED}`;
    if (sharing) return sharing.message;
    return par ? parLine(record, par) : `${counted(shotsOf(record, 'first').length, 'shot')}...`;
  }

  /** Nothing is celebrated until par is known. */
  get reaction(): Reaction {
    const { record, par } = this;
    const shots = shotsOf(record, 'first');
    if (record.outcome.by !== 'sinking') {
      const afloat = record.rules.ships.length - shots.filter(({ sunk }) => sunk).length;
      return { mood: 'gaveUp', headline: `You left ${counted(afloat, 'ship')} afloat.` };
    }
    if (!par) return { mood: 'done', headline: 'You sank the fleet.' };
    const [over, standing] = [shots.length - par, againstPar(shots.length, par)];
    if (over < 0) return { mood: 'triumph', headline: `You sank it ${standing}!` };
    if (over === 0) return { mood: 'onPar', headline: 'You matched the Admiral!' };
    return over <= par * NEAR_PAR
      ? { mood: 'done', headline: `Close: ${standing}.` }
      : { mood: 'weary', headline: `A long search: ${standing}.` };
  }

  get facts(): Fact[] {
    const { par, verdict, record } = this;
    const seed: Fact[] = record.seed === undefined ? [] : [['Seed', record.seed]];
    const streak: Fact[] = isDaily(record) ? [['Streak', streakText(this.daily)]] : [];
    const skill = verdict ? percent(verdict.skill) : '...';
    return [
      ['Par', String(par ?? '...')],
      ['Skill', shotsOf(record, 'first').length > 0 ? skill : '-'],
      ...seed,
      ...streak,
    ];
  }

  isComparable(earlier: GameRecord): boolean {
    const { record } = this;
    return (
      hasRandomFleet(record) && hasRandomFleet(earlier) && earlier.rules.key === record.rules.key
    );
  }

  private copy(): void {
    this.app.copy(resultToShare(this.app, this.record) ?? '');
    this.isCopied = true;
  }

  private *analyse(): Work<void> {
    const { record, app } = this;
    if (record.fleets.second) this.par = yield* parOf(record.fleets.second);
    this.verdict = yield* app.services.reviews.of(record, 'first').steps();
    if (isDaily(record)) this.daily = yield* dailyResult(record, app.services);
  }
}

function streakText(result: SoloResult | undefined): string {
  if (!result) return '...';
  const { streak, doubt } = result;
  const figures = streak ? streakFigures(streak) : 'none for practice';
  return [figures, doubt ?? (streak && lostStreakText(streak))].filter(Boolean).join('. ');
}

/** A player may already know a daily fleet or a challenge, so those set no personal best. */
function hasRandomFleet(record: GameRecord): record is GameRecord<SoloHeader> {
  return record.kind === 'solo' && !record.daily && !record.challenge;
}

/** The text to send to a friend after a daily fleet or a challenge. Other games have none. */
export function resultToShare(app: ScreenHost, record?: SoloRecord): string | undefined {
  const result = record && completed(resultOf(record, app.services));
  const isUnicode = app.theme.display.charset === 'unicode';
  return result && sharedLines(result, isUnicode ? 'emoji' : 'ascii').join('\n');
}

function* resultOf(record: SoloRecord, services: Services): Work<SoloResult | undefined> {
  if (isDaily(record)) return yield* dailyResult(record, services);
  const fleet = record.challenge && record.fleets.second;
  return fleet && { record, par: yield* parOf(fleet) };
}
