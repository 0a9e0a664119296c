import { endOf, type BaseHeader, sortedByKey } from './record-kind';
import { kindOf, type StoredEntry, type StoredRecord } from './kinds';

export const RECORD_FORMAT = 'battleship-record';
export const RECORD_VERSION = 4;
const CHECKSUM_FIELD_PATTERN = /,"seal":"[0-9a-f]{8}"\}$/;
const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** A finished record of any kind, with the fields of its last entry copied to the top level. */
export type EndedRecord = StoredRecord & { readonly finished: string };

/**
 * A running checksum (32-bit FNV-1a) that ends each line of a record and covers all lines so far.
 * It notices edits that happen to be legal. It is no defence against a forger.
 */
export class RunningChecksum {
  private hash: number = FNV_OFFSET;

  static hasChecksum(line: string): boolean {
    return CHECKSUM_FIELD_PATTERN.test(line);
  }

  /** The checksum of all the lines so far. */
  get hexDigits(): string {
    return (this.hash >>> 0).toString(16).padStart(8, '0');
  }

  /** Adds a JSON object's text to the checksum, and returns the text with a checksum field. */
  addToLine(json: string): string {
    for (let at = 0; at < json.length; at++) {
      this.hash = Math.imul(this.hash ^ json.charCodeAt(at), FNV_PRIME);
    }
    return `${json.slice(0, -1)},"seal":"${this.hexDigits}"}`;
  }

  /** Adds a record's next line to the checksum, and says whether the line's checksum is right. */
  verifyNextLine(line: string): boolean {
    return this.addToLine(line.replace(CHECKSUM_FIELD_PATTERN, '}')) === line;
  }
}

/** The text of a record, a line of JSON at a time. Lines are only ever added. */
export class RecordWriter {
  readonly lines: string[] = [];
  readonly checksum: RunningChecksum = new RunningChecksum();
  private readonly kind: ReturnType<typeof kindOf>;

  constructor({ entries, ...header }: StoredRecord) {
    const { kind, started, seed }: BaseHeader = header;
    const opening = { format: RECORD_FORMAT, version: RECORD_VERSION, kind, started, seed };
    this.kind = kindOf(header);
    this.addJsonLine({ ...opening, ...sortedByKey(this.kind.headerJson(header)) });
    for (const entry of entries) this.addEntry(entry);
  }

  addEntry(entry: StoredEntry): void {
    this.addJsonLine(this.kind.entryJson(entry));
  }

  private addJsonLine(value: object): void {
    this.lines.push(`${this.checksum.addToLine(JSON.stringify(value))}\n`);
  }
}

/** The lines of a finished record. The ending's fields are kept out of the header's line. */
export function finishedLines(record: EndedRecord): string[] {
  const blanks = Object.keys(endOf(record) ?? {}).map((key) => [key, undefined] as const);
  return new RecordWriter({ ...record, ...Object.fromEntries(blanks) }).lines;
}
