import type { Charset } from './display';

/** Each pair is a glyph that the game draws, and what stands in for it. */
function standIns(pairs: string): ReadonlyMap<string, string> {
  return new Map(pairs.split(' ').map(([glyph, standIn]) => [glyph, standIn]));
}

const CONSOLE = standIns('╭┌ ╮┐ ╰└ ╯┘ ☼* ●• …. ┃║ ▗▐ ▝▐ ▖▌ ▘▌');
const ASCII = standIns(
  '╭+ ╮+ ╰+ ╯+ ─- │| ┃# ■# █# ▀" ▄m ☼H ○o ●* ·. …~ ×x ◄< ►> ▲^ ▼v ←< →> ↑^ ↓v ≈~',
);

/** What to write for a character that is not ASCII. */
export function glyphIn(charset: Charset, character: string): string {
  if (charset === 'ascii') return ASCII.get(character) ?? '?';
  return (charset === 'console' && CONSOLE.get(character)) || character;
}
