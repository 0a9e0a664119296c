import { endOf, type BaseHeader, sortedByKey } from './record-kind';
import { kindOf, type StoredEntry, type StoredRecord } from './kinds';
import { Sealer } from './seal';

export const RECORD_FORMAT = 'battleship-record';
export const RECORD_VERSION = 4;

/** A record of any kind, together with its last entry. */
export type EndedRecord = StoredRecord & { readonly finished: string };

/** The text of a record, a line of JSON at a time. Lines are only ever added. */
export class RecordWriter {
  readonly lines: string[] = [];
  private readonly sealer: Sealer = new Sealer();
  private readonly kind: ReturnType<typeof kindOf>;

  constructor({ entries, ...header }: StoredRecord) {
    const { kind, started, seed }: BaseHeader = header;
    const opening = { format: RECORD_FORMAT, version: RECORD_VERSION, kind, started, seed };
    this.kind = kindOf(header);
    this.write({ ...opening, ...sortedByKey(this.kind.headerJson(header)) });
    for (const entry of entries) this.add(entry);
  }

  /** Eight hex digits that cover all the lines so far. */
  get seal(): string {
    return this.sealer.latest;
  }

  add(entry: StoredEntry): void {
    this.write(this.kind.entryJson(entry));
  }

  private write(value: object): void {
    this.lines.push(`${this.sealer.seal(JSON.stringify(value))}\n`);
  }
}

/** The lines of a finished record. The ending's fields are kept out of the header's line. */
export function finishedLines(record: EndedRecord): string[] {
  const blanks = Object.keys(endOf(record) ?? {}).map((key) => [key, undefined] as const);
  return new RecordWriter({ ...record, ...Object.fromEntries(blanks) }).lines;
}
