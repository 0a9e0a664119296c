import { PlacementValidator, type Fleet } from '../../domain/placement/placement-validator';
import { failure, success, type Result } from '../../domain/result';
import type { Layout } from '../../domain/ship';
import { SIDES, type BySide, type Side } from '../../domain/shot';
import { withoutPadding } from '../binary';
import { readAtMost } from '../bytes';
import { describeViolation } from '../game-text';
import { checked, parseJson } from '../schemas';
import { textLines } from '../text-lines';
import { RECORD_VERSION, type GameRecord, type Header } from './game-record';
import { RecordChecker } from './record-checker';
import { entrySchemaFor, headerSchema, stampSchema } from './record-schema';
import { Sealer } from './seal';

/** The longest possible game, on 99×99 with both hints at every move, takes less than this. */
const MAX_RECORD_BYTES = 4 * 1024 * 1024;

/** Checks a record by replaying it through the rules. Problems are worded to follow its name. */
export function readRecord(chunks: Iterable<Uint8Array>): Result<GameRecord> {
  const bytes = readAtMost(chunks, MAX_RECORD_BYTES);
  if (!bytes) return failure('it is larger than 4 MiB, the limit for a game record.');
  const lines = textLines(bytes)
    .map(({ number, text }) => ({ number, text: withoutPadding(text).trim() }))
    .filter(({ text }) => text !== '');
  // A write that was cut short leaves part of a line, with no line ending.
  const last = lines.at(-1);
  if (lines.length > 1 && bytes.at(-1) !== 0x0a && parseJson(last?.text ?? '') === undefined) {
    lines.pop();
  }

  const header = readHeader(parseJson(lines[0]?.text ?? ''));
  if (!header.ok) return header;
  const checker = new RecordChecker(header.value);
  const entrySchema = entrySchemaFor(header.value.kind);
  for (const { number, text } of lines.slice(1)) {
    const json = parseJson(text);
    const entry = json === undefined ? failure('it is not JSON') : checked(entrySchema, json);
    if (!entry.ok) return failure(`line ${number} is damaged (${entry.problem}).`);
    const problem = checker.take(entry.value);
    if (problem) return failure(`line ${number} breaks the rules. ${problem}`);
  }

  const sealer = new Sealer();
  const isSealed = lines.some(({ text }) => Sealer.isSealed(text));
  const edited = isSealed && lines.find(({ text }) => !sealer.accepts(text));
  return edited ? failure(`it was edited at line ${edited.number}.`) : success(checker.finish());
}

function readHeader(json: unknown): Result<Header> {
  const stamp = checked(stampSchema, json);
  if (!stamp.ok) {
    return failure('it is not a Battleship game record, or its first line is damaged.');
  }
  const { version } = stamp.value;
  if (version > RECORD_VERSION) {
    return failure(
      `it was written by a newer Battleship (record version ${version}).\nUpgrade to open it.`,
    );
  }
  // Each version only added to the one before, so one schema reads them all.
  const isKnown = Number.isInteger(version) && version >= 1;
  const read = isKnown ? checked(headerSchema, json) : failure('unknown version');
  if (!read.ok) return failure(`line 1 is damaged (${read.problem}).`);
  if (read.value.kind === 'hunt') {
    const { ocean, ...header } = read.value;
    return success({ ...header, board: ocean });
  }

  const header = read.value;
  const layouts: Partial<BySide<Layout>> = header.fleets;
  const learned = header.kind === 'battle' ? (header.learned ?? []) : [];
  const validator = new PlacementValidator(header.rules);
  const fleets: Partial<Record<Side, Fleet>> = {};
  for (const [at, layout] of [layouts.first, layouts.second, ...learned].entries()) {
    const fleet = layout && validator.validate(layout);
    if (fleet?.ok === false) {
      return failure(`it holds an illegal fleet. ${describeViolation(fleet.problem[0])}`);
    }
    if (at < SIDES.length) fleets[SIDES[at]] = fleet?.value;
  }
  return success({ ...header, fleets });
}
