import * as v from 'valibot';
import { failure, success, type Result } from '../../../domain/result';
import { MAX_SHIPS } from '../../../domain/rules';
import { parsePlayerName } from '../../../formats/player-names';
import { checked, nameSchema, parseJson, wholeNumber } from '../../../formats/schemas';
import { printable } from '../../../formats/words';

export const PROTOCOL_VERSION = 1;
export const LONGEST_CHAT = 200;
/** The limit in characters. The answers to a salvo of 100 shots need under half of this. */
export const LONGEST_LINE = 16_384;

export const countSchema = wholeNumber(0, Number.MAX_SAFE_INTEGER);
export const hex256 = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
const textSchema = (most: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(most));
const textListSchema = (longest: number): v.GenericSchema<string[]> =>
  v.pipe(v.array(textSchema(longest)), v.maxLength(MAX_SHIPS));
const name = v.pipe(
  nameSchema,
  v.check((given) => parsePlayerName(given).ok, 'Expected a name'),
  // A name may pass the check with a line break in it, so turn whitespace into single spaces.
  v.transform((given) => given.trim().replace(/\s+/g, ' ')),
);

const squares = textListSchema(8);
const answers = textListSchema(64);
const moveSchema = v.object({ squares, answers });
const hashes = { proof: v.optional(hex256), digest: v.optional(hex256) };
export const roleSchema = v.picklist(['host', 'guest']);
export const chatSchema = v.object({
  type: v.literal('chat'),
  id: v.optional(countSchema),
  text: v.pipe(textSchema(LONGEST_CHAT), v.transform(printable)),
});

/** The messages of one game, in the order in which they are sent. */
export const gameMessageSchema = v.variant('type', [
  v.object({ type: v.literal('coin'), game: countSchema, hash: hex256 }),
  v.object({ type: v.literal('toss'), game: countSchema, nonce: hex256 }),
  v.object({ type: v.literal('commit'), game: countSchema, hash: hex256 }),
  v.object({ type: v.literal('answer'), game: countSchema, move: countSchema, answers, ...hashes }),
  v.object({ type: v.literal('fire'), game: countSchema, move: countSchema, squares, ...hashes }),
  v.object({ type: v.literal('resign'), game: countSchema, moves: countSchema }),
  v.object({ type: v.literal('reveal'), game: countSchema, salt: hex256, ships: textSchema(2000) }),
  v.object({ type: v.literal('checked'), game: countSchema }),
  v.object({ type: v.literal('abandon'), game: countSchema }),
]);

const messageSchema = v.variant('type', [
  ...gameMessageSchema.options,
  v.object({
    type: v.literal('have'),
    game: countSchema,
    /** What the sender has received: the number of the last line of chat, and the fleet's hash. */
    chat: countSchema,
    commit: v.optional(hex256),
    /** The first move that the sender's save lacks, and whose save is too far behind to go on. */
    lacksFrom: v.optional(countSchema),
    lostBy: v.optional(roleSchema),
  }),
  v.object({ type: v.literal('recall'), game: countSchema, from: countSchema }),
  v.object({
    type: v.literal('recap'),
    game: countSchema,
    from: countSchema,
    moves: v.array(moveSchema),
    proof: hex256,
  }),
  v.object({ type: v.literal('hello'), protocol: countSchema, name, key: hex256 }),
  v.object({ type: v.literal('welcome'), protocol: countSchema, name, rules: v.unknown() }),
  v.object({ type: v.literal('refuse'), protocol: countSchema }),
  chatSchema,
  v.object({ type: v.literal('ping') }),
  v.object({ type: v.literal('bye'), isFinal: v.optional(v.boolean()) }),
]);

export type SentMove = v.InferOutput<typeof moveSchema>;
export type PeerMessage = v.InferOutput<typeof messageSchema>;
export type GameMessage = v.InferOutput<typeof gameMessageSchema>;
export type MessageOf<T extends PeerMessage['type']> = Extract<PeerMessage, { type: T }>;

export const GAME_MESSAGE_TYPES = gameMessageSchema.options.map((one) => one.entries.type.literal);
const KNOWN_MESSAGE_TYPES: string[] = messageSchema.options.map((one) => one.entries.type.literal);
const typeAndProtocolSchema = v.object({ type: v.string(), protocol: v.optional(v.unknown()) });

/**
 * Gives undefined for a message of an unknown type. A greeting of another version may have any
 * shape, so it is read as a refusal that names that version.
 */
export function parsePeerMessage(line: string): Result<PeerMessage | undefined> {
  const json = parseJson(line);
  const envelope = checked(typeAndProtocolSchema, json);
  if (!envelope.ok) return failure('it is not a JSON object with a type');
  const { type, protocol } = envelope.value;
  if (!KNOWN_MESSAGE_TYPES.includes(type)) return success(undefined);
  const isOtherVersion = ['hello', 'welcome'].includes(type) && protocol !== PROTOCOL_VERSION;
  return checked(messageSchema, isOtherVersion ? { type: 'refuse', protocol } : json);
}
