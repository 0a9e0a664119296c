import * as v from 'valibot';
import type { Game } from '../../domain/game';
import { failure, type Result, success } from '../../domain/result';
import { MAX_SHIPS } from '../../domain/rules';
import { type BySide, bySide, opponentOf, type Shot, type Side } from '../../domain/shot';
import { SYSTEM_NAMES } from '../../domain/tools';
import { answererFor, type Waters } from '../../domain/waters';
import { parseAnswer, writeAnswer } from '../answer-text';
import { describeRefusal, outcomeLines } from '../game-text';
import type { PlayerNames } from '../player-names';
import { parsedTextSchema, squareSchema } from '../schemas';
import { parsePosition, positionName, squareName } from '../square-text';
import { quoted } from '../words';
import {
  type BaseHeader,
  endOf,
  type EntryReader,
  hasKey,
  type Playable,
  timeSchema,
  entriesWithEndingRestored,
} from './record-kind';
import { type Entry, type GameEnd, HINT_KINDS, type Played } from './shots';

/** How a game's ending is read, written and described. Most kinds use `USUAL_END`. */
export interface EndRules<H> {
  /** Whether the record is closed as soon as the game has an outcome. If not, the mode closes it. */
  readonly closesRecordAtOutcome: boolean;
  read(line: EndLine, game: Game, header: H): Result<GameEnd>;
  write(end: GameEnd, sides: BySide<string>): object;
  winner(record: H & GameEnd): Side | undefined;
  /** The lines that tell the player how a battle ended and who won. */
  describe(record: H & GameEnd, game: Game, players: PlayerNames, sinkingLine: string): string[];
}

export const USUAL_END: EndRules<unknown> = {
  closesRecordAtOutcome: true,
  read({ finished, resigned, forfeited, reason }, game) {
    let refusal;
    if (resigned) refusal = game.resign(resigned);
    else if (forfeited) refusal = game.forfeit(forfeited, reason);
    if (refusal) return failure(describeRefusal(refusal));
    const { outcome } = game;
    return outcome ? success({ finished, outcome }) : failure('The game is not over.');
  },
  write({ finished, outcome }, sides) {
    const loser = sides[opponentOf(outcome.winner)];
    if (outcome.by === 'forfeit') return { finished, forfeited: loser, reason: outcome.reason };
    return { finished, resigned: outcome.by === 'resignation' ? loser : undefined };
  },
  winner: ({ outcome }) => outcome.winner,
  describe: ({ outcome }, _game, players, sinkingLine) =>
    outcomeLines(outcome, players, sinkingLine),
};

/** What a record kind must supply so that its entries can be replayed in a `Game`. */
export interface ShotRules<H, G extends Game = Game> {
  /** The names of the sides in the stored record. */
  readonly sides: BySide<string>;
  /** The game before its first move. */
  newGame(header: H): G;
  /** A side's waters before the first shot, or undefined if the header lacks that side's ships. */
  waters(header: H, side: Side): Waters | undefined;
  readonly end: EndRules<H>;
  readonly isSavedAtOnce?: boolean;
}

/** Applies a record's entries to a `Game`, for saving, resuming and checking the record. */
export class ShotPlay<H, G extends Game = Game> implements Playable<Entry> {
  readonly game: G;

  constructor(
    private readonly kind: ShotRules<H, G>,
    header: H,
  ) {
    this.game = kind.newGame(header);
  }

  get isWorthSaving(): boolean {
    return this.game.volleys.length > 0 || !!this.game.outcome || !!this.kind.isSavedAtOnce;
  }

  apply(entry: Entry): string | undefined {
    const { game } = this;
    if ('shots' in entry) {
      const { tool, shots, sightings } = entry;
      const move = tool ? game.useTool(tool, { shots, sightings }) : game.play(shots);
      return move.ok ? undefined : describeRefusal(move.problem);
    }
    // `Game` detects a sunk fleet by itself, but must be told of a resignation or a forfeit.
    if ('outcome' in entry) {
      const { outcome } = entry;
      if (outcome.by === 'resignation') game.resign(opponentOf(outcome.winner));
      if (outcome.by === 'forfeit') game.forfeit(opponentOf(outcome.winner), outcome.reason);
    }
    return undefined;
  }

  endingEntry(finished: string): GameEnd | undefined {
    const { outcome } = this.game;
    return outcome && this.kind.end.closesRecordAtOutcome ? { finished, outcome } : undefined;
  }
}

export function shotEntryJson<H>(entry: Entry, { sides, end }: ShotRules<H>): object {
  if ('outcome' in entry) return end.write(entry, sides);
  const by = sides[entry.side];
  if ('hint' in entry) return { hint: entry.hint, by };
  if (!entry.tool) {
    const fire = entry.shots.map(({ square }) => squareName(square));
    return { by, fire, answers: entry.shots.map(writeAnswer) };
  }
  // A tool's result is not stored. It is worked out from the fleets, which such a record has.
  const { name, target, to, crossesLand } = entry.tool;
  const stopsAtLand = name === 'torpedo' && !crossesLand ? true : undefined;
  return {
    by,
    tool: name,
    at: target && squareName(target),
    to: to && positionName(to),
    stopsAtLand,
  };
}

