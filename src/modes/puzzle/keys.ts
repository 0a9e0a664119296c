import { arrows, key, Keymap } from '../../tui/keymap';
import type { Surface } from '../../tui/paint/surface';
import { drawKey } from '../../tui/widgets/screen-bars';

/** No key is a letter from A to O, since those begin the name of a square. */
export const PUZZLE_KEYS = new Keymap('puzzle', {
  ...arrows('move'),
  ship: key('s', 'mark ship', 'ship'),
  water: key('w', 'mark water', 'water'),
  hint: key('t', 'hint: where to look, then why, then mark it', 'hint'),
  undo: key('u', 'undo', 'undo'),
  check: key('p', 'check for a mistake', 'check'),
  tidy: key('=', 'take all the easy steps at once; it counts as a hint'),
  clear: { ...key('x', 'clear a mark'), keys: ['x', 'delete'] },
  cycle: {
    ...key('space', 'ship, water or clear in turn, as a click does; a right click marks water'),
    keys: [' ', 'enter'],
  },
  select: key('-', 'select several, as in b5-b8 and then s; or drag the mouse'),
  row: key('r', "fill the rest of the row with water; or click a line's count"),
  column: key('v', 'fill the rest of the column with water'),
  redo: key('y', 'redo'),
  rewind: key('z', 'go back to just before the first mistake'),
  trial: key('[', 'begin a trial, or drop all the marks made in it'),
  keep: key(']', "keep the trial's marks"),
  options: key('.', 'options: automatic water, clock, start again, give up, seed and link'),
  lesson: key('/', 'open the lesson on the hint in view, or else the list of lessons'),
  name: { keys: [], shown: 'E5', help: 'type a square to move there' },
});

/** The keys that do not fit on the bottom line, and so are listed beside the board. */
const SIDE_PANEL_KEYS = [
  ['tidy', 'do all easy hints'],
  ['options', 'options, give up'],
  ['lesson', 'lessons'],
  ['trial', 'test a guess'],
  ['keep', 'keep the guess'],
  ['row', 'water along row'],
  ['column', 'water down column'],
  ['select', 'select several'],
  ['clear', 'clear'],
  ['redo', 'redo'],
  ['check', 'check'],
  ['rewind', 'undo mistake'],
] as const;
const KEY_COLUMN_WIDTH = 22;

/** Lists the keys in as many columns as needed, leaving out any key that does not fit. */
export function drawSidePanelKeys(area: Surface, press: (key: string) => void): void {
  SIDE_PANEL_KEYS.forEach(([name, hint], at) => {
    const binding = { ...PUZZLE_KEYS.keys[name], hint };
    const x = KEY_COLUMN_WIDTH * Math.floor(at / area.height);
    const end = x + `${binding.shown} ${hint}`.length;
    if (end <= area.width) drawKey(area, x, at % area.height, binding, press);
  });
}
