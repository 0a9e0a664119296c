import { decodeText } from './text-lines';

const LOOK_BYTES = 512;

/** Whether the start of a file has control characters that no text has. */
export function looksBinary(start: Uint8Array): boolean {
  // eslint-disable-next-line no-control-regex
  return /[\x01-\x08\x0e-\x19]/.test(decodeText(start.subarray(0, LOOK_BYTES)));
}
