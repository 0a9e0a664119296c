import { arrows, key, type Bindings } from './binding';

export const ENDING_KEYS = {
  'end screen': {
    ...arrows('scroll a large board'),
    rematch: key('r', 'play a rematch', 'rematch'),
    review: key('v', 'review your shots', 'review'),
    replay: key('p', 'replay the game', 'replay'),
    swap: key('tab', 'show the other board', 'other board'),
  },
} as const satisfies Record<string, Bindings>;
