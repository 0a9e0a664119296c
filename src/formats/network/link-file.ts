import * as v from 'valibot';
import { failure, type Result } from '../../domain/result';
import { checked, nameSchema, wholeNumber } from '../schemas';
import { readVersioned } from '../versioned-json';
import { HIGHEST_PORT } from './invitation';
import { gameMessageSchema, hex256 } from './messages';

const VERSION = 1;

const linkSchema = v.object({
  /** It ties a record to this file. The friend's machine has another. */
  id: v.string(),
  role: v.picklist(['host', 'guest']),
  /** Where the host listens, or the guest dials. An empty host is every address. */
  endpoint: v.object({ host: v.string(), port: wholeNumber(0, HIGHEST_PORT) }),
  name: nameSchema,
  /** The invitation's, until it is spent. */
  code: v.optional(v.string()),
  key: v.optional(hex256),
  /** The present game: its number from 0, this side's secrets, and what each side has said. */
  game: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  nonce: hex256,
  salt: hex256,
  said: v.array(gameMessageSchema),
  heard: v.array(gameMessageSchema),
});

/** The private half of a network game: what reconnects it, and what must not be sent to anyone. */
export type Link = v.InferOutput<typeof linkSchema>;

export function writeLink(link: Link): string {
  return `${JSON.stringify({ version: VERSION, ...link })}\n`;
}

export function readLink(chunks: Iterable<Uint8Array>): Result<Link> {
  const file = readVersioned(chunks, VERSION);
  if (!file.ok) return file;
  if (!file.value) return failure('it is empty.');
  const link = checked(linkSchema, file.value);
  return link.ok ? link : failure(`it is damaged (${link.problem}).`);
}
