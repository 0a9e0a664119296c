import { displayWidth } from '../../formats/text-width';
import { type Binding, GLOBAL_KEYS } from '../keymap';
import { type Surface, wrapText } from '../paint/surface';
import type { Screen } from '../screen';

// What surrounds every screen: the title bar, the message line, the key line and notices.

const MIN_TERMINAL_WIDTH = 60;
const MIN_HEIGHT = 20;

const TITLE_DETAIL_GAP = 3;

const CLOSE_KEY: Binding = { ...GLOBAL_KEYS.keys.escape, hint: 'back' };
const MENU_KEY: Binding = { ...GLOBAL_KEYS.keys.back, hint: 'menu' };
const MENU_KEY_ABBREVIATED: Binding = { ...MENU_KEY, shown: 'Bksp' };

/** Many terminals silently ignore a request to copy, so the game never claims that it worked. */
export const COPY_ASKED =
  'Asked your terminal to copy it. If nothing pastes, select it with Shift held (on a Mac, Option or Fn).';
/** Follows `COPY_ASKED` when the copied text is also printed on quitting. */
export const ALSO_PRINTED = 'It is also printed when you quit.';

export interface Message {
  readonly text: string;
  readonly tone: 'text' | 'accent' | 'good' | 'bad';
}

export function isTerminalTooSmall({ width, height }: { width: number; height: number }): boolean {
  return width < MIN_TERMINAL_WIDTH || height < MIN_HEIGHT;
}

export function drawTooSmall(surface: Surface): void {
  const { width, height, theme } = surface;
  const area = surface.centre(width, 4);
  const lines = [`Needs ${MIN_TERMINAL_WIDTH}x${MIN_HEIGHT}`, `Has ${width}x${height}`, 'q quits'];
  area.centred(0, ['Terminal too small', theme.accent]);
  area.part(0, 1).drawBanner(lines, theme.text);
}

/**
 * Draws the top line with as many details as fit and a badge at the right. Returns the surface
 * below.
 */
export function drawTitleBar(
  surface: Surface,
  details: readonly string[],
  badge?: string,
  isAlarm: boolean = false,
): Surface {
  const { theme, width } = surface;
  const bar = surface.row(0);
  const badgeText = badge ? ` ${badge} ` : '';
  bar.fill(theme.bar);
  const text = bar.part(0, 0, width - displayWidth(badgeText) - 1);
  let x = text.write(1, 0, 'BATTLESHIP', theme.barTitle);
  for (const [at, detail] of details.entries()) {
    if (at === 0 || x + TITLE_DETAIL_GAP + displayWidth(detail) <= text.width) {
      x = text.write(x + TITLE_DETAIL_GAP, 0, detail, theme.bar);
    }
  }
  const style = isAlarm ? theme.alarm : theme.selected;
  bar.write(width - displayWidth(badgeText), 0, badgeText, style);
  return surface.part(0, 1);
}

/** Draws a message at the bottom of a surface, and returns the area above. */
export function drawMessage(surface: Surface, { text, tone }: Message): Surface {
  const lines = wrapText(text, surface.width - 2).length;
  // Break before the last sentence if that adds no line, so that no word is left on its own.
  const broken = text.replace(/(?<=[.!?]) (?=[^.!?]+[.!?]*$)/, '\n');
  const shown = wrapText(broken, surface.width - 2).length === lines ? broken : text;
  const area = surface.bottom(lines);
  area.fill(surface.theme.text);
  area.padded().paragraph(0, shown, surface.theme[tone]);
  return surface.withoutBottomRows(lines);
}

/**
 * Draws the line of keys at the foot of the screen. If it is too long, Backspace is abbreviated,
 * then the arrows are dropped, and then the screen's last keys. The first screen has no Backspace.
 */
export function drawKeyLine(
  line: Surface,
  screen: Screen,
  isFirst: boolean,
  press: (key: string) => void,
): void {
  const { help, quit } = GLOBAL_KEYS.keys;
  const main = isFirst ? [help, quit] : [MENU_KEY, help, quit];
  const general = { main, side: [CLOSE_KEY, help, quit], dialog: [CLOSE_KEY] };
  const last = screen.field ? [CLOSE_KEY] : general[screen.role];
  const own = (screen.footer?.keyLine(screen.keyLine) ?? screen.keyLine).filter(({ hint }) => hint);
  const needed = (): number =>
    [...own, ...last].reduce((sum, { shown, hint }) => sum + `${shown} ${hint}  `.length, 0);
  if (last[0] === MENU_KEY && needed() > line.width + 1) last[0] = MENU_KEY_ABBREVIATED;
  while (own.length > 0 && needed() > line.width + 1) {
    own.splice(own[0].keys.includes('up') ? 0 : -1, 1);
  }

  const gap = needed() + own.length + last.length <= line.width ? 3 : 2;
  let x = 1;
  for (const binding of [...own, ...last]) x = drawKey(line, x, 0, binding, press) + gap;
}

/** Draws a key's name and hint as a clickable label. Returns the next free column. */
export function drawKey(
  surface: Surface,
  x: number,
  y: number,
  { keys: [key], secondKey = key, shown = '', hint }: Binding,
  press: (key: string) => void,
): number {
  const { theme } = surface;
  const end = surface.writeStyled(x, y, [
    [shown, theme.accent],
    [` ${hint}`, theme.dim],
  ]);
  surface.part(x, y, end - x, 1).onClick((at) => press(at < shown.length / 2 ? key : secondKey));
  return end;
}

export function drawNotice(surface: Surface, text: string): void {
  const area = surface.topRows(wrapText(text, surface.width - 2).length);
  area.fill(surface.theme.alarm);
  area.padded().paragraph(0, text, surface.theme.alarm);
}
