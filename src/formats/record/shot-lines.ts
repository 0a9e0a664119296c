import * as v from 'valibot';
import type { Game, Outcome } from '../../domain/game';
import { failure, readEach, type Result, success } from '../../domain/result';
import { MAX_SHIPS } from '../../domain/rules';
import { type BySide, bySide, opponentOf, type Shot, type Side } from '../../domain/shot';
import type { ToolUse } from '../../domain/tools';
import type { Waters } from '../../domain/waters';
import { parseAnswer, writeAnswer } from '../answer-text';
import { describeRefusal } from '../game-text';
import { squareSchema, toolSchema } from '../schemas';
import { squareName } from '../square-text';
import { quoted } from '../words';
import { type Checker, endOf, type BaseHeader, type Schema, timeSchema } from './record-kind';
import { type Entry, type GameEnd, HINTS, type Played } from './shots';

/** What playing a record's lines through the rules needs of its kind. */
export interface Referee<H, G extends Game = Game> {
  /** What the lines call the sides. */
  readonly sides: BySide<string>;
  /** The game before its first move. */
  newGame(header: H): G;
  /** A side's waters before the first shot, if the header knows what is in them. */
  waters(header: H, side: Side): Waters | undefined;
  /** Of a game that the last shot does not decide, since a fleet must be checked first. */
  readonly fleetCheck?: {
    abandonment(header: H, finished: string): GameEnd;
    winner(record: H & GameEnd): Side | undefined;
    endingLines(record: H & GameEnd, game: Game, sinkingLine: string): string[];
  };
}

export function entryJson(entry: Entry, sides: BySide<string>): object {
  if ('hint' in entry) return { hint: entry.hint, by: sides[entry.side] };
  if ('shots' in entry) {
    const { tool } = entry;
    // What a tool found follows from the fleets, which a record with tools always has.
    if (tool) {
      return { by: sides[entry.side], tool: tool.name, at: tool.target && squareName(tool.target) };
    }
    const fire = entry.shots.map(({ square }) => squareName(square));
    return { by: sides[entry.side], fire, answers: entry.shots.map(writeAnswer) };
  }
  const { finished, outcome, abandoned, unchecked, conceded } = entry;
  if (abandoned) return { finished, abandoned, unchecked };
  const loser = sides[opponentOf(outcome.winner)];
  return outcome.by === 'forfeit'
    ? { finished, forfeited: loser, reason: outcome.reason, unchecked }
    : { finished, resigned: outcome.by === 'resignation' ? loser : undefined, unchecked, conceded };
}

type EntryJson = v.InferOutput<ReturnType<typeof entrySchema>>;
type MoveJson = Extract<EntryJson, { fire: unknown }>;
type EndJson = Extract<EntryJson, { finished: unknown }>;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- `EntryJson` is it
function entrySchema(names: BySide<string>) {
  const side = v.pipe(
    v.picklist([names.first, names.second]),
    v.transform((name): Side => (name === names.first ? 'first' : 'second')),
  );
  const move = v.object({
    by: side,
    fire: v.pipe(v.array(squareSchema), v.maxLength(MAX_SHIPS)),
    answers: v.optional(v.array(v.string())),
  });
  const tool = v.object({ by: side, tool: toolSchema, at: v.optional(squareSchema) });
  const hint = v.object({ hint: v.picklist(HINTS), by: v.optional(side, names.first) });
  const ending = v.object({
    finished: timeSchema,
    unchecked: v.optional(v.string()),
    conceded: v.optional(v.boolean()),
    abandoned: v.optional(v.boolean()),
    resigned: v.optional(side),
    forfeited: v.optional(side),
    reason: v.optional(v.string(), ''),
  });
  return v.lazy((value) => {
    const has = (key: string): boolean => typeof value === 'object' && !!value && key in value;
    if (has('hint')) return hint;
    if (has('tool')) return tool;
    return has('finished') ? ending : move;
  });
}

