import { basename } from 'node:path';
import { type Work } from '../analysis/work';
import { cpuFleet, GAMES_REMEMBERED } from '../cpu/levels';
import { Placer } from '../cpu/placer';
import { seedFrom, streamFor } from '../cpu/seeds';
import type { LevelName } from '../domain/level';
import { boardOf, type Board } from '../domain/ocean';
import { LayoutDealer } from '../domain/placement/layout-dealer';
import type { Fleet } from '../domain/placement/placement-validator';
import type { Random } from '../domain/random';
import { huntRules, type Rules } from '../domain/rules';
import type { FleetTerms } from '../formats/board/board-fleet';
import {
  scoreAfter,
  shotsOf,
  type BattleHeader,
  type FinishedRecord,
  type GameRecord,
  type Header,
  type HuntHeader,
  type Score,
  type TwoSidedHeader,
} from '../formats/record/game-record';
import { describeNoLayout } from '../formats/rules-text';
import type { GameStore } from './ports';
import type { Warnings } from './warnings';
import { Session } from './session';

/** All that is settled about a battle before the player's ships are placed. */
export interface BattlePlan extends FleetTerms {
  readonly level: LevelName;
  readonly learn: boolean;
  readonly seed: string;
  readonly score?: Score;
}

export interface HuntOcean {
  readonly board: Board;
  readonly source: string;
}

/** Why no game can be played under these rules, if none can. */
export function roomProblem(rules: Rules): string | undefined {
  const obstacle = LayoutDealer.obstacleTo(rules);
  return obstacle && describeNoLayout(obstacle, rules);
}

/** The stream from which the player's ships are placed at random. */
export function dealingStream({ seed }: { readonly seed: string }): Random {
  return streamFor(seed, 'player fleet');
}

export function randomFleet(rules: Rules, random: Random): Fleet {
  return new Placer().place(rules, random);
}

export function nextSeed(seed: string): string {
  return seedFrom(streamFor(seed, 'rematch'));
}

/** Terms that no fleet file can change. */
export function fixedTerms(rules: Rules): FleetTerms {
  return { rules, sizeFixed: true, shipsFixed: true };
}

/** What any rematch takes from the game before it. */
export function nextGame(
  record: FinishedRecord<TwoSidedHeader & { readonly seed: string }>,
): FleetTerms & { readonly seed: string; readonly score: Score } {
  return { ...fixedTerms(record.rules), seed: nextSeed(record.seed), score: scoreAfter(record) };
}

export function rematchOf(record: FinishedRecord<BattleHeader>): BattlePlan {
  return { ...nextGame(record), level: record.level, learn: record.learned !== undefined };
}

export function startSession<H extends Header>(header: H, games: GameStore): Session<H> {
  return new Session<H>({ ...header, entries: [] }, games.newJournal());
}

export function now(): string {
  return new Date().toISOString();
}

/** The battle is fought under the fleet's rules, which a fleet file may have changed. */
export function* battleStart(
  { level, learn, seed, score }: BattlePlan,
  first: Fleet,
  games: GameStore,
  warnings: Warnings,
): Work<Session<TwoSidedHeader>> {
  const { rules } = first;
  const past = learn ? yield* pastBattles(rules, games, warnings) : [];
  const openings = past.map((record) => shotsOf(record, 'first').map(({ square }) => square));
  const second = cpuFleet(level, rules, seed, openings);
  const layouts = past.flatMap(({ fleets }) => (fleets.first ? [fleets.first.layout] : []));
  const [fleets, learned] = [{ first, second }, learn ? layouts : undefined];
  return startSession<TwoSidedHeader>(
    { kind: 'battle', started: now(), seed, rules, level, fleets, learned, score },
    games,
  );
}

/** With no `ocean`, the classic fleet is hidden at random. */
export function startHunt(
  seed: string,
  games: GameStore,
  ocean?: HuntOcean,
  sonar: boolean = false,
): Session<HuntHeader> {
  const rules = huntRules();
  const board =
    ocean?.board ?? boardOf(rules.size, randomFleet(rules, streamFor(seed, 'ocean')).layout);
  // A record may be sent to others, so it names the file but not its folders.
  const source = ocean && basename(ocean.source);
  return startSession<HuntHeader>(
    { kind: 'hunt', started: now(), seed, board, source, sonar: sonar || undefined },
    games,
  );
}

function* pastBattles(
  rules: Rules,
  games: GameStore,
  warnings: Warnings,
): Work<GameRecord<BattleHeader>[]> {
  const history = yield* games.finished();
  if (!history.ok) {
    warnings?.report('history', `${history.problem} The Admiral has nothing to learn from.`);
    return [];
  }
  const latest = history.value.games
    .filter(({ opponent }) => opponent?.rulesKey === rules.key)
    .slice(-GAMES_REMEMBERED);
  const records: GameRecord<BattleHeader>[] = [];
  for (const [done, { file }] of latest.entries()) {
    yield { doing: 'The Admiral studies your games', done, total: latest.length };
    const stored = games.open(file);
    if (stored.ok && stored.value.record.kind === 'battle') records.push(stored.value.record);
  }
  return records;
}
