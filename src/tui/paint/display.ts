/** "console" is the Linux or old Windows console, whose font has few symbols. */
type Charset = 'unicode' | 'console' | 'ascii';

/** What a terminal can show and do. */
export interface Display {
  readonly colours: 0 | 16 | 256;
  readonly charset: Charset;
  /** Whether Ctrl-Z can suspend the game and return to a shell. */
  readonly canSuspend: boolean;
}

interface DisplayFlags {
  readonly ascii?: boolean;
  readonly color?: boolean;
}

const TERMINALS_WITH_256_COLOURS =
  /256|direct|truecolor|kitty|alacritty|foot|wezterm|ghostty|contour/;

/** Reads environment variables, because blessed misreads modern terminfo and ignores NO_COLOR. */
export function detectDisplay(
  env: NodeJS.ProcessEnv,
  flags: DisplayFlags,
  platform: NodeJS.Platform,
): Display {
  const term = env.TERM ?? '';
  const isWindows = platform === 'win32';
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  const isUtf8 = locale ? /utf-?8/i.test(locale) : isWindows;
  const isLinuxConsole = term.startsWith('linux');
  const isWindowsConsole = isWindows && !env.WT_SESSION && !env.TERM_PROGRAM;
  const has256Colours =
    !isLinuxConsole &&
    (TERMINALS_WITH_256_COLOURS.test(term) || Boolean(env.COLORTERM) || isWindows);

  const depth = has256Colours ? 256 : 16;
  const font = isLinuxConsole || isWindowsConsole ? 'console' : 'unicode';
  return {
    colours: flags.color === false || env.NO_COLOR ? 0 : depth,
    charset: flags.ascii || !isUtf8 ? 'ascii' : font,
    canSuspend: !isWindows,
  };
}

/** Parses space-separated pairs of characters: a glyph, and then its substitute. */
function parseSubstitutes(pairs: string): ReadonlyMap<string, string> {
  return new Map(pairs.split(' ').map(([glyph, substitute]) => [glyph, substitute]));
}

const CONSOLE_SUBSTITUTES = parseSubstitutes('╭┌ ╮┐ ╰└ ╯┘ ◆* ●• …. ┃║ ▗▐ ▝▐ ▖▌ ▘▌ ✓√');
const ASCII_SUBSTITUTES = parseSubstitutes(
  '╭+ ╮+ ╰+ ╯+ ─- │| ┃# ■# █# ▀" ▄m ◆H ○o ●* ·. …~ ×x ◄< ►> ▲^ ▼v ←< →> ↑^ ↓v ≈~ ✓/ ♣&',
);

/** A non-ASCII character itself, or its substitute if the charset lacks that character. */
export function glyphIn(charset: Charset, character: string): string {
  if (charset === 'ascii') return ASCII_SUBSTITUTES.get(character) ?? '?';
  return (charset === 'console' && CONSOLE_SUBSTITUTES.get(character)) || character;
}
