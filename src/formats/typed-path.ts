import { sep } from 'node:path';

/** As in `'My Fleets/a.txt'`, or PowerShell's `& 'My Fleets\a.txt'`. */
const QUOTED = /^(?:& )?(["'])(.*)\1$/;

/** A path as a terminal pastes one that was dragged or copied: quoted, or with `\ ` for a space. */
export function typedPath(text: string): string {
  const path = text.trim();
  const quoted = QUOTED.exec(path)?.[2];
  if (quoted !== undefined) return quoted.replaceAll("'\\''", "'");
  return sep === '\\' ? path : path.replace(/\\(.)/g, '$1');
}
