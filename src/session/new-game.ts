import { basename } from 'node:path';
import { GAMES_REMEMBERED, placerFor } from '../cpu/levels';
import { Placer } from '../cpu/placer';
import { seedFrom, streamFor } from '../cpu/seeds';
import type { LevelName } from '../domain/level';
import { boardOf, type Board } from '../domain/ocean';
import { LayoutDealer } from '../domain/placement/layout-dealer';
import type { Fleet } from '../domain/placement/placement-validator';
import type { Random } from '../domain/random';
import { huntRules, type Rules } from '../domain/rules';
import type { FleetTerms } from '../formats/board/board-fleet';
import { openBattle, openHunt, type BattleRecord } from '../formats/record/game-record';
import { describeNoLayout } from '../formats/rules-text';
import type { GameStore } from './ports';
import { BattleSession, HuntSession } from './session';

/** All that is settled about a battle before the player's ships are placed. */
export interface BattlePlan extends FleetTerms {
  readonly level: LevelName;
  readonly learn: boolean;
  readonly seed: string;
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
export function dealingStream({ seed }: BattlePlan): Random {
  return streamFor(seed, 'player fleet');
}

export function randomFleet(plan: BattlePlan): Fleet {
  return new Placer().place(plan.rules, dealingStream(plan));
}

export function nextSeed(seed: string): string {
  return seedFrom(streamFor(seed, 'rematch'));
}

export function rematchOf({ game, level, learned, seed }: BattleRecord): BattlePlan {
  const terms = { rules: game.rules, sizeFixed: true, shipsFixed: true };
  return { ...terms, level, learn: learned !== undefined, seed: nextSeed(seed) };
}

/** The battle is fought under the fleet's rules, which a fleet file may have changed. */
export function startBattle(plan: BattlePlan, player: Fleet, games: GameStore): BattleSession {
  const { level, learn, seed } = plan;
  const past = learn ? pastBattles(player.rules, games) : [];
  const openings = past.map(({ game }) => game.viewOf('player').shots.map((shot) => shot.square));
  const cpu = placerFor(level, openings).place(player.rules, streamFor(seed, 'cpu fleet'));
  const record = openBattle({
    kind: 'battle',
    started: new Date().toISOString(),
    seed,
    level,
    fleets: { player, cpu },
    learned: learn ? past.map(({ fleets }) => fleets.player.layout) : undefined,
  });
  return new BattleSession(record, games.newJournal());
}

/** With no `ocean`, the classic fleet is hidden at random. */
export function startHunt(seed: string, games: GameStore, ocean?: HuntOcean): HuntSession {
  const rules = huntRules();
  const board =
    ocean?.board ?? boardOf(rules.size, new Placer().place(rules, streamFor(seed, 'ocean')).layout);
  const started = new Date().toISOString();
  // A record may be sent to others, so it names the file but not its folders.
  const source = ocean && basename(ocean.source);
  const record = openHunt({ kind: 'hunt', started, seed, board, source });
  return new HuntSession(record, games.newJournal());
}

function pastBattles(rules: Rules, games: GameStore): BattleRecord[] {
  return games
    .finished()
    .games.filter(({ opponent }) => opponent?.rulesKey === rules.key)
    .slice(-GAMES_REMEMBERED)
    .flatMap(({ file }) => {
      const stored = games.open(file);
      return stored.ok && stored.value.record.kind === 'battle' ? stored.value.record : [];
    });
}
