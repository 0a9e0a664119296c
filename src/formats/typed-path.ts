import { sep } from 'node:path';

/** A quoted path, as in `'My Fleets/a.txt'` or PowerShell's `& 'My Fleets\a.txt'`. */
const QUOTED_PATH_PATTERN = /^(?:& )?(["'])(.*)\1$/;

/** Removes the quotes or backslashes that a terminal adds to a dragged or pasted path. */
export function unquotePath(text: string): string {
  const path = text.trim();
  const quoted = QUOTED_PATH_PATTERN.exec(path)?.[2];
  if (quoted !== undefined) return quoted.replaceAll("'\\''", "'");
  return sep === '\\' ? path : path.replace(/\\(.)/g, '$1');
}
