import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import type { Battle } from '../../../domain/battle';
import { Encounter } from '../../../domain/campaign/encounter';
import { Run, type RunEvent, type RunStart, STOP_KINDS } from '../../../domain/campaign/run';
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

const MOST_MAP_LANES = 3;
const indexSchema = wholeNumber(0, 99);
const amountSchema = wholeNumber(1, 999);
const effectsSchema = v.array(effectSchema);

const stopSchema = v.object({
  kind: v.picklist(STOP_KINDS),
  opponent: nameSchema,
  sea: nameSchema,
  rules: rulesSchema,
  effects: effectsSchema,
  skill: v.number(),
  next: v.array(indexSchema),
});
const startSchema: Schema<RunStart> = v.pipe(
  v.object({
    fleet: nameSchema,
    stage: amountSchema,
    hull: amountSchema,
    maxHull: amountSchema,
    ships: shipsSchema,
    refits: effectsSchema,
    hardships: effectsSchema,
    map: v.array(v.pipe(v.array(stopSchema), v.minLength(1), v.maxLength(MOST_MAP_LANES))),
  }),
  v.check((start) => leadsToTheEnd(start), 'Expected a map on which every route leads to the end'),
);
const offerSchema = v.variant('kind', [
  v.object({ kind: v.literal('refit'), refit: effectSchema }),
  v.object({ kind: v.literal('system'), ship: indexSchema, system: systemSchema }),
  v.object({ kind: v.literal('repair'), hull: amountSchema }),
]);

/** The schema of each line outside a battle, listed under a key that only that line has. */
const LINE_SCHEMAS = {
  start: v.object({ start: startSchema }),
  kind: v.variant('kind', [
    v.object({ kind: v.literal('route'), lane: indexSchema }),
    v.object({ kind: v.literal('deal'), offers: v.array(offerSchema), picks: amountSchema }),
    v.object({ kind: v.literal('prize'), offer: v.optional(indexSchema) }),
  ]),
  battle: v.object({ battle: encounterKind.header, lives: v.optional(amountSchema) }),
  chose: v.object({ chose: v.picklist(['route', 'tool']), name: nameSchema }),
  won: v.object({ finished: timeSchema, won: v.boolean() }),
};
type RunLine = v.InferOutput<(typeof LINE_SCHEMAS)[keyof typeof LINE_SCHEMAS]> | { move: unknown };

/**
 * A `move` is any entry of the latest battle. Only version 3 wrote `chose` and `lives`, and such
 * entries come before the `start`.
 */
export type RunEntry =
  | { readonly start: RunStart }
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

function leadsToTheEnd({ stage, map }: RunStart): boolean {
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
  private readonly version3Counts: { lives: number; wins: number } = { lives: 1, wins: 0 };

  constructor(private readonly header: RunHeader) {}

  get isInBattle(): boolean {
    return this.battle !== undefined;
  }

  get result(): 'won' | 'lost' | undefined {
    const { run, version3Counts } = this;
    if (run) return run.phase === 'won' || run.phase === 'lost' ? run.phase : undefined;
    if (version3Counts.lives === 0) return 'lost';
    return version3Counts.wins === this.header.battles ? 'won' : undefined;
  }

  apply(entry: RunEntry): string | undefined {
    if ('move' in entry) return this.applyBattleEntry(entry.move);
    if (this.battle) return 'The battle before it is not over.';
    if ('won' in entry) {
      const claimed = entry.won ? 'won' : 'lost';
      return claimed === this.result ? undefined : `The run is not ${claimed}.`;
    }
    if (this.result) return 'The run is over.';
    if ('battle' in entry) return this.startBattle(entry.battle, entry.lives);
    if ('kind' in entry) {
      const problem = this.run ? this.run.checkEvent(entry) : 'The run has no map yet.';
      if (!problem) this.run = this.run?.afterEvent(entry);
      return problem;
    }
    if (this.run) return 'The run has its map already.';
    if ('start' in entry) this.run = new Run(this.header.seed, this.header.tier, entry.start);
    return undefined;
  }

  endingEntry(finished: string): RunEntry | undefined {
    return this.result && { finished, won: this.result === 'won' };
  }

  private startBattle(battle: EncounterHeader, lives: number | undefined): string | undefined {
    const isDue = this.run ? isNextBattleOfRun(this.run, battle) : lives && !battle.setup;
    if (!isDue) return 'That is not the battle that the run has come to.';
    if (lives) this.version3Counts.lives = lives;
    this.battle = new ShotPlay(encounterKind, battle);
    return undefined;
  }

  private applyBattleEntry(move: Entry): string | undefined {
    if (!this.battle) return 'No battle is being fought.';
    const problem = this.battle.apply(move);
    if (problem || !('outcome' in move)) return problem;
    const { game } = this.battle;
    const won = move.outcome.winner === 'first';
    if (game instanceof Encounter) {
      this.run = this.run?.afterEvent({ kind: 'battle', won, hull: game.hull });
    } else if (won) this.version3Counts.wins++;
    else this.version3Counts.lives--;
    this.battle = undefined;
    return undefined;
  }
}

function isNextBattleOfRun(run: Run, { rules, setup, fleets }: EncounterHeader): boolean {
  return (
    run.phase === 'battle' &&
    !!fleets.first &&
    !!fleets.second &&
    rules.key === run.leg.stop.rules.key &&
    isDeepStrictEqual(setup, { ...run.battleSetup, energy: setup?.energy })
  );
}

/** Reads a campaign record's lines and checks them. Each battle has a reader of its own. */
export class RunReader implements EntryReader<RunEntry> {
  readonly lineSchema: Schema<unknown> = v.lazy((line) => {
    const shape = Object.entries(LINE_SCHEMAS).find(([key]) => hasKey(line, key));
    if (shape) return shape[1];
    const move = this.battleReader?.lineSchema ?? v.never('Expected a choice, a battle or the end');
    return v.pipe(
      move,
      v.transform((json) => ({ move: json })),
    );
  });
  private readonly entries: RunEntry[] = [];
  private readonly runPlay: RunPlay;
  private battleReader: EntryReader<Entry> | undefined;

  constructor(header: RunHeader) {
    this.runPlay = new RunPlay(header);
  }

  readLine(line: RunLine): string | undefined {
    if ('move' in line) return this.battleReader?.readLine(line.move);
    this.finishReadingBattle();
    if (!('battle' in line)) return this.addAndApply(line);
    if (!line.battle.ok) return capitalised(line.battle.problem);
    this.battleReader = encounterKind.entryReader(line.battle.value);
    return this.addAndApply({ ...line, battle: line.battle.value });
  }

  finish(): RunEntry[] {
    this.finishReadingBattle();
    return this.entries;
  }

  private addAndApply(entry: RunEntry): string | undefined {
    this.entries.push(entry);
    return this.runPlay.apply(entry);
  }

  private finishReadingBattle(): void {
    for (const move of this.battleReader?.finish() ?? []) this.addAndApply({ move });
    this.battleReader = undefined;
  }
}
