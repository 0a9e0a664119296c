const SEAL = /,"seal":"([0-9a-f]{8})"\}$/;
const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/**
 * A running checksum (32-bit FNV-1a) that ends each line of a record and covers all lines so far.
 * It notices edits that happen to be legal. It is no defence against a forger.
 */
export class Sealer {
  private hash: number = FNV_OFFSET;

  static isSealed(line: string): boolean {
    return SEAL.test(line);
  }

  get latest(): string {
    return (this.hash >>> 0).toString(16).padStart(8, '0');
  }

  /** `json` is the text of an object. */
  seal(json: string): string {
    for (let at = 0; at < json.length; at++) {
      this.hash = Math.imul(this.hash ^ json.charCodeAt(at), FNV_PRIME);
    }
    return `${json.slice(0, -1)},"seal":"${this.latest}"}`;
  }

  /** Whether this is the line that `seal` would write next. */
  accepts(line: string): boolean {
    return this.seal(line.replace(SEAL, '}')) === line;
  }
}
