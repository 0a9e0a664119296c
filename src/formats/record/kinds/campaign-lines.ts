import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import type { Battle } from '../../../domain/battle';
import { Encounter } from '../../../domain/campaign/encounter';
import { Run, type RunEvent, type Start, STOP_KINDS } from '../../../domain/campaign/run';
import { nameSchema, rulesJson, rulesSchema, wholeNumber } from '../../schemas';
import { capitalised } from '../../words';
import {
  effectSchema,
  type EncounterHeader,
  encounterKind,
  shipsSchema,
  systemSchema,
} from './encounter';
import {
  type EntryReader,
  hasKey,
  type Playable,
  type Schema,
  sortedByKey,
  timeSchema,
} from '../record-kind';
import { ShotPlay } from '../shot-lines';
import type { Entry } from '../shots';

const LANES = 3;
const index = wholeNumber(0, 99);
const amount = wholeNumber(1, 999);
const effects = v.array(effectSchema);

const stopSchema = v.object({
  kind: v.picklist(STOP_KINDS),
  opponent: nameSchema,
  sea: nameSchema,
  rules: rulesSchema,
  effects,
  skill: v.number(),
  next: v.array(index),
});
const startSchema: Schema<Start> = v.pipe(
  v.object({
    fleet: nameSchema,
    stage: amount,
    hull: amount,
    maxHull: amount,
    ships: shipsSchema,
    refits: effects,
    hardships: effects,
    map: v.array(v.pipe(v.array(stopSchema), v.minLength(1), v.maxLength(LANES))),
  }),
  v.check((start) => leadsToTheEnd(start), 'Expected a map on which every route leads to the end'),
);
const offerSchema = v.variant('kind', [
  v.object({ kind: v.literal('refit'), refit: effectSchema }),
  v.object({ kind: v.literal('system'), ship: index, system: systemSchema }),
  v.object({ kind: v.literal('repair'), hull: amount }),
]);

/** The schema of each line outside a battle, listed under a key that only that line has. */
const LINES = {
  start: v.object({ start: startSchema }),
  kind: v.variant('kind', [
    v.object({ kind: v.literal('route'), lane: index }),
    v.object({ kind: v.literal('deal'), offers: v.array(offerSchema), picks: amount }),
    v.object({ kind: v.literal('prize'), offer: v.optional(index) }),
  ]),
  battle: v.object({ battle: encounterKind.header, lives: v.optional(amount) }),
  chose: v.object({ chose: v.picklist(['route', 'tool']), name: nameSchema }),
  won: v.object({ finished: timeSchema, won: v.boolean() }),
};
type Line = v.InferOutput<(typeof LINES)[keyof typeof LINES]> | { move: unknown };

/**
 * A `move` is any entry of the latest battle. Only version 3 wrote `chose` and `lives`, and such
 * entries come before the `start`.
 */
export type RunEntry =
  | { readonly start: Start }
  | Exclude<RunEvent, { kind: 'battle' }>
  | { readonly battle: EncounterHeader; readonly lives?: number }
  | { readonly move: Entry }
  | { readonly chose: 'route' | 'tool'; readonly name: string }
  | { readonly finished: string; readonly won: boolean };

interface RunHeader {
  readonly seed: string;
  readonly tier: number;
  readonly battles: number;
}

function leadsToTheEnd({ stage, map }: Start): boolean {
  const leadsOn = (column: number): boolean =>
    map[column].every(({ next }) => next.length > 0 && next.every((lane) => map[column + 1][lane]));
  return stage <= map.length && map.slice(0, -1).every((_, column) => leadsOn(column));
}

export function runEntryJson(entry: RunEntry): object {
  if ('move' in entry) return encounterKind.entryJson(entry.move);
  if ('battle' in entry) {
    return { battle: sortedByKey(encounterKind.headerJson(entry.battle)), lives: entry.lives };
  }
  if (!('start' in entry)) return entry;
  const map = entry.start.map.map((stops) =>
    stops.map((stop) => ({ ...stop, rules: rulesJson(stop.rules) })),
  );
  return { start: { ...entry.start, map } };
}

