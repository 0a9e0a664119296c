import { arrows, key, type Bindings } from './binding';

export const TRAIN_KEYS = {
  train: {
    ...arrows('choose a square', 'move'),
    fire: {
      ...key('enter', 'fire, and then go on to the next position (also Space)', 'fire'),
      keys: ['enter', ' '],
    },
    type: key(':', 'type a square to fire at'),
    name: { keys: [':'], shown: 'E5', help: 'type a square to move there', hint: 'go to' },
  },
} as const satisfies Record<string, Bindings>;
