import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { TextDecoder } from 'node:util';
import type { Chunks } from './bytes';

export interface Line {
  /** From 1, as an editor counts. */
  readonly number: number;
  readonly text: string;
}

const LINE_END = /\r*\n|[\r\u0085\u2028\u2029]/;

/** UTF-8, or UTF-16 by its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return withoutNuls(legacyHookDecode(bytes));
}

/** A NUL is no character. That also reads UTF-16 with no mark, which has one beside each letter. */
function withoutNuls(text: string): string {
  return text.replaceAll('\0', '');
}

/**
 * Cuts text, as it arrives, at any kind of line ending. No line is kept beyond
 * `longest` characters: a longer one is given as soon as it is seen to be too long, still longer
 * than that, and the rest of it is dropped.
 */
class LineCutter {
  private pending: string = '';
  /** An endless run of NULs must reach the limit too, so chunks of nothing else are counted. */
  private nuls: number = 0;
  private isDropping: boolean = false;
  private isAfterReturn: boolean = false;
  private number: number = 1;

  constructor(private readonly longest: number) {}

  *take(arrived: string): Generator<Line, void> {
    const decoded = withoutNuls(arrived);
    const text = this.isAfterReturn ? decoded.replace(/^\n/, '') : decoded;
    if (decoded) this.isAfterReturn = decoded.endsWith('\r');
    else if (!this.isDropping && (this.nuls += arrived.length) > this.longest) {
      this.pending += '\0'.repeat(this.nuls);
    }
    // Collapsing long runs of returns first keeps the split linear.
    const parts = text.replace(/\r{4,}/g, '\r\r\r').split(LINE_END);
    for (const [at, part] of parts.entries()) {
      const ended = at < parts.length - 1;
      if (!this.isDropping) this.pending += part;
      if (!this.isDropping && (ended || this.pending.length > this.longest)) {
        yield { number: this.number++, text: this.pending };
        this.pending = '';
        this.nuls = 0;
        this.isDropping = true;
      }
      if (ended) this.isDropping = false;
    }
  }

  /** A last line with no ending. */
  *finish(): Generator<Line, void> {
    if (this.pending) yield { number: this.number, text: this.pending };
  }
}

export function textLines(bytes: Uint8Array): Line[] {
  const cutter = new LineCutter(Infinity);
  return [...cutter.take(decodeText(bytes)), ...cutter.finish()];
}

export async function* streamLines(chunks: Chunks, longest: number): AsyncGenerator<Line, void> {
  const cutter = new LineCutter(longest);
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    yield* cutter.take(decoder.decode(chunk, { stream: true }));
  }
  yield* cutter.take(decoder?.decode() ?? '');
  yield* cutter.finish();
}

/** Drops the Ctrl-Z that old editors leave at the end. */
export function withoutPadding(text: string): string {
  let end = text.length;
  while (end > 0 && text[end - 1] === '\x1a') end--;
  return text.slice(0, end);
}
