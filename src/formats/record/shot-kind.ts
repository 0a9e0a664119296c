import type { Game } from '../../domain/game';
import type { Rules } from '../../domain/rules';
import type { BySide } from '../../domain/shot';
import type { ToolCharges } from '../../domain/tools';
import { exactTitle, extrasText, canonicalRulesTitle } from '../rules-text';
import { counted } from '../words';
import type { BaseHeader, RecordKind, Summary, SummaryText } from './record-kind';
import { type EndRules, shotEntryJson, shotReader, type ShotRules, USUAL_END } from './shot-lines';
import { asFinished, type Entry, type GameFacts, hintsUsed, type Played, shotsOf } from './shots';

/** The player's result and totals, or the first player's if two people share the keyboard. */
export interface ShotCounts {
  readonly won: boolean;
  readonly shots: number;
  readonly hits: number;
  readonly hints: number;
}

export interface ShotKind<H extends BaseHeader, S extends Summary = Summary, G extends Game = Game>
  extends RecordKind<H, Entry, S, Played<H>>, ShotRules<H, G> {
  facts(header: H): GameFacts;
  /** Whether the player's shots count towards skill, and give positions to train on. */
  readonly countsTowardsSkill?: boolean;
  /** Whether a review compares with par (the Admiral's average), not a single Admiral game. */
  readonly hasPar?: boolean;
}

type HeaderFormatKey = 'header' | 'headerJson' | 'sides' | 'waters';
type SharedMemberKey = 'entryReader' | 'entryJson' | 'games' | 'end' | 'summary';

/** How a kind's header is read and written, and how each side's `Waters` are built from it. */
export type HeaderFormat<H extends BaseHeader> = Pick<ShotKind<H>, HeaderFormatKey>;

interface ShotKindDefinition<H extends BaseHeader, S extends Summary, G extends Game> extends Omit<
  ShotKind<H, S, G>,
  HeaderFormatKey | SharedMemberKey
> {
  readonly end?: EndRules<H>;
  summary(record: Played<H>, counts: ShotCounts, who: { lineUp: string; winner?: string }): S;
}

/** Makes a record kind for a single game in which shots are fired. */
export function defineShotKind<H extends BaseHeader, S extends Summary, G extends Game>(
  format: HeaderFormat<H>,
  own: ShotKindDefinition<H, S, G>,
): ShotKind<H, S, G> {
  const rules = { ...format, end: USUAL_END, ...own };
  return {
    ...rules,
    entryReader: (header) => shotReader(rules, header),
    entryJson: (entry) => shotEntryJson(entry, rules),
    games: (record) => [record],
    summary(record): S {
      const { players, lineUp } = own.facts(record);
      const ended = asFinished(record);
      const winner = ended && rules.end.winner(ended);
      const shots = shotsOf(record, players.home);
      const hits = shots.filter(({ hit }) => hit).length;
      const hints = hintsUsed(record, players.home);
      const counts = { won: winner === players.home, shots: shots.length, hits, hints };
      return own.summary(record, counts, { lineUp, winner: winner && players.name(winner) });
    },
  };
}

/** Adds a title to a game's figures, and the `rules` by which comparable games are grouped. */
export function summaryWithRules(
  { rules, tools }: { rules: Rules; tools?: BySide<ToolCharges> },
  counts: ShotCounts,
  label?: string,
): ShotCounts & Summary & { readonly rules: string } {
  const extras = extrasText({ tools });
  const title = exactTitle(rules) + extras;
  return {
    title: label ? `${label}, ${title}` : title,
    rules: canonicalRulesTitle(rules) + extras,
    ...counts,
  };
}

/** The texts that show a one-player game in lists and menus. */
export function onePlayerRow({ won, shots, title }: ShotCounts & Summary): SummaryText {
  const progress = `${counted(shots, 'shot')}, ${title}`;
  const brief = `${title}, ${counted(shots, 'shot')}`;
  return { result: won ? 'done' : 'gave up', score: String(shots), against: '-', progress, brief };
}

export function battleRow(
  { won, shots, title }: ShotCounts & Summary,
  lineUp: string,
): SummaryText {
  const progress = `${counted(shots, 'shot')}, ${lineUp}, rules: ${title}`;
  const brief = `${lineUp}, ${counted(shots, 'shot')}`;
  return { result: won ? 'won' : 'lost', score: String(shots), against: lineUp, progress, brief };
}
