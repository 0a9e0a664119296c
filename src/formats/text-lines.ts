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
  return legacyHookDecode(bytes);
}

/**
 * Cuts text, as it arrives, at any kind of line ending. No line is kept beyond
 * `longest` characters: a longer one is given as soon as it is seen to be too long, still longer
 * than that, and the rest of it is dropped.
 */
class LineCutter {
  private pending: string = '';
  private isDropping: boolean = false;
  private isAfterReturn: boolean = false;
  private number: number = 1;

  constructor(private readonly longest: number) {}

  *take(arrived: string): Generator<Line, void> {
    const text = this.isAfterReturn ? arrived.replace(/^\n/, '') : arrived;
    if (arrived) this.isAfterReturn = arrived.endsWith('\r');
    // Collapsing long runs of returns first keeps the split linear.
    const parts = text.replace(/\r{4,}/g, '\r\r\r').split(LINE_END);
    for (const [at, part] of parts.entries()) {
      const ended = at < parts.length - 1;
      if (!this.isDropping) this.pending += part;
      if (!this.isDropping && (ended || this.pending.length > this.longest)) {
        yield { number: this.number++, text: this.pending };
        this.pending = '';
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
