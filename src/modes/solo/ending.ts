import { bestStreakText, lostStreakText, streakAndBestText } from '../../analysis/daily-log';
import { parOf } from '../../analysis/par';
import type { ReviewSummary } from '../../analysis/review';
import { SKILL_GLOSSARY } from '../../analysis/review-text';
import type { Work } from '../../analysis/work';
import { freshSeed } from '../../cpu/seeds';
import type { Shot } from '../../domain/shot';
import { completed } from '../../domain/steps';
import type { FleetConstraints } from '../../formats/board/board-fleet';
import { factsOf, type GameRecord } from '../../formats/record/game-record';
import type { SoloHeader } from '../../formats/record/kinds/solo';
import { shotsOf } from '../../formats/record/shots';
import { shortRulesTitle } from '../../formats/rules-text';
import { counted, percent } from '../../formats/words';
import { fixedTerms } from '../../session/new-game';
import { key, Keymap } from '../../tui/keymap';
import type { Fact } from '../../tui/paint/surface';
import type { ScreenHost } from '../../tui/screen';
import { ScreenStage } from '../../tui/screen-stage';
import { type NextStep, SCROLL_KEYS } from '../../tui/screens/end-screen';
import {
  ONE_BOARD_END_KEYS,
  type OneBoardReport,
  type Reaction,
} from '../../tui/screens/one-board-ending';
import { ReviewScreen } from '../../tui/screens/review-screen';
import { ALSO_PRINTED } from '../../tui/widgets/screen-bars';
import { hideFleetForChallenge } from './hide-fleet';
import {
  againstPar,
  hiddenFleetOf,
  parLine,
  soloResultOf,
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
    ...SKILL_GLOSSARY,
  ],
);

/** A game counts as close if it is over par by at most this fraction of par. */
const NEAR_PAR_FRACTION = 0.1;

/** The facts of a finished solo game. Par, skill and streak fill in as they are worked out. */
export class SoloReport implements OneBoardReport {
  readonly keymap = SOLO_END_KEYS;
  readonly details: readonly string[];
  readonly boardTitle = 'Enemy fleet';
  readonly ships: OneBoardReport['ships'];
  readonly steps: NextStep[] = [];
  readonly analysis: Work<void> = this.analyse();
  private readonly shots: readonly Shot[];
  private par: number | undefined;
  private reviewSummary: ReviewSummary | undefined;
  private result: SoloResult | undefined;
  /** Set only after a daily fleet or a challenge, whose result can be sent to a friend. */
  private sharingMessage: string | undefined;

  constructor(
    private readonly app: ScreenHost,
    private readonly record: SoloRecord,
  ) {
    const { copy, calendar, hide, review } = SOLO_END_KEYS.keys;
    const copying = { ...copy, run: (): void => this.copyResult() };
    this.details = [factsOf(record).lineUp, shortRulesTitle(record.rules)];
    this.ships = hiddenFleetOf(record).ships;
    this.shots = shotsOf(record, 'first');
    if (record.daily) {
      this.sharingMessage = 'c copies a result to share, which gives no square away.';
      this.steps.push(copying, { ...calendar, run: () => app.showDailyGames() });
    } else if (record.challenge) {
      this.sharingMessage = 'c copies a result to send back. f hides a fleet in return.';
      this.steps.push(copying, {
        ...hide,
        run: () => placeChallenge(app, fixedTerms(record.rules)),
      });
    }
    this.steps.push({ ...review, run: () => app.push(new ReviewScreen(app, record)) });
  }

  get goodNews(): string | undefined {
    return this.result?.streak && bestStreakText(this.result.streak);
  }

  get message(): string {
    const { record, shots, par, sharingMessage } = this;
    if (sharingMessage) return sharingMessage;
    return par ? parLine(record, par) : `${counted(shots.length, 'shot')}...`;
  }

  /** The ending's mood and headline. The mood for a win stays neutral until par is known. */
  get reaction(): Reaction {
    const { record, shots, par } = this;
    if (record.outcome.by !== 'sinking') {
      const afloat = record.rules.ships.length - shots.filter(({ sunk }) => sunk).length;
      return { mood: 'gaveUp', headline: `You left ${counted(afloat, 'ship')} afloat.` };
    }
    if (!par) return { mood: 'done', headline: 'You sank the fleet.' };
    const over = shots.length - par;
    const standing = againstPar(shots.length, par);
    if (over < 0) return { mood: 'triumph', headline: `You sank it ${standing}!` };
    if (over === 0) return { mood: 'onPar', headline: 'You matched the Admiral!' };
    return over <= par * NEAR_PAR_FRACTION
      ? { mood: 'done', headline: `Close: ${standing}.` }
      : { mood: 'weary', headline: `A long search: ${standing}.` };
  }

  get facts(): Fact[] {
    const { par, reviewSummary, record } = this;
    const skill = reviewSummary ? percent(reviewSummary.skill) : '...';
    const facts: Fact[] = [
      ['Par', String(par ?? '...')],
      ['Skill', this.shots.length > 0 ? skill : '-'],
    ];
    if (record.seed !== undefined) facts.push(['Seed', record.seed]);
    if (record.daily) facts.push(['Streak', this.result ? describeStreak(this.result) : '...']);
    return facts;
  }

  isComparable(earlier: GameRecord): boolean {
    const { record } = this;
    return (
      hasRandomFleet(record) && hasRandomFleet(earlier) && earlier.rules.key === record.rules.key
    );
  }

  private copyResult(): void {
    this.app.copyToClipboard(resultToShare(this.app, this.record) ?? '');
    this.sharingMessage = `Asked your terminal to copy the result. ${ALSO_PRINTED}`;
  }

  private *analyse(): Work<void> {
    const { record, app } = this;
    this.par = yield* parOf(hiddenFleetOf(record));
    this.reviewSummary = yield* app.services.reviews.reviewOf(record, 'first').steps();
    this.result = yield* soloResultOf(record, app.services);
  }
}

function describeStreak({ streak, doubt }: SoloResult): string {
  const figures = streak ? streakAndBestText(streak) : 'none for practice';
  return [figures, doubt ?? (streak && lostStreakText(streak))].filter(Boolean).join('. ');
}

/** A player may already know a daily fleet or a challenge, so those set no personal best. */
function hasRandomFleet(record: GameRecord): record is GameRecord<SoloHeader> {
  return record.kind === 'solo' && !record.daily && !record.challenge;
}

/** The text to send to a friend after a daily fleet or a challenge. Other games have none. */
export function resultToShare(app: ScreenHost, record?: SoloRecord): string | undefined {
  if (!record?.daily && !record?.challenge) return undefined;
  const marks = app.theme.display.charset === 'unicode' ? 'emoji' : 'ascii';
  return sharedLines(completed(soloResultOf(record, app.services)), marks).join('\n');
}

/** Has the player place a fleet, for a challenge in their name. */
export function placeChallenge(app: ScreenHost, terms: FleetConstraints): void {
  const plan = { ...terms, seed: freshSeed(), from: app.services.settings.current.name };
  void ScreenStage.run(app, (stage) => hideFleetForChallenge(stage, plan, { from: 'menu' }));
}
