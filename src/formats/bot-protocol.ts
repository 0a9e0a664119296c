import type { BoardSize } from '../domain/board-size';
import { PlacementValidator, type Fleet } from '../domain/placement/placement-validator';
import { failure, readEach, success, type Result } from '../domain/result';
import { MAX_SHIPS, Rules } from '../domain/rules';
import type { Position } from '../domain/ship';
import type { Shot } from '../domain/shot';
import type { Square } from '../domain/square';
import type { TargetView } from '../domain/target-view';
import { TURN_NAMES } from '../domain/turn-rule';
import { LONGEST_NAME, parsePlayerName } from './player-names';
import { describeViolation } from './game-text';
import { parseShipLengths, parseSize, sizeText } from './rules-text';
import { parsePosition, positionName, readShipEnds, readSquare, squareName } from './square-text';
import { printable, quoted } from './words';

export const BOT_GREETING = 'battleship 1';
export const DEFAULT_BOT_NAME = 'Bot';
/** The longest line a bot may send: four times the text needed to place the largest fleet. */
export const LONGEST_BOT_LINE = 4000;
const LONGEST_EXCERPT = 120;
const LONGEST_FAULT_TEXT = 400;

const SQUARE_PATTERN = /^[A-Z]{1,2}\d{1,6}$/i;

export function wordsOf(line: string): string[] {
  return line.split(/\s+/).filter(Boolean);
}

/** A bot's line, made safe to show and shortened for a message. */
export function excerpt(line: string): string {
  return shortenWithEllipsis(printable(line), LONGEST_EXCERPT);
}

/** Why a bot failed, then as many of the last lines of its stderr as fit the length limit. */
export function botFaultText(reason: string, stderrLines: readonly string[]): string {
  if (stderrLines.length === 0) return shortenWithEllipsis(reason, LONGEST_FAULT_TEXT);
  const text = `${reason} Its stderr ended: ${stderrLines.map(excerpt).join(' | ')}`;
  return text.length > LONGEST_FAULT_TEXT ? botFaultText(reason, stderrLines.slice(1)) : text;
}

function shortenWithEllipsis(text: string, most: number): string {
  return text.length > most ? `${cutToLength(text, most - 3)}...` : text;
}

/** Cuts text to a length, but never in the middle of a character. */
function cutToLength(text: string, most: number): string {
  return text.slice(0, most).replace(/\p{Cs}$/u, '');
}

export function writeGameLine({ size, touching, turns, lengths }: Rules, seed: string): string {
  return `game ${sizeText(size)} ${touching ? 'touch' : 'no-touch'} ${turns} ${lengths.join()} ${seed}`;
}

/** Reads the words after `game`. */
export function readGameLine(words: readonly string[]): Result<{ rules: Rules; seed: string }> {
  const [sizeWord = '', touch, turnsWord, lengthsWord = '', seed] = words;
  const size = parseSize(sizeWord);
  const lengths = parseShipLengths(lengthsWord);
  const turns = TURN_NAMES.find((name) => name === turnsWord);
  if (!turns || !seed || !['touch', 'no-touch'].includes(touch)) {
    return failure(`A game is given as in "${writeGameLine(new Rules(), 'SEED')}".`);
  }
  if (!size.ok) return size;
  if (!lengths.ok) return lengths;
  const changes = { size: size.value, lengths: lengths.value, touching: touch === 'touch', turns };
  return success({ rules: new Rules('classic', changes), seed });
}

export function resultLine({ square, hit, sunk }: Shot): string {
  if (sunk) return `result ${squareName(square)} sunk ${positionName(sunk.squares)}`;
  return `result ${squareName(square)} ${hit ? 'hit' : 'miss'}`;
}

/** Reads the words after `result`. */
export function readResult(words: readonly string[], { size, afloat }: TargetView): Result<Shot> {
  const [name = '', answer, ends = ''] = words;
  const square = readSquareWord(name, size);
  if (!square.ok) return square;
  const shot = { square: square.value, hit: answer !== 'miss' };
  if (answer === 'miss' || answer === 'hit') return success(shot);
  const squares = answer === 'sunk' && parsePosition(ends);
  if (!squares) return failure('A result is "miss", "hit" or, as in "sunk B5-B7", a ship.');
  const ship = afloat.find(({ length }) => length === squares.length);
  return ship
    ? success({ ...shot, sunk: { ...ship, squares } })
    : failure('No such ship is afloat.');
}

/** The name in `ready NAME`, cut to what a screen can show. */
export function readReady(line: string): Result<string> {
  const [word, ...rest] = wordsOf(line);
  if (word !== 'ready') return failure('The first answer must be "ready NAME".');
  const name = parsePlayerName(cutToLength(printable(rest.join(' ')), LONGEST_NAME));
  return name.ok ? name : success(DEFAULT_BOT_NAME);
}

export function readAimLine(line: string, size: BoardSize): Result<Square[]> {
  return readEach(wordsOf(line), (word) => readSquareWord(word, size));
}

export function readFleetLine(line: string, rules: Rules): Result<Fleet> {
  const words = wordsOf(line);
  if (words.length > MAX_SHIPS) return failure(`A fleet has at most ${MAX_SHIPS} ships.`);
  const layout = readEach(words, (word) => readShipWord(word, rules.size));
  if (!layout.ok) return layout;
  const fleet = new PlacementValidator(rules).validate(layout.value);
  return fleet.ok ? fleet : failure(describeViolation(fleet.problem[0]));
}

function readSquareWord(word: string, size: BoardSize): Result<Square> {
  return SQUARE_PATTERN.test(word)
    ? readSquare(word, size)
    : failure(`${quoted(word)} is not a square such as B5.`);
}

function readShipWord(word: string, size: BoardSize): Result<Position> {
  const ends = SQUARE_PATTERN.test(word) ? `${word}-${word}` : word;
  return readShipEnds(ends, size) ?? failure(`${quoted(word)} is not a ship such as A1-A5.`);
}
