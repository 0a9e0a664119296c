import * as v from 'valibot';
import type { Game } from '../../domain/game';
import { type Fleet, PlacementValidator } from '../../domain/placement/placement-validator';
import { failure, type Result, success } from '../../domain/result';
import type { Rules } from '../../domain/rules';
import type { Layout } from '../../domain/ship';
import { type BySide, bySide, type Side, SIDES } from '../../domain/shot';
import type { Arsenal } from '../../domain/tools';
import { Waters } from '../../domain/waters';
import { describeViolation } from '../game-text';
import { exactTitle, extrasText, canonicalTitle } from '../rules-text';
import {
  layoutJson,
  layoutSchema,
  rulesWithoutLandSchema,
  rulesJson,
  wholeNumber,
} from '../schemas';
import { counted } from '../words';
import {
  type RecordKind,
  type BaseHeader,
  type SummaryText,
  type Schema,
  type Summary,
  timeSchema,
} from './record-kind';
import { entryJson, type Referee, ShotChecker } from './shot-lines';
import {
  asFinished,
  type Entry,
  type GameFacts,
  hintsUsed,
  type Played,
  type Score,
  shotsOf,
} from './shots';

/** The player's figures or, of two at one keyboard, the first one's. */
export interface ShotCounts {
  readonly won: boolean;
  readonly shots: number;
  readonly hits: number;
  readonly hints: number;
}

/** How a header is read and written, and what it hides. */
export type Setup<H extends BaseHeader> = Pick<
  ShotKind<H>,
  'header' | 'headerJson' | 'sides' | 'waters'
>;

interface Traits<H> {
  facts(header: H): GameFacts;
  /** Whether it is worth saving before its first shot. */
  readonly isKeptAtOnce?: boolean;
  /** Whether the player's shots count towards skill, and give positions to train on. */
  readonly isRated?: boolean;
  /** Whether a review measures it against par, and not against one game of the Admiral's. */
  readonly hasPar?: boolean;
}

export interface ShotKind<H extends BaseHeader, S extends Summary = Summary, G extends Game = Game>
  extends RecordKind<H, Entry, S, Played<H>>, Referee<H, G>, Traits<H> {}

interface OwnParts<H, S, G extends Game>
  extends Traits<H>, Pick<Referee<H, G>, 'newGame' | 'fleetCheck'> {
  summary(record: Played<H>, counts: ShotCounts, who: { lineUp: string; winner?: string }): S;
  row(summary: S): SummaryText;
  keyFile?(header: H): string;
}

/** A kind whose record is one game of shots. */
export function shotKind<H extends BaseHeader, S extends Summary, G extends Game>(
  setup: Setup<H>,
  own: OwnParts<H, S, G>,
): ShotKind<H, S, G> {
  return {
    ...setup,
    ...own,
    checker: (header) => new ShotChecker({ ...setup, ...own }, header),
    entryJson: (entry) => entryJson(entry, setup.sides),
    games: (record) => [record],
    summary(record): S {
      const { players, lineUp } = own.facts(record);
      const ended = asFinished(record);
      const winner =
        ended && (own.fleetCheck ? own.fleetCheck.winner(ended) : ended.outcome.winner);
      const shots = shotsOf(record, players.home);
      const hits = shots.filter(({ hit }) => hit).length;
      const hints = hintsUsed(record, players.home);
      const counts = { won: winner === players.home, shots: shots.length, hits, hints };
      return own.summary(record, counts, { lineUp, winner: winner && players.name(winner) });
    },
  };
}

/** Version 1 called the sides so, and its kinds still do. */
export const PLAYER_AND_CPU: BySide<string> = { first: 'player', second: 'cpu' };
const FIRST_AND_SECOND: BySide<string> = { first: 'first', second: 'second' };

export function pair<T>(schema: Schema<T>, sides = FIRST_AND_SECOND): Schema<BySide<T>> {
  return v.pipe(
    v.object({ [sides.first]: schema, [sides.second]: schema }),
    v.transform((named) => bySide((side) => named[sides[side]])),
  );
}

export const winsSchema = wholeNumber(0, Number.MAX_SAFE_INTEGER);
/** Before this game, if it is a rematch. */
export const scoreSchema = v.optional(pair(winsSchema));
export const UNDER_RULES = { started: timeSchema, rules: rulesWithoutLandSchema };
export const BOTH_HERE = {
  ...UNDER_RULES,
  seed: v.string(),
  fleets: pair(layoutSchema),
  score: scoreSchema,
};

interface FleetOpening<F> extends BaseHeader {
  readonly rules: Rules;
  /** A fleet that is kept elsewhere is missing. */
  readonly fleets: Partial<BySide<F>>;
}
type Written = FleetOpening<Layout> & {
  score?: Score;
  learned?: readonly Layout[];
  tools?: BySide<Arsenal>;
};
type Validated<W> = Readonly<Omit<W, 'fleets'>> & FleetOpening<Fleet>;

/** The header that a schema gives, once its layouts have proved to be legal fleets. */
export type WithFleets<S extends v.GenericSchema> = Validated<v.InferOutput<S>>;

export function withFleets<W extends Written>(
  schema: Schema<W>,
  sides = FIRST_AND_SECOND,
): Setup<Validated<W>> {
  const named = <T>({ first, second }: Partial<BySide<T>>): object => ({
    [sides.first]: first,
    [sides.second]: second,
  });
  return {
    sides,
    header: v.pipe(schema, v.transform(validated)),
    headerJson: (header: FleetOpening<Fleet> & Omit<Written, 'fleets'>) => ({
      ...header,
      rules: rulesJson(header.rules),
      fleets: named(
        bySide((side) => header.fleets[side] && layoutJson(header.fleets[side].layout)),
      ),
      learned: header.learned?.map(layoutJson),
      tools: header.tools && named(header.tools),
      score: header.score && named(header.score),
    }),
    waters: ({ fleets }, side) => fleets[side] && Waters.hiding(fleets[side]),
  };
}

function validated<W extends Written>(header: W): Result<Validated<W>> {
  const { rules, fleets: layouts, learned = [] } = header;
  const validator = new PlacementValidator(rules);
  const fleets: Partial<Record<Side, Fleet>> = {};
  for (const [at, layout] of [layouts.first, layouts.second, ...learned].entries()) {
    const fleet = layout && validator.validate(layout);
    if (fleet?.ok === false) {
      return failure(`it holds an illegal fleet. ${describeViolation(fleet.problem[0])}`);
    }
    if (at < SIDES.length) fleets[SIDES[at]] = fleet?.value;
  }
  return success({ ...header, fleets });
}

/** `rules` is the same for all games whose rules have one key, with tools or else without. */
export function underRules(
  { rules, tools }: { rules: Rules; tools?: BySide<Arsenal> },
  counts: ShotCounts,
  label?: string,
): ShotCounts & Summary & { readonly rules: string } {
  const extras = extrasText({ tools });
  const title = exactTitle(rules) + extras;
  return {
    title: label ? `${label}, ${title}` : title,
    rules: canonicalTitle(rules) + extras,
    ...counts,
  };
}

export function loneRow({ won, shots, title }: ShotCounts & Summary): SummaryText {
  const progress = `${counted(shots, 'shot')}, ${title}`;
  return { result: won ? 'done' : 'gave up', score: String(shots), against: '-', progress };
}

export function battleRow(
  { won, shots, title }: ShotCounts & Summary,
  lineUp: string,
): SummaryText {
  const progress = `${counted(shots, 'shot')}, ${lineUp}, rules: ${title}`;
  return { result: won ? 'won' : 'lost', score: String(shots), against: lineUp, progress };
}
