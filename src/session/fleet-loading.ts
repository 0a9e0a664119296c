import { failure, type Result } from '../domain/result';
import { readBoard } from '../formats/board/board-file';
import {
  describeFleetRefusal,
  fleetOnBoard,
  type FleetRefusal,
  type FleetTerms,
  type LoadedFleet,
} from '../formats/board/board-fleet';
import type { Reading } from '../formats/board/reading';
import { roomProblem } from './new-game';
import type { Files } from './ports';

/** The fleet on a board, provided that the CPU can place the same ships. */
export function playableFleet(
  reading: Reading,
  terms: FleetTerms,
): Result<LoadedFleet, FleetRefusal> {
  const loaded = fleetOnBoard(reading, terms);
  if (!loaded.ok || !roomProblem(loaded.value.fleet.rules)) return loaded;
  return failure({
    causes: ['Its ships are packed so tightly that the search for a layout for the CPU gave up.'],
    cure: 'Take some away, or play it with "hunt".',
  });
}

export function loadFleet(path: string, terms: FleetTerms, files: Files): Result<LoadedFleet> {
  return files.read(path, (chunks) => {
    const reading = readBoard(chunks);
    if (!reading.ok) return reading;
    const loaded = playableFleet(reading.value, terms);
    return loaded.ok ? loaded : failure(describeFleetRefusal(loaded.problem));
  });
}
