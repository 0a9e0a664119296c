import { parOf } from '../../analysis/par';
import type { Verdict } from '../../analysis/review';
import { parLine } from '../../analysis/solo-result';
import type { Work } from '../../analysis/work';
import { freshSeed } from '../../cpu/seeds';
import { factsOf } from '../../formats/record/game-facts';
import {
  shotsOf,
  type FinishedRecord,
  type GameRecord,
  type SoloHeader,
} from '../../formats/record/game-record';
import { rulesHeading } from '../../formats/rules-text';
import { counted, percent } from '../../formats/words';
import { nextSeed } from '../../session/new-game';
import { startRandomSolo } from './start';
import type { ScreenHost } from '../../tui/screen';
import type { Fact } from '../../tui/widgets/outcome-panel';
import type { LoneEnding } from '../../tui/screens/lone-end-screen';

/** The end of a game against one legal fleet. Par and skill fill in as they are worked out. */
export class SoloEnding implements LoneEnding {
  readonly details: readonly string[];
  readonly boardTitle = 'Enemy fleet';
  readonly ships: LoneEnding['ships'];
  readonly again: LoneEnding['again'];
  protected par: number | undefined;
  protected verdict: Verdict | undefined;

  constructor(
    protected readonly app: ScreenHost,
    protected readonly record: FinishedRecord<SoloHeader>,
  ) {
    const { rules, fleets, seed = freshSeed() } = record;
    this.details = [factsOf(record).lineUp, rulesHeading(rules)];
    this.ships = fleets.second?.ships;
    this.again = {
      hint: 'new fleet',
      start: (): void =>
        app.routes.play(startRandomSolo(rules, nextSeed(seed), app.services.games)),
    };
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
    this.app.routes.review(this.record);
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