type ShotGameLine = v.InferOutput<ReturnType<typeof shotLineSchema>>;
type FireLine = Extract<ShotGameLine, { fire: unknown }>;
type ToolLine = Extract<ShotGameLine, { tool: unknown }>;
type EndLine = Extract<ShotGameLine, { end: unknown }>['end'];

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- `ShotGameLine` is inferred from it
function shotLineSchema(names: BySide<string>) {
  const side = v.pipe(
    v.picklist([names.first, names.second]),
    v.transform((name): Side => (name === names.first ? 'first' : 'second')),
  );
  const move = v.object({
    by: side,
    fire: v.pipe(v.array(squareSchema), v.maxLength(MAX_SHIPS)),
    answers: v.optional(v.array(v.string())),
  });
  const tool = v.object({
    by: side,
    tool: v.picklist(SYSTEM_NAMES),
    at: v.optional(squareSchema),
    to: v.optional(parsedTextSchema('a ship such as A1-A3', parsePosition)),
    stopsAtLand: v.optional(v.boolean()),
  });
  const hint = v.object({ hint: v.picklist(HINT_KINDS), by: v.optional(side, names.first) });
  // A kind's own `EndRules` may read more fields of the last line.
  const ending = v.looseObject({
    finished: timeSchema,
    resigned: v.optional(side),
    forfeited: v.optional(side),
    reason: v.optional(v.string(), ''),
  });
  const end = v.pipe(
    ending,
    v.transform((fields) => ({ end: fields })),
  );
  return v.lazy((line) => {
    if (hasKey(line, 'hint')) return hint;
    if (hasKey(line, 'tool')) return tool;
    return hasKey(line, 'finished') ? end : move;
  });
}

/** Builds a game's entries from its lines, by playing them through the rules. */
export function shotReader<H extends BaseHeader>(
  kind: ShotRules<H>,
  header: H,
): EntryReader<Entry, ShotGameLine> {
  const record: Played<H> = { ...header, entries: [] };
  const play = new ShotPlay(kind, header);
  const { game } = play;
  const waters = bySide((side) => answererFor(game, side, kind.waters(header, side)));

  function entryOf(line: ShotGameLine): Result<Entry> {
    if ('hint' in line) return success({ hint: line.hint, side: line.by });
    if ('end' in line) return kind.end.read(line.end, game, header);
    if (!game.outcome && line.by !== game.turn) {
      return failure(`It is not the ${kind.sides[line.by]}'s turn.`);
    }
    const problem = 'fire' in line ? playShots(line) : playTool(line);
    // The game's own copy of the move also has whatever the move set off, such as a mine.
    return problem ? failure(problem) : success(game.volleys[game.volleys.length - 1]);
  }

  function playTool({ by, tool: name, at, to, stopsAtLand }: ToolLine): string | undefined {
    const crossesLand = name === 'torpedo' && !stopsAtLand ? true : undefined;
    const tool = { name, target: at, to, crossesLand } as const;
    const refusal = game.checkTool(tool);
    if (refusal) return describeRefusal(refusal);
    const findings = waters[opponentOf(by)]?.resolveTool(tool, game.view, game.reachOf(tool));
    return findings ? play.apply({ side: by, tool, ...findings }) : 'A tool needs both fleets.';
  }

  function playShots({ by, fire, answers }: FireLine): string | undefined {
    const refusal = game.checkAim(fire);
    if (refusal) return describeRefusal(refusal);
    const target = waters[opponentOf(by)];
    // Record version 1 stored no answers, but always stored both fleets, which give the answers.
    const isAnswered = answers ? answers.length === fire.length : target !== undefined;
    if (!isAnswered) return 'Each shot needs one answer.';
    const shots: Shot[] = [];
    for (const [at, square] of fire.entries()) {
      const told = answers?.[at];
      const shot = target ? target.answer(square) : parseAnswer(told ?? '', square);
      if (!shot || (told !== undefined && told !== writeAnswer(shot))) {
        return `${quoted(told ?? '')} is not the answer at ${squareName(square)}.`;
      }
      shots.push(shot);
    }
    return play.apply({ side: by, shots });
  }

  return {
    lineSchema: shotLineSchema(kind.sides),
    readLine(line): string | undefined {
      // Older saves may have a hint or a second ending after their end.
      if (('hint' in line || 'end' in line) && endOf(record)) return undefined;
      const entry = entryOf(line);
      if (!entry.ok) return entry.problem;
      record.entries.push(entry.value);
      return undefined;
    },
    finish: () => entriesWithEndingRestored(record, play),
  };
}