/** Applies a campaign record's entries to a `Run`, for saving, resuming and checking a record. */
export class RunPlay implements Playable<RunEntry> {
  /** Undefined until the `start` entry is applied. */
  run: Run | undefined;
  private battle: ShotPlay<EncounterHeader, Battle> | undefined;
  /** Record version 3 ended a run when no lives were left, or when every battle was won. */
  private readonly old: { lives: number; wins: number } = { lives: 1, wins: 0 };

  constructor(private readonly header: RunHeader) {}

  get isInBattle(): boolean {
    return this.battle !== undefined;
  }

  get result(): 'won' | 'lost' | undefined {
    const { run, old } = this;
    if (run) return run.phase === 'won' || run.phase === 'lost' ? run.phase : undefined;
    if (old.lives === 0) return 'lost';
    return old.wins === this.header.battles ? 'won' : undefined;
  }

  apply(entry: RunEntry): string | undefined {
    if ('move' in entry) return this.move(entry.move);
    if (this.battle) return 'The battle before it is not over.';
    if ('won' in entry) {
      const claimed = entry.won ? 'won' : 'lost';
      return claimed === this.result ? undefined : `The run is not ${claimed}.`;
    }
    if (this.result) return 'The run is over.';
    if ('battle' in entry) return this.open(entry.battle, entry.lives);
    if ('kind' in entry) {
      const problem = this.run ? this.run.check(entry) : 'The run has no map yet.';
      if (!problem) this.run = this.run?.after(entry);
      return problem;
    }
    if (this.run) return 'The run has its map already.';
    if ('start' in entry) this.run = new Run(this.header.seed, this.header.tier, entry.start);
    return undefined;
  }

  ending(finished: string): RunEntry | undefined {
    return this.result && { finished, won: this.result === 'won' };
  }

  private open(battle: EncounterHeader, lives: number | undefined): string | undefined {
    const isDue = this.run ? isDueIn(this.run, battle) : lives && !battle.setup;
    if (!isDue) return 'That is not the battle that the run has come to.';
    if (lives) this.old.lives = lives;
    this.battle = new ShotPlay(encounterKind, battle);
    return undefined;
  }

  private move(move: Entry): string | undefined {
    if (!this.battle) return 'No battle is being fought.';
    const problem = this.battle.apply(move);
    if (problem || !('outcome' in move)) return problem;
    const { game } = this.battle;
    const won = move.outcome.winner === 'first';
    if (game instanceof Encounter) {
      this.run = this.run?.after({ kind: 'battle', won, hull: game.hull });
    } else if (won) this.old.wins++;
    else this.old.lives--;
    this.battle = undefined;
    return undefined;
  }
}

function isDueIn(run: Run, { rules, setup, fleets }: EncounterHeader): boolean {
  return (
    run.phase === 'battle' &&
    !!fleets.first &&
    !!fleets.second &&
    rules.key === run.leg.stop.rules.key &&
    isDeepStrictEqual(setup, { ...run.setup, energy: setup?.energy })
  );
}

/** Reads a campaign record's lines and checks them. Each battle has a reader of its own. */
export class RunReader implements EntryReader<RunEntry> {
  readonly schema: Schema<unknown> = v.lazy((line) => {
    const shape = Object.entries(LINES).find(([key]) => hasKey(line, key));
    if (shape) return shape[1];
    const move = this.battle?.schema ?? v.never('Expected a choice, a battle or the end');
    return v.pipe(
      move,
      v.transform((json) => ({ move: json })),
    );
  });
  private readonly entries: RunEntry[] = [];
  private readonly play: RunPlay;
  private battle: EntryReader<Entry> | undefined;

  constructor(header: RunHeader) {
    this.play = new RunPlay(header);
  }

  take(line: Line): string | undefined {
    if ('move' in line) return this.battle?.take(line.move);
    this.closeBattle();
    if (!('battle' in line)) return this.add(line);
    if (!line.battle.ok) return capitalised(line.battle.problem);
    this.battle = encounterKind.entryReader(line.battle.value);
    return this.add({ ...line, battle: line.battle.value });
  }

  finish(): RunEntry[] {
    this.closeBattle();
    return this.entries;
  }

  private add(entry: RunEntry): string | undefined {
    this.entries.push(entry);
    return this.play.apply(entry);
  }

  private closeBattle(): void {
    for (const move of this.battle?.finish() ?? []) this.add({ move });
    this.battle = undefined;
  }
}
