import * as v from 'valibot';
import { parseJson } from '../../../formats/schemas';
import { hex256, type PeerMessage, PROTOCOL_VERSION, readMessage } from '../protocol/messages';
import { otherRole } from '../protocol/secrets';
import { LatestStatement, MOST_BYTES, readParcel, writeParcel } from './parcels';
import type { RelayState } from './relay-state';
import { agree, keyFor, publicKeyOf, seal, unseal } from './sealing';

const NEWLINE = 10;
/** Places follow the clock, so that they go on rising even after a save has gone back. */
const PLACES_A_MS = 16;

/** A host's offer, or a guest's reply to it. */
const cardSchema = v.object({
  protocol: v.number(),
  key: hex256,
  rules: v.optional(v.unknown()),
  isWithdrawn: v.optional(v.boolean()),
});

type Card = v.InferOutput<typeof cardSchema>;

/** What is written in posts and read from them, however the relay loses, repeats or orders them. */
export class Posts {
  /** Why the invitation is of no use. A word from the friend overrules it. */
  refusal: 'spent' | 'withdrawn' | undefined;
  private offer: Card | undefined;
  private isOwnReplySeen: boolean = false;
  private readonly theirs: LatestStatement = new LatestStatement();
  /** The place up to which this process has given out the friend's lines. */
  private taken: number = 0;
  /** The highest place that this side is known to have used, and the end of its latest statement. */
  private highest: number = 0;
  private written: number = 0;

  constructor(
    public state: RelayState,
    private readonly save: (state: RelayState) => void,
  ) {}

  /** Whether only the offer went, or the friend would pass the statement over for a higher place. */
  get mustWriteAgain(): boolean {
    return this.highest > this.written || (!!this.state.secret && this.written === 0);
  }

  /** The posts that carry a statement. Until there is a guest, a host posts its offer instead. */
  write(messages: readonly PeerMessage[]): string[] {
    const { role, secret, heard } = this.state;
    const isWithdrawn = messages.some(({ type }) => type === 'bye') || undefined;
    if (!secret) return role === 'host' ? this.card('offer', isWithdrawn) : [];
    const all = Buffer.from(messages.map((message) => `${JSON.stringify(message)}\n`).join(''));
    const start = Math.max(Date.now() * PLACES_A_MS, this.highest);
    this.highest = this.written = start + all.length;
    const reply = this.state.reply ? [this.state.reply] : this.card('reply');
    const posts = [];
    for (let from = 0; from < all.length; from += MOST_BYTES) {
      const bytes = all.subarray(from, from + MOST_BYTES);
      const parcel = writeParcel({ at: start + from, start, heard, time: Date.now(), bytes });
      posts.push([...reply, seal(keyFor(role, secret), parcel)].join(' '));
    }
    return posts;
  }

  read(post: string): void {
    for (const sealed of post.split(' ', 2)) {
      this.readCard(sealed);
      const { role, secret, heardAt = 0 } = this.state;
      if (!secret) continue;
      const own = readParcel(unseal(keyFor(role, secret), sealed));
      if (own) this.highest = Math.max(this.highest, own.at + own.bytes.length);
      const parcel = readParcel(unseal(keyFor(otherRole(role), secret), sealed));
      if (!parcel) continue;
      this.theirs.add(parcel);
      this.highest = Math.max(this.highest, parcel.heard);
      this.refusal = undefined;
      const latest = Math.max(heardAt, Math.min(parcel.time, Date.now()));
      this.state = { ...this.state, invitation: undefined, heardAt: latest };
    }
  }

  /** For a guest, once: accepts the host's offer. Its rules and version are unchecked. */
  takeOffer(): Card | undefined {
    const { offer } = this;
    const { invitation, secret: known } = this.state;
    if (!offer || !invitation || known || this.refusal) return undefined;
    const secret = agree('guest', invitation.code, invitation.privateKey, offer.key);
    if (secret) this.change({ secret, reply: this.card('reply')[0] });
    return secret ? offer : undefined;
  }

  /** Gives out the friend's latest statement, once in each process, unless a later one was heard. */
  takeMessages(onMessage: (message: PeerMessage) => void): void {
    const { start, bytes } = this.theirs;
    const { heard } = this.state;
    if (start + bytes.length < heard) return;
    let from = Math.max(0, this.taken - start);
    for (let end; (end = bytes.indexOf(NEWLINE, from) + 1) > 0; from = end) {
      const message = readMessage(bytes.toString('utf8', from, end));
      this.taken = start + end;
      if (!message.ok || !message.value) continue;
      // Only its place tells whether a line of chat without a number has been shown.
      const isShown = message.value.type === 'chat' && !message.value.id && this.taken <= heard;
      if (!isShown) onMessage(message.value);
    }
    if (this.taken > heard) this.change({ heard: this.taken });
  }

  change(change: Partial<RelayState>): void {
    this.state = { ...this.state, ...change };
    this.save(this.state);
  }

  private card(kind: 'offer' | 'reply', isWithdrawn?: boolean): string[] {
    if (!this.state.invitation) return [];
    const { code, privateKey, rules } = this.state.invitation;
    const key = publicKeyOf(privateKey);
    const card: Card = { protocol: PROTOCOL_VERSION, key, rules, isWithdrawn };
    return [seal(keyFor(kind, code), Buffer.from(JSON.stringify(card)))];
  }

  private readCard(sealed: string): void {
    const { role, invitation } = this.state;
    if (!invitation) return;
    const { code, privateKey } = invitation;
    const [offer, reply] = (['offer', 'reply'] as const).map((kind) => {
      const plain = unseal(keyFor(kind, code), sealed);
      const card = v.safeParse(cardSchema, plain && parseJson(plain.toString()));
      return card.success ? card.output : undefined;
    });
    // A host too may learn it from here, if the closing of its save has failed.
    if (offer?.isWithdrawn) this.refusal = 'withdrawn';
    if (role === 'host') {
      const secret = reply && agree(role, code, privateKey, reply.key);
      if (secret) this.change({ secret, invitation: undefined });
      return;
    }
    this.offer ??= offer;
    if (reply?.key === publicKeyOf(privateKey)) this.isOwnReplySeen = true;
    else if (reply && !this.isOwnReplySeen) this.refusal = 'spent';
  }
}
