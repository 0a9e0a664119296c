import { decodeText } from './text-lines';

const LOOK_BYTES = 512;

/** Whether it has control characters that no text file has: not tabs, line ends, Ctrl-Z or Esc. */
export function hasControls(text: string): boolean {
  return /[\0-\x08\x0e-\x19\x1c-\x1f\x7f-\x84\x86-\x9f]/.test(text); // eslint-disable-line no-control-regex
}

/** Drops the NULs of a power cut or a fixed-size record, and the Ctrl-Z of an old editor. */
export function withoutPadding(text: string): string {
  return text.replaceAll('\0', '').replaceAll('\x1a', '');
}

export function looksBinary(start: Uint8Array): boolean {
  return hasControls(withoutPadding(decodeText(start.subarray(0, LOOK_BYTES))));
}
