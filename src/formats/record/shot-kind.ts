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
import { type EndRules, entryJson, ShotReader, type ShotRules, USUAL_END } from './shot-lines';
import {
  asFinished,
  type Entry,
  type GameFacts,
  hintsUsed,
  type Played,
  type Score,
  shotsOf,
} from './shots';

/** The player's figures. When two people share the keyboard, these are the first player's. */
export interface ShotCounts {
  readonly won: boolean;
  readonly shots: number;
  readonly hits: number;
  readonly hints: number;
}

/** How a kind's header is read and written, and how its hidden ships are found in it. */
export type HeaderFormat<H extends BaseHeader> = Pick<
  ShotKind<H>,
  'header' | 'headerJson' | 'sides' | 'waters'
>;

interface ShotTraits<H> {
  facts(header: H): GameFacts;
  /** Whether the player's shots count towards skill, and give positions to train on. */
  readonly isRated?: boolean;
  /** Whether a review measures it against par, and not against one game of the Admiral's. */
  readonly hasPar?: boolean;
}

export interface ShotKind<H extends BaseHeader, S extends Summary = Summary, G extends Game = Game>
  extends RecordKind<H, Entry, S, Played<H>>, ShotRules<H, G>, ShotTraits<H> {}

interface ShotKindParts<H extends BaseHeader, S extends Summary, G extends Game>
  extends
    ShotTraits<H>,
    Pick<
      ShotKind<H, S, G>,
      'newGame' | 'isSavedAtOnce' | 'row' | 'keyFile' | 'otherHelp' | 'fleetId' | 'opponents'
    > {
  readonly end?: EndRules<H>;
  summary(record: Played<H>, counts: ShotCounts, who: { lineUp: string; winner?: string }): S;
}

/** Makes a kind whose record is one game of shots. */
export function shotKind<H extends BaseHeader, S extends Summary, G extends Game>(
  format: HeaderFormat<H>,
  own: ShotKindParts<H, S, G>,
): ShotKind<H, S, G> {
  const rules: ShotRules<H, G> = { ...format, end: USUAL_END, ...own };
  return {
    ...format,
    ...own,
    end: rules.end,
    entryReader: (header) => new ShotReader(rules, header),
    entryJson: (entry) => entryJson(entry, rules),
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

const FIRST_AND_SECOND: BySide<string> = { first: 'first', second: 'second' };

/** The schema of a value for each side, under the names that a kind's lines give the sides. */
export function pair<T>(schema: Schema<T>, sides = FIRST_AND_SECOND): Schema<BySide<T>> {
  return v.pipe(
    v.object({ [sides.first]: schema, [sides.second]: schema }),
    v.transform((named) => bySide((side) => named[sides[side]])),
  );
}

export const winsSchema = wholeNumber(0, Number.MAX_SAFE_INTEGER);
/** The wins that each side had before this game, if it is a rematch. */
export const scoreSchema = v.optional(pair(winsSchema));
/** Header fields of any game with a fleet that was placed by rules. */
export const RULES_FIELDS = { started: timeSchema, rules: rulesWithoutLandSchema };
/** Header fields of a battle in which this machine knows both fleets. */
export const LOCAL_BATTLE_FIELDS = {
  ...RULES_FIELDS,
  seed: v.string(),
  fleets: pair(layoutSchema),
  score: scoreSchema,
};

interface HeaderWithFleets<F> extends BaseHeader {
  readonly rules: Rules;
  /** A fleet that is kept elsewhere is missing. */
  readonly fleets: Partial<BySide<F>>;
}
type UncheckedHeader = HeaderWithFleets<Layout> & {
  score?: Score;
  learned?: readonly Layout[];
  tools?: BySide<Arsenal>;
};
type Validated<W> = Readonly<Omit<W, 'fleets'>> & HeaderWithFleets<Fleet>;

/** The header that a schema gives, once its layouts have proved to be legal fleets. */
export type WithFleets<S extends v.GenericSchema> = Validated<v.InferOutput<S>>;

export function withFleets<W extends UncheckedHeader>(
  schema: Schema<W>,
  sides = FIRST_AND_SECOND,
  /** The rules for the first side's fleet, where it may have ships of its own. */
  firstRules: (header: W) => Rules = ({ rules }) => rules,
): HeaderFormat<Validated<W>> {
  const named = <T>({ first, second }: Partial<BySide<T>>): object => ({
    [sides.first]: first,
    [sides.second]: second,
  });
  return {
    sides,
    header: v.pipe(
      schema,
      v.transform((header) => validated(header, firstRules(header))),
    ),
    headerJson: (header: HeaderWithFleets<Fleet> & Omit<UncheckedHeader, 'fleets'>) => ({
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

function validated<W extends UncheckedHeader>(header: W, firstRules: Rules): Result<Validated<W>> {
  const { rules, fleets: layouts, learned = [] } = header;
  const fleets: Partial<Record<Side, Fleet>> = {};
  for (const [at, layout] of [layouts.first, layouts.second, ...learned].entries()) {
    const fleet = layout && new PlacementValidator(at === 0 ? firstRules : rules).validate(layout);
    if (fleet?.ok === false) {
      return failure(`it holds an illegal fleet. ${describeViolation(fleet.problem[0])}`);
    }
    if (at < SIDES.length) fleets[SIDES[at]] = fleet?.value;
  }
  return success({ ...header, fleets });
}

/** Adds a title to a game's figures, and the `rules` by which comparable games are grouped. */
export function summaryWithRules(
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

/** The words for a game in which nobody fires back. */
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
