import { arrows, key, PAGING, vertical, type Bindings } from './binding';

export const MENU_KEYS = {
  menu: {
    ...vertical('choose', 'choose'),
    open: { ...key('enter', 'open what is chosen', 'open'), keys: ['enter', ' '] },
    quick: key('p', 'quick play: start the kind of game that you played last', 'quick play'),
  },
  'new game': {
    ...arrows('choose an option and change it', 'change'),
    edit: key('space', 'type the board size or the ships; change any other option', 'type'),
    start: key('enter', 'go on to place your ships', 'start'),
  },
  settings: {
    ...arrows('choose a setting and change it', 'change'),
    edit: key('space', 'type your name; change any other setting', 'type'),
    done: key('enter', 'go back to the menu', 'done'),
  },
  continue: {
    ...vertical('choose a game', 'choose'),
    ...PAGING,
    resume: key('enter', 'go on with the chosen game', 'resume'),
    discard: { ...key('d', 'discard the chosen game', 'discard'), keys: ['d', 'delete'] },
  },
} as const satisfies Record<string, Bindings>;
