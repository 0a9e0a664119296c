import * as v from 'valibot';
import { failure, type Result, success } from '../../../domain/result';
import { checked, nameSchema, wholeNumber } from '../../../formats/schemas';
import { readVersionedJson } from '../../../formats/versioned-json';
import { HIGHEST_PORT } from './invitation';
import {
  chatSchema,
  countSchema,
  gameMessageSchema,
  hex256,
  parsePeerMessage,
  roleSchema,
} from './messages';

const KEY_FILE_VERSION = 2;

export const relayStateSchema = v.object({
  /** The relay's address, with no `/` at its end. */
  url: v.pipe(v.string(), v.url()),
  topic: v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/)),
  role: roleSchema,
  /** Removed once the friend is known to have the game's secret. Only a host stores rules. */
  invitation: v.optional(
    v.object({ code: v.string(), privateKey: hex256, rules: v.optional(v.unknown()) }),
  ),
  secret: v.optional(hex256),
  /** A guest's encrypted reply to the host's offer. Each post repeats the reply in case of loss. */
  reply: v.optional(v.string()),
  /** How far the friend's messages are read, as a byte offset, and when the last was posted. */
  heard: countSchema,
  heardAt: v.optional(countSchema),
  isFriendGone: v.optional(v.boolean()),
});

const linkSchema = v.object({
  /** The id by which a record refers to this file. The friend's machine uses a different id. */
  id: v.string(),
  role: roleSchema,
  /** Where the host listens, or the guest dials. An empty host is every address. */
  endpoint: v.optional(v.object({ host: v.string(), port: wholeNumber(0, HIGHEST_PORT) })),
  /** Set instead of `endpoint` for a game through a relay. */
  relay: v.optional(relayStateSchema),
  name: nameSchema,
  /** The invitation's code, until a guest has used it. */
  code: v.optional(v.string()),
  key: v.optional(hex256),
  /** Signs this side's moves, and is never sent. An older file gains one when it is resumed. */
  secret: v.optional(hex256),
  /** A random id of the process that last opened the game. */
  holder: v.optional(hex256),
  /** Whether the friend's game sends `have` messages. Older releases do not. */
  sendsHave: v.optional(v.boolean()),
  /** The ids of the last chat lines sent and received, and sent lines not yet confirmed. */
  chat: v.object({ sent: countSchema, heard: countSchema, unconfirmed: v.array(chatSchema) }),
  /** The current game: its number from 0, this side's secrets, and each side's messages. */
  game: countSchema,
  nonce: hex256,
  salt: hex256,
  said: v.array(gameMessageSchema),
  heard: v.array(gameMessageSchema),
  /** When either side last sent a new game message, in milliseconds since 1970. */
  movedAt: countSchema,
  /** The friend's request for a rematch, which is the `coin` message of the next game. */
  offer: v.optional(gameMessageSchema),
});

const holderSchema = v.object({ holder: hex256 });

const version1Schema = v.looseObject({
  presence: v.optional(v.string()),
  relay: v.optional(v.looseObject({ outbox: v.string() })),
});

/** What a key file holds: how to reconnect a game, and the secrets that its record leaves out. */
export type Link = v.InferOutput<typeof linkSchema>;
export type RelayState = v.InferOutput<typeof relayStateSchema>;

export function writeLink(link: Link): string {
  return `${JSON.stringify({ version: KEY_FILE_VERSION, ...link })}\n`;
}

export function readLink(chunks: Iterable<Uint8Array>): Result<Link> {
  const file = readVersionedJson(chunks, KEY_FILE_VERSION);
  if (!file.ok) return file;
  if (!file.value) return failure('it is empty.');
  const link = checked(linkSchema, file.value.version < 2 ? fromVersion1(file.value) : file.value);
  if (!link.ok) return failure(`it is damaged (${link.problem}).`);
  const { endpoint, relay } = link.value;
  return (endpoint ?? relay) ? link : failure('it is damaged (it has no endpoint).');
}

/** Reads only the id of the process that last opened the game, for a check at every move. */
export function readKeyFileHolder(chunks: Iterable<Uint8Array>): Result<string> {
  const file = readVersionedJson(chunks, KEY_FILE_VERSION);
  if (!file.ok) return file;
  return v.is(holderSchema, file.value) ? success(file.value.holder) : failure('it has no holder.');
}

/** Version 1 kept unsent messages in an outbox. Only chat is copied, as `said` has the rest. */
function fromVersion1(json: unknown): unknown {
  if (!v.is(version1Schema, json)) return json;
  const unconfirmed = (json.relay?.outbox.split('\n') ?? [])
    .map(parsePeerMessage)
    .flatMap((line) => (line.ok && line.value?.type === 'chat' ? [line.value] : []))
    .map((line, at) => ({ ...line, id: at + 1 }));
  return {
    ...json,
    relay: json.relay && { ...json.relay, isFriendGone: json.presence === 'left' },
    chat: { sent: unconfirmed.length, heard: 0, unconfirmed },
    movedAt: Date.now(),
  };
}
