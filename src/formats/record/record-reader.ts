import { PlacementValidator, type Fleet } from '../../domain/placement/placement-validator';
import { failure, success, type Result } from '../../domain/result';
import { readAtMost } from '../bytes';
import { describeRefusal, describeViolation } from '../game-text';
import { checked, parseJson } from '../schemas';
import { textLines, withoutPadding } from '../text-lines';
import {
  openRecord,
  RECORD_VERSION,
  type Entry,
  type GameRecord,
  type Header,
} from './game-record';
import { entrySchema, headerSchema, stampSchema } from './record-schema';
import { Sealer } from './seal';

/** The longest possible game, on 99×99 with both hints at every move, takes under half of this. */
export const MAX_RECORD_BYTES = 4 * 1024 * 1024;

/** Checks a record by replaying it through the rules. Problems are worded to follow its name. */
export function readRecord(chunks: Iterable<Uint8Array>): Result<GameRecord> {
  const bytes = readAtMost(chunks, MAX_RECORD_BYTES);
  if (!bytes) return failure('it is larger than 4 MiB, the limit for a game record.');
  const lines = [...textLines([bytes])]
    .map(({ number, text }) => ({ number, text: withoutPadding(text).trim() }))
    .filter(({ text }) => text !== '');
  // A write that was cut short leaves part of a line, with no line ending.
  const last = lines.at(-1);
  if (lines.length > 1 && bytes.at(-1) !== 0x0a && parseJson(last?.text ?? '') === undefined) {
    lines.pop();
  }

  const header = readHeader(parseJson(lines[0]?.text ?? ''));
  if (!header.ok) return header;
  const record = openRecord(header.value);
  for (const { number, text } of lines.slice(1)) {
    const json = parseJson(text);
    const entry = json === undefined ? failure('it is not JSON') : checked(entrySchema, json);
    if (!entry.ok) return failure(`line ${number} is damaged (${entry.problem}).`);
    const problem = apply(entry.value, record);
    if (problem) return failure(`line ${number} breaks the rules. ${problem}`);
  }

  const sealer = new Sealer();
  const isSealed = lines.some(({ text }) => Sealer.isSealed(text));
  const edited = isSealed && lines.find(({ text }) => !sealer.accepts(text));
  return edited ? failure(`it was edited at line ${edited.number}.`) : success(record);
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
  const read =
    version === RECORD_VERSION ? checked(headerSchema, json) : failure('unknown version');
  if (!read.ok) return failure(`line 1 is damaged (${read.problem}).`);
  if (read.value.kind === 'hunt') {
    const { ocean, ...header } = read.value;
    return success({ ...header, board: ocean });
  }

  const { rules, fleets, ...header } = read.value;
  const validator = new PlacementValidator(rules);
  const legal: Fleet[] = [];
  for (const layout of [fleets.player, fleets.cpu, ...(header.learned ?? [])]) {
    const fleet = validator.validate(layout);
    if (!fleet.ok) {
      return failure(`it holds an illegal fleet. ${describeViolation(fleet.problem[0])}`);
    }
    legal.push(fleet.value);
  }
  return success({ ...header, fleets: { player: legal[0], cpu: legal[1] } });
}

function apply(entry: Entry, { game, entries }: GameRecord): string | undefined {
  entries.push(entry);
  if ('finished' in entry) return game.winner ? undefined : 'The game is not over.';
  if ('hint' in entry) return undefined;
  if (!game.winner && entry.by !== game.turn) return `It is not the ${entry.by}'s turn.`;
  const volley = game.fire(entry.fire);
  return volley.ok ? undefined : describeRefusal(volley.problem);
}
