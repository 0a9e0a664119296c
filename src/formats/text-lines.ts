import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { TextDecoder } from 'node:util';
import type { ByteChunks } from './bytes';

const BINARY_CHECK_BYTES = 512;

export interface NumberedLine {
  /** The line's number, counting from 1. */
  readonly number: number;
  readonly text: string;
}

/** Decodes UTF-8, or UTF-16 if there is a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/**
 * Splits text into lines as it arrives. A line that grows past `longest` characters is returned at
 * once, so that the caller can refuse it, and the rest of it is dropped.
 */
export class LineSplitter {
  unfinishedLine: string = '';
  private isDroppingLongLine: boolean = false;

  constructor(private readonly longest: number) {}

  take(text: string): string[] {
    const lines = (this.unfinishedLine + text).split('\n');
    if (this.isDroppingLongLine) lines.shift();
    this.isDroppingLongLine = (lines.at(-1)?.length ?? Infinity) > this.longest;
    this.unfinishedLine = this.isDroppingLongLine ? '' : (lines.pop() ?? '');
    return lines;
  }
}

/** Turns every line ending into `\n`. Long runs of `\r` are cut first, to keep the regex fast. */
function normaliseLineEndings(text: string): string {
  return text.replace(/\r{4,}/g, '\r\r\r').replace(/\r*\n|[\r\u0085\u2028\u2029]/g, '\n');
}

export function decodeLines(bytes: Uint8Array): NumberedLine[] {
  const lines = normaliseLineEndings(decodeText(bytes)).split('\n');
  if (lines.at(-1) === '') lines.pop();
  return lines.map((text, at) => ({ number: at + 1, text }));
}

export async function* streamLines(
  chunks: ByteChunks,
  longest: number,
): AsyncGenerator<NumberedLine, void> {
  const splitter = new LineSplitter(longest);
  let decoder: TextDecoder | undefined;
  let number = 1;
  let isAfterReturn = false;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    const decoded = decoder.decode(chunk, { stream: true });
    const fresh = normaliseLineEndings(isAfterReturn ? decoded.replace(/^\n/, '') : decoded);
    if (decoded) isAfterReturn = decoded.endsWith('\r');
    for (const text of splitter.take(fresh)) yield { number: number++, text };
  }
  const [text = splitter.unfinishedLine] = splitter.take(decoder?.decode() ?? '');
  if (text) yield { number, text };
}

/** Whether the text has a control character other than a tab, a line end, Ctrl-Z or Esc. */
export function hasControlCharacters(text: string): boolean {
  return /[\0-\x08\x0e-\x19\x1c-\x1f\x7f-\x84\x86-\x9f]/.test(text); // eslint-disable-line no-control-regex
}

/** Removes NULs (left by a power cut or by padding) and Ctrl-Z (left by old editors). */
export function withoutNulOrCtrlZ(text: string): string {
  return text.replaceAll('\0', '').replaceAll('\x1a', '');
}

export function looksBinary(start: Uint8Array): boolean {
  return hasControlCharacters(withoutNulOrCtrlZ(decodeText(start.subarray(0, BINARY_CHECK_BYTES))));
}
