import { Placer } from '../cpu/placer';
import { drawSeed, streamFor } from '../cpu/seeds';
import { LayoutDealer } from '../domain/placement/layout-dealer';
import type { Fleet } from '../domain/placement/placement-validator';
import type { Random } from '../domain/random';
import { failure, type Result } from '../domain/result';
import type { Rules } from '../domain/rules';
import { readBoard } from '../formats/board/board-file';
import {
  describeFleetRefusal,
  type FleetConstraints,
  type FleetFromFile,
  fleetOnBoard,
  type FleetRefusal,
  type ParsedBoard,
} from '../formats/board/board-fleet';
import { describeWhyNoLayout } from '../formats/rules-text';
import type { UserFiles } from './ports';

/** Why the fleet cannot be laid out under these rules, or undefined if it can. */
export function fleetFitProblem(rules: Rules): string | undefined {
  const obstacle = LayoutDealer.obstacleTo(rules);
  return obstacle && describeWhyNoLayout(obstacle, rules);
}

/** The random number generator for placing the player's ships at random. */
export function playerFleetRandom({ seed }: { readonly seed: string }): Random {
  return streamFor(seed, 'player fleet');
}

export function randomFleet(rules: Rules, random: Random): Fleet {
  return new Placer().place(rules, random);
}

export function rematchSeed(seed: string): string {
  return drawSeed(streamFor(seed, 'rematch'));
}

/** Constraints under which a fleet file can change neither the board nor the ships. */
export function fixedTerms(rules: Rules): FleetConstraints {
  return { rules, sizeFixed: true, shipsFixed: true };
}

/** Constraints under which a fleet file may change only the settings that the player did not choose. */
export function fixChosenSettings(rules: Rules): FleetConstraints {
  return { rules, sizeFixed: rules.changed.size, shipsFixed: rules.changed.ships };
}

export function now(): string {
  return new Date().toISOString();
}

/** The fleet on a board, provided that the CPU can place the same ships. */
export function playableFleet(
  reading: ParsedBoard,
  terms: FleetConstraints,
): Result<FleetFromFile, FleetRefusal> {
  const loaded = fleetOnBoard(reading, terms);
  if (!loaded.ok || !fleetFitProblem(loaded.value.fleet.rules)) return loaded;
  return failure({
    causes: ['Its ships are packed so tightly that the search for a layout for the CPU gave up.'],
    cure: 'Take some away, or play it with "hunt".',
  });
}

export function loadFleetFile(
  path: string,
  terms: FleetConstraints,
  files: UserFiles,
): Result<FleetFromFile> {
  return files.read(path, (chunks) => {
    const reading = readBoard(chunks);
    if (!reading.ok) return reading;
    const loaded = playableFleet(reading.value, terms);
    return loaded.ok ? loaded : failure(describeFleetRefusal(loaded.problem));
  });
}
