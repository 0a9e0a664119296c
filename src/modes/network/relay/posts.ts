import * as v from 'valibot';
import { parseJson } from '../../../formats/schemas';
import type { RelayState } from '../protocol/link-file';
import { hex256, type PeerMessage, PROTOCOL_VERSION, parsePeerMessage } from '../protocol/messages';
import { freshSecret, otherRole, type Role } from '../protocol/secrets';
import { sharedSecret, deriveKey, publicKeyOf, encrypt, topicNameForCode, unseal } from './sealing';

const HEADER_FIELDS = ['at', 'start', 'heard', 'time'] as const;
const HEADER_FIELD_BYTES = 6;
const HEADER_BYTES = HEADER_FIELDS.length * HEADER_FIELD_BYTES;
/** Parts are padded to a multiple of this, so that length cannot tell a hit from a miss. */
const PADDING_BLOCK_BYTES = 700;
/** This many bytes, encrypted and with a guest's reply added, still fit ntfy's limit of 4,096. */
const MOST_PAYLOAD_BYTES = 4 * PADDING_BLOCK_BYTES - HEADER_BYTES;
const NEWLINE_BYTE = 10;
/** Offsets follow the clock, so that they keep rising even if an older save is restored. */
const OFFSETS_PER_MS = 16;

/** A host's offer, or a guest's reply to it. */
const handshakeSchema = v.object({
  protocol: v.number(),
  key: hex256,
  rules: v.optional(v.unknown()),
  isWithdrawn: v.optional(v.boolean()),
});

type Handshake = v.InferOutput<typeof handshakeSchema>;

/** What one post carries; the protocol calls this a parcel. `at` is the first byte's offset. */
interface StatementPart {
  readonly at: number;
  /** The offset at which the whole statement starts. The receiver needs no earlier bytes. */
  readonly start: number;
  /** The offset up to which the sender has read the receiver's messages. */
  readonly heard: number;
  readonly time: number;
  readonly bytes: Buffer;
}

/** Only a host passes `rules`, in their JSON form. */
export function freshRelayState(role: Role, url: string, code: string, rules?: object): RelayState {
  const invitation = { code, privateKey: freshSecret(), rules };
  return { url, topic: topicNameForCode(code), role, invitation, heard: 0 };
}

/** Turns messages into posts and back, even if the relay loses, repeats or reorders posts. */
export class PostCodec {
  /** Why the invitation cannot be used. Any message from the friend clears this. */
  invitationProblem: 'spent' | 'withdrawn' | undefined;
  private hostsOffer: Handshake | undefined;
  private isOwnReplySeen: boolean = false;
  /** The friend's latest statement: where it starts, and the parts that have come, by offset. */
  private latest: { start: number; parts: Map<number, Buffer> } = { start: 0, parts: new Map() };
  /** The offset up to which this process has passed on the friend's messages. */
  private takenUpTo: number = 0;
  /** The highest offset that this side is known to have used. */
  private highestOffset: number = 0;
  private writtenUpTo: number = 0;

  constructor(
    public state: RelayState,
    private readonly save: (state: RelayState) => void,
  ) {}

  /** True if only the offer was posted, or the last offset was too low for the friend to read. */
  get mustWriteAgain(): boolean {
    return this.highestOffset > this.writtenUpTo || (!!this.state.secret && this.writtenUpTo === 0);
  }

  /** The posts that carry these messages. Until a guest joins, a host posts its offer instead. */
  encodeStatement(messages: readonly PeerMessage[]): string[] {
    const { role, secret, heard } = this.state;
    const isWithdrawn = messages.some(({ type }) => type === 'bye') || undefined;
    if (!secret) return role === 'host' ? this.encodeHandshake('offer', isWithdrawn) : [];
    const all = Buffer.from(messages.map((message) => `${JSON.stringify(message)}\n`).join(''));
    const start = Math.max(Date.now() * OFFSETS_PER_MS, this.highestOffset);
    this.writtenUpTo = start + all.length;
    this.highestOffset = this.writtenUpTo;
    const reply = this.state.reply ? [this.state.reply] : this.encodeHandshake('reply');
    const posts = [];
    for (let from = 0; from < all.length; from += MOST_PAYLOAD_BYTES) {
      const bytes = all.subarray(from, from + MOST_PAYLOAD_BYTES);
      const parcel = encodePart({ at: start + from, start, heard, time: Date.now(), bytes });
      posts.push([...reply, encrypt(deriveKey(role, secret), parcel)].join(' '));
    }
    return posts;
  }

  decodePost(post: string): void {
    for (const sealed of post.split(' ', 2)) {
      this.decodeHandshake(sealed);
      const { role, secret, heardAt = 0 } = this.state;
      if (!secret) continue;
      const own = decodePart(unseal(deriveKey(role, secret), sealed));
      if (own) this.highestOffset = Math.max(this.highestOffset, own.at + own.bytes.length);
      const parcel = decodePart(unseal(deriveKey(otherRole(role), secret), sealed));
      if (!parcel) continue;
      this.addPart(parcel);
      this.highestOffset = Math.max(this.highestOffset, parcel.heard);
      this.invitationProblem = undefined;
      const latest = Math.max(heardAt, Math.min(parcel.time, Date.now()));
      this.state = { ...this.state, invitation: undefined, heardAt: latest };
    }
  }

