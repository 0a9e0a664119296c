import { arrows, key, NAME_SQUARE, type Bindings } from './binding';

const TYPE_SQUARE = key(':', 'type any square to fire at');

const HELP = {
  hint: key('t', 'move to the best square and give its chance', 'hint'),
  map: key('m', 'show or hide the odds map', 'odds'),
};

export const PLAY_KEYS = {
  placement: {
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
  },
  battle: {
    ...arrows('aim', 'aim'),
    fire: key('enter', 'fire; in a salvo, fire at all the marked squares', 'fire'),
    mark: key('space', 'fire; in a salvo, mark or unmark a square'),
    type: key(':', 'type any square to fire at, or a whole salvo'),
    ...NAME_SQUARE,
    ...HELP,
    swap: key('tab', 'look round your own waters, or go back to aiming'),
    resign: key('r', 'resign, after a question', 'resign'),
  },
  curtain: {
    lift: { ...key('space', 'lift the curtain (so does any other key)', 'go on'), keys: [' '] },
  },
  solo: {
    ...arrows('aim', 'aim'),
    fire: { ...key('enter', 'fire (also Space)', 'fire'), keys: ['enter', ' '] },
    type: TYPE_SQUARE,
    ...NAME_SQUARE,
    ...HELP,
    resign: key('r', 'give up, after a question', 'give up'),
  },
  hunt: {
    ...arrows('aim', 'aim'),
    fire: { ...key('enter', 'fire (also Space)', 'fire'), keys: ['enter', ' '] },
    type: TYPE_SQUARE,
    ...NAME_SQUARE,
    resign: key('r', 'give up, after a question', 'give up'),
  },
} as const satisfies Record<string, Bindings>;
