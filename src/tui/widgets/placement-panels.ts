import { Grid } from '../../domain/grid';
import type { FleetDraft } from '../../domain/placement/fleet-draft';
import type { Ship } from '../../domain/ship';
import type { Knowledge } from '../../domain/target-view';
import { shortShipName } from '../../formats/game-text';
import { touchSummary, TURN_SUMMARIES } from '../../formats/rules-text';
import { positionName } from '../../formats/square-text';
import { arrows, key, Keymap, NAME_SQUARE } from '../keymap';
import type { Surface } from '../paint/surface';
import { shipPartLookup, knownLooks, type LookBySquare } from './board/square-look';
import { drawKey } from './screen-bars';
import { Selection } from './selection';

export const PLACEMENT_KEYS = new Keymap('placement', {
  ...arrows('move the ship in hand', 'move'),
  type: key(':', 'type any square to move there'),
  name: { ...NAME_SQUARE.name, hint: undefined },
  place: key('enter', 'place the ship in hand; after the last one, start the battle', 'place'),
  lift: key('space', 'lift the ship under the cursor; elsewhere, as Enter'),
  rotate: key('r', 'rotate the ship in hand (also right-click or the wheel)', 'rotate'),
  next: key('tab', 'pick another ship'),
  deal: key('a', 'place the rest at random; again, deal those anew', 'random'),
  undo: key('u', 'undo', 'undo'),
  clear: key('c', 'clear the board'),
  open: key('o', 'open a fleet file'),
  write: key('w', 'write a fleet file'),
  restore: key('p', 'bring back the layout that you left unplayed'),
});

export const GUIDE_HEIGHT = 7;

const { lift, next, clear, open, write, restore } = PLACEMENT_KEYS.keys;
/** The keys listed in the guide panel, because the key line has no room for them. */
const GUIDE_KEYS = [
  { ...lift, hint: 'lift a ship' },
  { ...next, hint: 'another ship' },
  { ...clear, hint: 'clear' },
  { ...open, hint: 'open a file' },
  { ...write, hint: 'write a file' },
  { ...restore, hint: 'last layout' },
];
const KEY_COLUMN_WIDTH = 18;
/** The width of a panel with two columns of keys. */
const KEYS_WIDTH = 2 * KEY_COLUMN_WIDTH + 3;
const MIN_WIDTH_FOR_FULL_NAMES = 28;

/**
 * How the board looks during placing: the placed ships, the squares that they rule out, and the
 * held ship on top.
 */
export function placementLooks(
  draft: FleetDraft,
  inHand: Ship | undefined,
  isLegal: boolean,
): LookBySquare {
  const { size, touching, land } = draft.rules;
  const water = Grid.filled<Knowledge>(size, 'unknown');
  const ruledOut = touching ? [] : draft.layout.flatMap((position) => size.perimeter(position));
  for (const square of ruledOut) water.set(square, 'clear');
  for (const square of land) water.set(square, 'land');
  const placed = knownLooks(water, draft.ships);
  const handAt = shipPartLookup(size, inHand ? [inHand] : []);
  return (square) => {
    const hull = handAt(square);
    if (!hull) return placed(square);
    return { kind: isLegal ? 'legal' : 'illegal', hull };
  };
}

/** Lists every ship with its position. A click on an unplaced ship picks it up. */
export function drawShipList(
  surface: Surface,
  draft: FleetDraft,
  inHand: number | undefined,
  take: (index: number) => void,
  carried: readonly string[] = [],
): void {
  const { theme } = surface;
  const { ships } = draft.rules;
  const list = surface.framed(`Ships ${draft.ships.length}/${ships.length}`);
  const scroll = new Selection(() => ships.length);
  scroll.index = inHand ?? 0;
  const isRoomy = list.width >= MIN_WIDTH_FOR_FULL_NAMES;
  const names = ships.map(({ name }, at) => {
    const system = carried.at(at);
    if (system) return isRoomy ? `${name} (${system})` : system;
    return isRoomy ? name : shortShipName(name);
  });
  const nameWidth = Math.max(...names.map((name) => name.length)) + 1;
  const showsSquares = ships[0].length < list.width - nameWidth;
  scroll.scrollIntoView(list.height).forEach((index, y) => {
    const { length } = ships[index];
    const position = draft.positionOf(index);
    const shownLength = showsSquares ? '■'.repeat(length) : String(length);
    const text = names[index].padEnd(nameWidth) + (position ? positionName(position) : shownLength);
    list.row(y).drawListRow(text, index === inHand, position ? theme.dim : theme.text);
    list.row(y).onClick(() => take(index));
  });
}

/** Draws two panels: a summary of the rules, and the keys that the key line leaves out. */
export function drawPlacementGuide(
  surface: Surface,
  boardWidth: number,
  draft: FleetDraft,
  press: (key: string) => void,
): void {
  if (surface.height < GUIDE_HEIGHT) return;
  const { touching, turns } = draft.rules;
  // Align with the board's edge, unless the keys would then have room for only one column.
  const split = Math.min(boardWidth, Math.max(surface.width >> 1, surface.width - KEYS_WIDTH - 1));
  const rules = surface.part(0, 0, split).drawPanel('Rules');
  rules.paragraph(0, `${touchSummary(touching)}\n${TURN_SUMMARIES[turns]}`);
  const keys = surface.part(split + 1, 0).drawPanel('More keys');
  const perRow = keys.width >= 2 * KEY_COLUMN_WIDTH - 1 ? 2 : 1;
  GUIDE_KEYS.forEach((binding, at) => {
    drawKey(keys, (at % perRow) * (KEY_COLUMN_WIDTH + 1), Math.floor(at / perRow), binding, press);
  });
}
