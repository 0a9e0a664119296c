import * as v from 'valibot';
import { count, hex256, roleSchema } from '../protocol/messages';
import { freshSecret, type Role } from '../protocol/secrets';
import { topicOf } from './sealing';

export const relayStateSchema = v.object({
  /** The relay's address, with no `/` at its end. */
  url: v.pipe(v.string(), v.url()),
  topic: v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/)),
  role: roleSchema,
  /** Dropped once the other side is known to have the game's secret. Only a host's has rules. */
  invitation: v.optional(
    v.object({ code: v.string(), privateKey: hex256, rules: v.optional(v.unknown()) }),
  ),
  secret: v.optional(hex256),
  /** A guest's encrypted reply to the offer. Each post repeats it, in case the host lost it. */
  reply: v.optional(v.string()),
  /** The offset up to which the friend's messages were read, and when the latest was posted. */
  heard: count,
  heardAt: v.optional(count),
  isFriendGone: v.optional(v.boolean()),
});

/** All that a game through a relay needs to go on in another process. It must not be sent to anyone. */
export type RelayState = v.InferOutput<typeof relayStateSchema>;

/** A host gives its `rules` as JSON. */
export function freshRelayState(
  role: Role,
  url: string,
  code: string,
  rules?: unknown,
): RelayState {
  const invitation = { code, privateKey: freshSecret(), rules };
  return { url, topic: topicOf(code), role, invitation, heard: 0 };
}
