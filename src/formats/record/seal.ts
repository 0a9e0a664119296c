const SEAL = /,"seal":"([0-9a-f]{8})"\}$/;
const SEAL_LENGTH = ',"seal":"01234567"}'.length;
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
    this.take(json);
    return `${json.slice(0, -1)},"seal":"${this.latest}"}`;
  }

  /** Whether this is the line that `seal` would write next. */
  accepts(line: string): boolean {
    const seal = SEAL.exec(line.slice(-SEAL_LENGTH))?.[1];
    this.take(line, line.length - SEAL_LENGTH);
    this.take('}');
    return seal !== undefined && parseInt(seal, 16) === this.hash >>> 0;
  }

  private take(text: string, length: number = text.length): void {
    let { hash } = this;
    for (let at = 0; at < length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), FNV_PRIME);
    this.hash = hash;
  }
}
