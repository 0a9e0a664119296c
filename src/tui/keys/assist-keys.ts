import { arrows, key, NAME_SQUARE, PAGING, vertical, type Bindings } from './binding';

export const ASSIST_KEYS = {
  assist: {
    ...arrows('choose a square', 'move'),
    miss: key('m', 'report a miss at the cursor'),
    hit: key('x', 'report a hit'),
    sunk: key('s', 'report a hit that sank a ship'),
    undo: key('u', 'take the last report back'),
    best: key('t', 'move back to the best square', 'best'),
    type: key(':', 'type a report, as in B5 miss'),
    ...NAME_SQUARE,
  },
  'which ship sank': {
    ...vertical('choose a ship', 'choose'),
    ...PAGING,
    accept: key('enter', 'report that it sank', 'sunk'),
  },
} as const satisfies Record<string, Bindings>;
