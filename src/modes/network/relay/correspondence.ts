import * as v from 'valibot';
import { parseJson } from '../../../formats/schemas';
import { hex256, type Message, PROTOCOL_VERSION, readMessage } from '../protocol/messages';
import { otherRole } from '../protocol/secrets';
import type { MailState } from './mail-state';
import { MOST_BYTES, type Parcel, Pile, readParcel, writeParcel } from './parcels';
import { agree, keyFor, publicKeyOf, seal, unseal } from './sealing';

const NEWLINE = 10;

/** A host's offer, or a guest's reply to it. */
const cardSchema = v.object({ protocol: v.number(), key: hex256, rules: v.optional(v.unknown()) });

type Card = v.InferOutput<typeof cardSchema>;

export interface Correspondent {
  /** Must have stored the state when it returns. */
  save(state: MailState): void;
  /** For a guest, once: the host's rules and version, unchecked. Nothing is posted before it. */
  onOffer(rules: unknown, protocol: number): void;
  /** Each comes once and in order. Only a kill during the call makes one come again. */
  onMessage(message: Message): void;
}

/** What is written in posts and read from them, however the relay loses, repeats or orders them. */
export class Correspondence {
  /** For a guest: whether another's reply came first. A word from the host overrules it. */
  isSpent: boolean = false;
  /** Once it is, nothing is taken or stored, so what comes is still unheard at the next opening. */
  isClosed: boolean = false;
  private offer: Card | undefined;
  private readonly theirs: Pile = new Pile();
  /** What the relay has shown of this side's own posts since `startReview`. */
  private shown: { parcels: Pile; card: boolean } = { parcels: new Pile(), card: false };

  constructor(
    public state: MailState,
    private readonly owner: Correspondent,
  ) {}

  add(message: Message): void {
    this.change({ outbox: `${this.state.outbox}${JSON.stringify(message)}\n` });
  }

  /** The posts that say all that the friend may lack. */
  write(): string[] {
    const { role, invitation, secret, outbox, acknowledged, heard } = this.state;
    if (!secret) return role === 'host' ? this.card('offer') : [];
    // Beside every parcel, so that the host can read whichever comes first.
    const reply = this.card('reply');
    const all = Buffer.from(outbox);
    const posts = [];
    for (let start = 0; start < all.length; start += MOST_BYTES) {
      const bytes = all.subarray(start, start + MOST_BYTES);
      const parcel = { at: acknowledged + start, acknowledged, heard, time: Date.now(), bytes };
      posts.push([...reply, seal(keyFor(role, secret), writeParcel(parcel))].join(' '));
    }
    return invitation && posts.length === 0 ? reply : posts;
  }

  read(post: string): void {
    for (const sealed of post.split(' ', 2)) {
      this.readCard(sealed);
      const { role, secret } = this.state;
      if (!secret) continue;
      const parcel = readParcel(unseal(keyFor(otherRole(role), secret), sealed));
      const own = parcel ? undefined : readParcel(unseal(keyFor(role, secret), sealed));
      if (parcel) this.take(parcel);
      if (own) this.shown.parcels.add(own);
    }
  }

  /** Whether an offer was taken up. It waits for the end of old posts, as a reply may follow it. */
  takeOffer(): boolean {
    const { offer } = this;
    const { invitation, secret: known } = this.state;
    if (!offer || !invitation || known || this.isSpent || this.isClosed) return false;
    this.offer = undefined;
    const secret = agree('guest', invitation.code, invitation.privateKey, offer.key);
    if (!secret) return false;
    this.change({ secret });
    this.owner.onOffer(offer.rules, offer.protocol);
    return true;
  }

  startReview(): void {
    this.shown = { parcels: new Pile(), card: false };
  }

  /** Whether the posts read since `startReview` lack something that the friend may need. */
  get isForgotten(): boolean {
    const { invitation, outbox, acknowledged } = this.state;
    if (invitation && !this.shown.card) return true;
    return this.shown.parcels.from(acknowledged).length < Buffer.byteLength(outbox);
  }

  private card(kind: 'offer' | 'reply'): string[] {
    if (!this.state.invitation) return [];
    const { code, privateKey, rules } = this.state.invitation;
    const card: Card = { protocol: PROTOCOL_VERSION, key: publicKeyOf(privateKey), rules };
    return [seal(keyFor(kind, code), Buffer.from(JSON.stringify(card)))];
  }

  private readCard(sealed: string): void {
    const { role, invitation } = this.state;
    if (!invitation) return;
    const { code, privateKey } = invitation;
    const [offer, reply] = (['offer', 'reply'] as const).map((kind) => {
      const json = parseJson(unseal(keyFor(kind, code), sealed)?.toString() ?? '');
      const card = v.safeParse(cardSchema, json);
      return card.success ? card.output : undefined;
    });
    const card = offer ?? reply;
    if (!card) return;
    if (card.key === publicKeyOf(privateKey)) this.shown.card = true;
    else if (role === 'guest') {
      this.offer ??= offer;
      this.isSpent ||= reply !== undefined && !this.shown.card;
    } else if (reply && !this.isClosed) {
      const secret = agree(role, code, privateKey, reply.key);
      if (secret) this.change({ secret, invitation: undefined });
    }
  }

  private take(parcel: Parcel): void {
    this.isSpent = false;
    this.theirs.add(parcel);
    this.noteArrival(parcel.heard);
    // The friend can know of more than this side only if the save has gone back. It is gone for good.
    let heard = Math.max(this.state.heard, parcel.acknowledged);
    let run = this.theirs.from(heard);
    const heardAt = Math.max(this.state.heardAt ?? 0, Math.min(parcel.time, Date.now()));
    for (let end; (end = run.indexOf(NEWLINE) + 1) > 0; run = run.subarray(end)) {
      if (this.isClosed) return;
      const message = readMessage(run.toString('utf8', 0, end));
      this.state = { ...this.state, heardAt, invitation: undefined };
      if (message.ok && message.value) this.owner.onMessage(message.value);
      heard += end;
      this.change({ heard });
    }
  }

  /** Not worth a write of its own: if it is lost, some lines are only posted once more. */
  private noteArrival(acknowledged: number): void {
    const all = Buffer.from(this.state.outbox);
    const arrived = acknowledged - this.state.acknowledged;
    if (arrived <= 0) return;
    // More than was ever sent means that the save has gone back, and the outbox may be new.
    const outbox = all.toString('utf8', arrived > all.length ? 0 : arrived);
    this.state = { ...this.state, acknowledged, outbox };
  }

  private change(change: Partial<MailState>): void {
    this.state = { ...this.state, ...change };
    if (!this.isClosed) this.owner.save(this.state);
  }
}
