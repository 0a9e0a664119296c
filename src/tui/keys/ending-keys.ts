import { arrows, key, type Bindings } from './binding';

export const ENDING_KEYS = {
  'end screen': {
    ...arrows('scroll a large board'),
    rematch: key('r', 'play a rematch', 'rematch'),
    next: key('n', 'after a win, play the next level'),
    review: key('v', 'review your shots', 'review'),
    replay: key('p', 'replay the game', 'replay'),
    swap: key('tab', 'show the race chart, or what has no room'),
  },
  'end of a game for one': {
    ...arrows('scroll a large board'),
    again: key('r', 'play again, against a new random fleet'),
    copy: key('c', 'copy a daily result, if the terminal allows it', 'copy'),
    review: key('v', 'review your shots, except in a hunt', 'review'),
    replay: key('p', 'replay the game', 'replay'),
  },
} as const satisfies Record<string, Bindings>;
