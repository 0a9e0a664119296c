const FIELDS = ['at', 'acknowledged', 'heard', 'time'] as const;
const FIELD_BYTES = 6;
const HEAD_BYTES = FIELDS.length * FIELD_BYTES;
/** Parcels are padded to a multiple of this, or their length would tell a hit from a miss. */
const BLOCK_BYTES = 700;

/** Sealed, and beside a guest's reply, this much still fits ntfy's 4,096 bytes. */
export const MOST_BYTES = 4 * BLOCK_BYTES - HEAD_BYTES;

/** A stretch of all the lines that one side has ever sent. Places in them are counted in bytes. */
export interface Parcel {
  readonly at: number;
  /** How much of its own lines the sender knows to have arrived. */
  readonly acknowledged: number;
  /** How much of the receiver's lines the sender has taken. */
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
  const [at, acknowledged, heard, time] = FIELDS.map((_, i) =>
    plain.readUIntBE(i * FIELD_BYTES, FIELD_BYTES),
  );
  const padding = plain.indexOf(0, HEAD_BYTES);
  const bytes = plain.subarray(HEAD_BYTES, padding < 0 ? undefined : padding);
  return { at, acknowledged, heard, time, bytes };
}

/** Joins parcels that come in any order, any number of times. */
export class Pile {
  private readonly stretches: Map<number, Buffer> = new Map();

  add({ at, bytes }: Parcel): void {
    if (bytes.length > (this.stretches.get(at)?.length ?? 0)) this.stretches.set(at, bytes);
  }

  /** All from `start` up to the first gap. What lies before `start` is let go. */
  from(start: number): Buffer {
    const run: Buffer[] = [];
    let end = start;
    for (const [at, bytes] of [...this.stretches].sort(([a], [b]) => a - b)) {
      if (at > end) break;
      if (at + bytes.length <= start) this.stretches.delete(at);
      run.push(bytes.subarray(end - at));
      end = Math.max(end, at + bytes.length);
    }
    return Buffer.concat(run);
  }
}
