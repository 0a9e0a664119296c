import * as v from 'valibot';
import { wholeNumber } from '../../../formats/schemas';
import { hex256 } from '../protocol/messages';
import { freshSecret } from '../protocol/secrets';
import { topicOf } from './sealing';

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);

export const mailStateSchema = v.object({
  /** The relay's, with no `/` at its end. */
  url: v.pipe(v.string(), v.url()),
  topic: v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/)),
  role: v.picklist(['host', 'guest']),
  /** Forgotten once the other side is known to have the secret. Only a host has rules to offer. */
  invitation: v.optional(
    v.object({ code: v.string(), privateKey: hex256, rules: v.optional(v.unknown()) }),
  ),
  secret: v.optional(hex256),
  /** The lines that the friend may lack, and the number of bytes before them. */
  outbox: v.string(),
  acknowledged: count,
  /** How many bytes of the friend's lines were taken, and when the latest were posted. */
  heard: count,
  heardAt: v.optional(count),
});

/** All that a mailbox needs to go on in another process. It must not be sent to anyone. */
export type MailState = v.InferOutput<typeof mailStateSchema>;

/** A host gives its `rules` as JSON. */
export function freshMail(
  role: MailState['role'],
  url: string,
  code: string,
  rules?: unknown,
): MailState {
  const invitation = { code, privateKey: freshSecret(), rules };
  return { url, topic: topicOf(code), role, invitation, outbox: '', acknowledged: 0, heard: 0 };
}
