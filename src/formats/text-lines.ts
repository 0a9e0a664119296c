import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { TextDecoder } from 'node:util';
import type { Chunks } from './bytes';

export interface Line {
  /** From 1, as an editor counts. */
  readonly number: number;
  readonly text: string;
}

const SNIFF_LENGTH = 64;
const LINE_END = /\r*\n|[\r\u0085\u2028\u2029]/;

/** Notepad and PowerShell write UTF-16, with or without a byte-order mark. */
function decoderFor(start: Uint8Array): TextDecoder {
  if (start[0] === 0xff && start[1] === 0xfe) return new TextDecoder('utf-16le');
  if (start[0] === 0xfe && start[1] === 0xff) return new TextDecoder('utf-16be');
  const sample = start.subarray(0, SNIFF_LENGTH);
  const zeros = [0, 0];
  sample.forEach((byte, at) => (zeros[at % 2] += Number(byte === 0)));
  const [even, odd] = zeros.map((count) => count / sample.length);
  if (odd > 0.4 && even < 0.1) return new TextDecoder('utf-16le');
  return new TextDecoder(even > 0.4 && odd < 0.1 ? 'utf-16be' : 'utf-8');
}

/**
 * Decodes bytes as they arrive and cuts them at any kind of line ending. No line is kept beyond
 * `longest` characters: a longer one is given as soon as it is seen to be too long, still longer
 * than that, and the rest of it is dropped.
 */
class LineCutter {
  private decoder: TextDecoder | undefined;
  private pending: string = '';
  private isDropping: boolean = false;
  private isAfterReturn: boolean = false;
  private number: number = 1;

  constructor(private readonly longest: number) {}

  *take(chunk: Uint8Array): Generator<Line, void> {
    this.decoder ??= decoderFor(chunk);
    const decoded = this.decoder.decode(chunk, { stream: true });
    const text = this.isAfterReturn ? decoded.replace(/^\n/, '') : decoded;
    if (decoded) this.isAfterReturn = decoded.endsWith('\r');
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
    const text = this.pending + (this.decoder?.decode() ?? '');
    if (text) yield { number: this.number, text };
  }
}

/** UTF-8, or UTF-16 by its byte-order mark. Without one, UTF-16 has a NUL beside each character. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes).replaceAll('\0', '');
}

export function textLines(bytes: Uint8Array): Line[] {
  const cutter = new LineCutter(Infinity);
  return [...cutter.take(bytes), ...cutter.finish()];
}

export async function* streamLines(chunks: Chunks, longest: number): AsyncGenerator<Line, void> {
  const cutter = new LineCutter(longest);
  for await (const chunk of chunks) yield* cutter.take(chunk);
  yield* cutter.finish();
}

/** Drops what old editors, fixed-size records and crashes leave at the end: NULs and Ctrl-Z. */
export function withoutPadding(text: string): string {
  let end = text.length;
  while (end > 0 && '\0\x1a'.includes(text[end - 1])) end--;
  return text.slice(0, end);
}