  /** Accepts the host's offer, once, for a guest. The caller must check its rules and version. */
  acceptOffer(): Handshake | undefined {
    const { hostsOffer } = this;
    const { invitation, secret: known } = this.state;
    if (!hostsOffer || !invitation || known || this.invitationProblem) return undefined;
    const secret = sharedSecret('guest', invitation.code, invitation.privateKey, hostsOffer.key);
    if (secret) this.updateState({ secret, reply: this.encodeHandshake('reply')[0] });
    return secret ? hostsOffer : undefined;
  }

  /** Calls `onMessage` once for each message of the friend's latest statement, unless outdated. */
  deliverMessages(onMessage: (message: PeerMessage) => void): void {
    const { start } = this.latest;
    const { heard } = this.state;
    const bytes = this.joinedParts();
    if (start + bytes.length < heard) return;
    for (;;) {
      const from = Math.max(0, this.takenUpTo - start);
      const end = bytes.indexOf(NEWLINE_BYTE, from) + 1;
      if (end === 0) break;
      const message = parsePeerMessage(bytes.toString('utf8', from, end));
      this.takenUpTo = start + end;
      if (!message.ok || !message.value) continue;
      // An older release does not number its chat, so only the offset tells if a line was shown.
      const isShown = message.value.type === 'chat' && !message.value.id && this.takenUpTo <= heard;
      if (!isShown) onMessage(message.value);
    }
    if (this.takenUpTo > heard) this.updateState({ heard: this.takenUpTo });
  }

  updateState(change: Partial<RelayState>): void {
    this.state = { ...this.state, ...change };
    this.save(this.state);
  }

  /** The friend's latest statement, from its start up to the first missing part. */
  private joinedParts(): Buffer {
    const { start, parts } = this.latest;
    const joined: Buffer[] = [];
    let offset = start;
    for (let part = parts.get(offset); part; part = parts.get(offset)) {
      joined.push(part);
      offset += part.length;
    }
    return Buffer.concat(joined);
  }

  private addPart({ at, start, bytes }: StatementPart): void {
    if (start > this.latest.start) this.latest = { start, parts: new Map() };
    const isLonger = bytes.length > (this.latest.parts.get(at)?.length ?? 0);
    if (start === this.latest.start && isLonger) this.latest.parts.set(at, bytes);
  }

  private encodeHandshake(kind: 'offer' | 'reply', isWithdrawn?: boolean): string[] {
    if (!this.state.invitation) return [];
    const { code, privateKey, rules } = this.state.invitation;
    const key = publicKeyOf(privateKey);
    const handshake: Handshake = { protocol: PROTOCOL_VERSION, key, rules, isWithdrawn };
    return [encrypt(deriveKey(kind, code), Buffer.from(JSON.stringify(handshake)))];
  }

  private decodeHandshake(sealed: string): void {
    const { role, invitation } = this.state;
    if (!invitation) return;
    const { code, privateKey } = invitation;
    const [offer, reply] = (['offer', 'reply'] as const).map((kind) => {
      const plain = unseal(deriveKey(kind, code), sealed);
      const handshake = v.safeParse(handshakeSchema, plain && parseJson(plain.toString()));
      return handshake.success ? handshake.output : undefined;
    });
    // This also tells a host that it withdrew the invitation, if its save could not be closed.
    if (offer?.isWithdrawn) this.invitationProblem = 'withdrawn';
    if (role === 'host') {
      const secret = reply && sharedSecret(role, code, privateKey, reply.key);
      if (secret) this.updateState({ secret, invitation: undefined });
      return;
    }
    this.hostsOffer ??= offer;
    if (reply?.key === publicKeyOf(privateKey)) this.isOwnReplySeen = true;
    else if (reply && !this.isOwnReplySeen) this.invitationProblem = 'spent';
  }
}

function encodePart(parcel: StatementPart): Buffer {
  const blocks = Math.ceil((HEADER_BYTES + parcel.bytes.length) / PADDING_BLOCK_BYTES);
  const plain = Buffer.alloc(blocks * PADDING_BLOCK_BYTES);
  HEADER_FIELDS.forEach((field, i) =>
    plain.writeUIntBE(parcel[field], i * HEADER_FIELD_BYTES, HEADER_FIELD_BYTES),
  );
  parcel.bytes.copy(plain, HEADER_BYTES);
  return plain;
}

function decodePart(plain: Buffer | undefined): StatementPart | undefined {
  if (!plain || plain.length < HEADER_BYTES) return undefined;
  const [at, start, heard, time] = HEADER_FIELDS.map((_, i) =>
    plain.readUIntBE(i * HEADER_FIELD_BYTES, HEADER_FIELD_BYTES),
  );
  const padding = plain.indexOf(0, HEADER_BYTES);
  const bytes = plain.subarray(HEADER_BYTES, padding < 0 ? undefined : padding);
  return { at, start, heard, time, bytes };
}
