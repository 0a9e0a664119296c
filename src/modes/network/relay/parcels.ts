const FIELDS = ['at', 'start', 'heard', 'time'] as const;
const FIELD_BYTES = 6;
const HEAD_BYTES = FIELDS.length * FIELD_BYTES;
/** Parcels are padded to a multiple of this, or their length would tell a hit from a miss. */
const BLOCK_BYTES = 700;

/** This many bytes, encrypted and with a guest's reply added, still fit ntfy's limit of 4,096. */
export const MOST_BYTES = 4 * BLOCK_BYTES - HEAD_BYTES;

/** A part of a statement. Every byte that a side sends has an offset, and offsets only rise. */
export interface Parcel {
  readonly at: number;
  /** The offset at which the statement starts. The receiver needs nothing before that. */
  readonly start: number;
  /** The offset up to which the sender has read the receiver's messages. */
  readonly heard: number;
  readonly time: number;
  readonly bytes: Buffer;
}

export function writeParcel(parcel: Parcel): Buffer {
  const blocks = Math.ceil((HEAD_BYTES + parcel.bytes.length) / BLOCK_BYTES);
  const plain = Buffer.alloc(blocks * BLOCK_BYTES);
  FIELDS.forEach((field, i) => plain.writeUIntBE(parcel[field], i * FIELD_BYTES, FIELD_BYTES));
  parcel.bytes.copy(plain, HEAD_BYTES);
  return plain;
}

export function readParcel(plain: Buffer | undefined): Parcel | undefined {
  if (!plain || plain.length < HEAD_BYTES) return undefined;
  const [at, start, heard, time] = FIELDS.map((_, i) =>
    plain.readUIntBE(i * FIELD_BYTES, FIELD_BYTES),
  );
  const padding = plain.indexOf(0, HEAD_BYTES);
  const bytes = plain.subarray(HEAD_BYTES, padding < 0 ? undefined : padding);
  return { at, start, heard, time, bytes };
}

/** Joins the parcels of the latest statement, which come in any order and any number of times. */
export class LatestStatement {
  start: number = 0;
  private readonly parts: Map<number, Buffer> = new Map();

  add({ at, start, bytes }: Parcel): void {
    if (start < this.start) return;
    if (start > this.start) this.parts.clear();
    this.start = start;
    if (bytes.length > (this.parts.get(at)?.length ?? 0)) this.parts.set(at, bytes);
  }

  /** The statement's bytes, from its start up to the first missing parcel. */
  get bytes(): Buffer {
    const run: Buffer[] = [];
    for (let at = this.start, part; (part = this.parts.get(at)); at += part.length) run.push(part);
    return Buffer.concat(run);
  }
}