/** Builds a game's entries from its lines, by playing them through the rules. */
export class ShotChecker<H extends BaseHeader> implements Checker<Entry, EntryJson> {
  readonly schema: Schema<EntryJson>;
  private readonly record: Played<H>;
  private readonly game: Game;
  private readonly waters: BySide<Waters | undefined>;

  constructor(
    private readonly referee: Referee<H>,
    header: H,
  ) {
    this.schema = entrySchema(referee.sides);
    this.record = { ...header, entries: [] };
    this.game = referee.newGame(header);
    this.waters = bySide((side) => referee.waters(header, side));
  }

  take(entry: EntryJson): string | undefined {
    if (('fire' in entry || 'tool' in entry) && !this.game.outcome && entry.by !== this.game.turn) {
      return `It is not the ${this.referee.sides[entry.by]}'s turn.`;
    }
    if ('fire' in entry) return this.move(entry);
    if ('tool' in entry) return this.useTool({ name: entry.tool, target: entry.at });
    if (endOf(this.record)) return undefined;
    if ('finished' in entry) return entry.abandoned ? this.abandon(entry) : this.end(entry);
    this.record.entries.push({ hint: entry.hint, side: entry.by });
    return undefined;
  }

  /** A game whose last line was lost is over all the same, unless a fleet is yet to be checked. */
  finish(): Entry[] {
    const { record } = this;
    const { outcome } = this.game;
    if (outcome && !endOf(record) && !this.referee.fleetCheck) {
      record.entries.push({ finished: record.started, outcome });
    }
    return record.entries;
  }

  private move(move: MoveJson): string | undefined {
    const { game, record } = this;
    const refusal = game.checkAim(move.fire);
    if (refusal) return describeRefusal(refusal);
    const shots = this.answered(move);
    if (!shots.ok) return shots.problem;
    const volley = game.play(shots.value);
    if (!volley.ok) return describeRefusal(volley.problem);
    record.entries.push(volley.value);
    return undefined;
  }

  private useTool(tool: ToolUse): string | undefined {
    const { game } = this;
    const refusal = game.checkTool(tool);
    if (refusal) return describeRefusal(refusal);
    const findings = this.waters[opponentOf(game.turn)]?.resolveTool(tool, game.view);
    const volley = findings && game.useTool(tool, findings);
    if (!volley?.ok) return 'A tool needs both fleets.';
    this.record.entries.push(volley.value);
    return undefined;
  }

  /** Version 1 wrote no answers. It always knew both fleets, which give them. */
  private answered({ by, fire, answers }: MoveJson): Result<Shot[]> {
    const waters = this.waters[opponentOf(by)];
    if ((answers ?? (waters && fire))?.length !== fire.length) {
      return failure('Each shot needs one answer.');
    }
    return readEach(fire, (square, at) => {
      const told = answers?.[at];
      const shot = waters ? waters.answer(square) : parseAnswer(told ?? '', square);
      if (!shot || (told !== undefined && told !== writeAnswer(shot))) {
        return failure(`${quoted(told ?? '')} is not the answer at ${squareName(square)}.`);
      }
      return success(shot);
    });
  }

  private abandon({ finished }: EndJson): string | undefined {
    const { fleetCheck } = this.referee;
    if (!fleetCheck) return 'Only a network game can be abandoned.';
    this.record.entries.push(fleetCheck.abandonment(this.record, finished));
    return undefined;
  }

  private end(entry: EndJson): string | undefined {
    const { finished, resigned, forfeited, reason, unchecked, conceded } = entry;
    const { game } = this;
    const refusal = resigned ? game.resign(resigned) : forfeited && game.forfeit(forfeited, reason);
    // A friend's fleet is checked after the last shot, and a lie overturns the result.
    const isOverturned = forfeited && this.referee.fleetCheck;
    if (refusal && !isOverturned) return describeRefusal(refusal);
    const outcome: Outcome | undefined = isOverturned
      ? { winner: opponentOf(forfeited), by: 'forfeit', reason }
      : game.outcome;
    if (!outcome) return 'The game is not over.';
    this.record.entries.push({ finished, outcome, unchecked, conceded });
    return undefined;
  }
}
