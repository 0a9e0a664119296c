import { arrows, key, PAGING, vertical, type Bindings } from './binding';

export const STUDY_KEYS = {
  replay: {
    left: {
      keys: ['left', 'h'],
      shown: 'Left/Right',
      partner: 'right',
      help: 'step back or forward',
      hint: 'step',
    },
    right: { keys: ['right', 'l'] },
    ...vertical('step ten moves back or forward'),
    play: { ...key('space', 'play or pause', 'play'), keys: [' ', 'enter'] },
    first: { ...PAGING.first, hint: 'ends' },
    last: PAGING.last,
    review: key('v', 'review your shots', 'review'),
  },
  review: {
    ...arrows('choose a shot', 'choose a shot'),
    ...PAGING,
    mistake: key('n', 'go to the next poor or wasted shot', 'next mistake'),
    swap: key('tab', "of two at one keyboard, review the other's shots"),
  },
  statistics: {
    ...vertical('choose a game', 'choose'),
    ...PAGING,
    replay: key('enter', 'replay the chosen game', 'replay'),
    review: key('v', 'review the chosen game', 'review'),
    swap: key('tab', 'show your progress, or scroll the other table'),
  },
} as const satisfies Record<string, Bindings>;
