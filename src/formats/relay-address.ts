import { failure, type Result, success } from '../domain/result';
import { quoted } from './words';

export const DEFAULT_RELAY = 'https://ntfy.sh';

/** Reads an ntfy server's URL. The scheme defaults to `https`, and a final slash is removed. */
export function parseRelay(text: string): Result<string> {
  const typed = text.trim();
  const whole = typed.includes('://') ? typed : `https://${typed}`;
  const url = URL.canParse(whole) ? new URL(whole) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || /\s/.test(typed)) {
    return failure(`${quoted(typed)} is not a relay's address, such as https://ntfy.example.org.`);
  }
  if (url.username || url.password || url.search || url.hash) {
    return failure("A relay's address goes into invitations, so it has no password, ? or #.");
  }
  return success(url.origin + url.pathname.replace(/\/+$/, ''));
}
