import { arrows, key, NAME_SQUARE, type Bindings } from './binding';

export const TRAIN_KEYS = {
  train: {
    ...arrows('choose a square', 'move'),
    fire: {
      ...key('enter', 'fire, and then go on to the next position (also Space)', 'fire'),
      keys: ['enter', ' '],
    },
    type: key(':', 'type a square to fire at'),
    ...NAME_SQUARE,
  },
} as const satisfies Record<string, Bindings>;
