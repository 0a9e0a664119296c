import { FleetSearch } from '../../cpu/fleet-search';
import type { BoardSize } from '../../domain/board-size';
import { contradictionIn } from '../../domain/contradiction';
import type { Game } from '../../domain/game';
import { failure, type Result, success } from '../../domain/result';
import { longestFirst, type Position, positionFrom } from '../../domain/ship';
import type { Shot } from '../../domain/shot';
import { DOWN, LEFT, RIGHT, type Square, step, UP } from '../../domain/square';
import { runLength, type TargetView, Tracker } from '../../domain/target-view';
import { describeRefusal, shipCounts } from '../../formats/game-text';
import { positionName, readShipEnds, readSquare, squareName } from '../../formats/square-text';
import { counted, joinWithAnd, quoted } from '../../formats/words';

export type ReportedAnswer = 'miss' | 'hit' | 'sunk';

/** The result of one shot, as reported by the player of a game outside this program. */
export interface Report {
  readonly square: Square;
  readonly answer: ReportedAnswer;
  /** Where a sunk ship lay, if the player says. */
  readonly position?: Position;
}

export const REPORT_EXAMPLES = 'B5 miss, B5 hit, B5 sunk or B5 sunk B5-B7';

const REPORT_PATTERN = /^(.*?)(miss|hit|sunk)\b(.*)$/is;
const SEARCH_WORK_LIMIT = 2_500_000;
const MOST_SHIPS_NAMED = 4;

/** Parses a report such as `B5 hit`. If the text names no square, `implied` is used. */
export function parseShotReport(text: string, size: BoardSize, implied?: Square): Result<Report> {
  const match = REPORT_PATTERN.exec(text);
  if (!match) return failure(`${quoted(text.trim())} is not a report. Type ${REPORT_EXAMPLES}.`);
  const name = match[1].trim().replace(/[:,]$/, '');
  const answer = match[2].toLowerCase() as ReportedAnswer;
  const ends = match[3].trim();
  const square = name ? readSquare(name, size) : implied && success(implied);
  if (!square) return failure(`Name the square, as in B5 ${answer}.`);
  if (!square.ok) return square;
  if (!ends) return success({ square: square.value, answer });
  if (answer !== 'sunk') return failure(`Nothing may follow "${answer}". Type ${REPORT_EXAMPLES}.`);
  const position = parseShipPosition(ends, size);
  if (!position.ok) return position;
  return success({ square: square.value, answer, position: position.value });
}

/** Reads a ship's position from its two ends, or from its only square. */
function parseShipPosition(text: string, size: BoardSize): Result<Position> {
  const square = readSquare(text, size);
  if (square.ok) return success([square.value]);
  return readShipEnds(text, size) ?? failure(`${quoted(text)} is not a ship's ends, as in B5-B7.`);
}

/**
 * Each shot that a report can stand for, or the reason why it cannot be true. There are several
 * only where touching ships leave a doubt as to which one sank.
 */
export function interpretReport(report: Report, game: Game): Result<Shot[]> {
  const refusal = game.checkAim([report.square]);
  if (refusal) return failure(describeRefusal(refusal));
  const known = Tracker.afterShots(game.view, game.view.shots);
  const shots = shotsMatchingReport(report, known);
  if (shots.ok || report.answer === 'miss') return shots;
  // The likeliest slip is to report a hit as a sinking, or a sinking as a hit.
  const answer = report.answer === 'hit' ? 'sunk' : 'hit';
  const isMistaken = shotsMatchingReport({ square: report.square, answer }, known).ok;
  return isMistaken ? failure(`${shots.problem} Was it "${answer}"?`) : shots;
}

function shotsMatchingReport({ square, answer, position }: Report, known: Tracker): Result<Shot[]> {
  if (answer !== 'sunk') {
    const shot = checkShotIsPossible({ square, hit: answer === 'hit' }, known);
    return shot.ok ? success([shot.value]) : shot;
  }
  const positions = position ? [position] : possibleSunkPositions(square, known);
  const sinkings = positions.map((squares) => sinkingShot(square, squares, known));
  const shots = sinkings.flatMap((shot) => (shot.ok ? [shot.value] : []));
  // If no ship could have sunk, report the problem with the longest candidate.
  const [longest] = sinkings;
  return longest.ok || shots.length > 0 ? success(shots) : longest;
}

function sinkingShot(square: Square, squares: Position, known: Tracker): Result<Shot> {
  const ship = known.afloat.find(({ length }) => length === squares.length);
  if (ship) return checkShotIsPossible({ square, hit: true, sunk: { ...ship, squares } }, known);
  const size = counted(squares.length, 'square');
  const reason = `the ship would be ${positionName(squares)}, but no ship of ${size} is afloat`;
  return impossibleAnswerFailure(square, reason);
}

/** Refuses a shot that no fleet could explain. If the search gives up, the shot is accepted. */
function checkShotIsPossible(shot: Shot, before: Tracker): Result<Shot> {
  const contradiction = contradictionIn([shot], before);
  if (contradiction) return failure(describeRefusal(contradiction));
  const after = before.copy();
  after.record(shot);
  if (new FleetSearch(after, SEARCH_WORK_LIMIT).findFleet() !== 'impossible') return success(shot);
  const ships = joinWithAnd(shipCounts(after.afloat), MOST_SHIPS_NAMED);
  const need = after.openHits.length > 0 ? 'fit and cover every hit' : 'fit';
  return impossibleAnswerFailure(shot.square, `what is afloat (${ships}) could not ${need}`);
}

function impossibleAnswerFailure(square: Square, reason: string): Result<never> {
  return failure(`The answer at ${squareName(square)} cannot be true: ${reason}.`);
}

/** Each straight run of this square and hits on unsunk ships, the longest first. */
function possibleSunkPositions(square: Square, view: TargetView): Position[] {
  const lines: Position[] = [[square]];
  for (const [orientation, back, forth] of [
    ['across', LEFT, RIGHT],
    ['down', UP, DOWN],
  ] as const) {
    for (let before = runLength(view, square, back); before >= 0; before--) {
      for (let after = runLength(view, square, forth); after >= 0 && before + after > 0; after--) {
        lines.push(positionFrom(step(square, back, before), orientation, before + 1 + after));
      }
    }
  }
  return lines.sort(longestFirst);
}
