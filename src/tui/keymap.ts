/** Keys are data: what a screen answers to, its key line, the help and the manual all come from here. */
export interface Binding {
  readonly keys: readonly string[];
  /** How the keys are written. A binding without this is explained by its neighbour. */
  readonly shown?: string;
  readonly help?: string;
  /** A word or two for the key line, if it belongs there. */
  readonly hint?: string;
  /** Where `shown` names a pair of keys, the one that a click on its second half stands for. */
  readonly partner?: string;
}

export type Bindings = Readonly<Record<string, Binding>>;

function vertical(help: string, hint?: string): Record<'up' | 'down', Binding> {
  return {
    up: { keys: ['up', 'k'], shown: 'Up/Down', partner: 'down', help, hint },
    down: { keys: ['down', 'j'] },
  };
}

function arrows(help: string, hint?: string): Record<'up' | 'down' | 'left' | 'right', Binding> {
  return {
    up: { keys: ['up', 'k'], shown: 'Arrows', help: `${help} (also h, j, k, l)`, hint },
    down: { keys: ['down', 'j'] },
    left: { keys: ['left', 'h'] },
    right: { keys: ['right', 'l'] },
  };
}

function key(name: string, help: string, hint?: string): Binding {
  const shown = name.length > 1 ? name[0].toUpperCase() + name.slice(1) : name;
  return { keys: [name === 'space' ? ' ' : name], shown, help, hint };
}

const PAGING = {
  pageUp: { keys: ['pageup'], shown: 'PgUp/PgDn', help: 'move a page at a time' },
  pageDown: { keys: ['pagedown'] },
  first: {
    keys: ['home', 'g'],
    shown: 'Home/End',
    partner: 'end',
    help: 'jump to either end (also g, G)',
  },
  last: { keys: ['end', 'G'] },
};

/** `SquareTyping` takes these keys. It follows `type`, so a click on its hint opens that. */
const NAME_SQUARE = {
  name: { keys: [':'], shown: 'E5', help: 'type a square to move there', hint: 'go to' },
};
const TYPE_SQUARE = key(':', 'type any square to fire at, or a whole salvo');

export const KEYMAP = {
  everywhere: {
    help: key('?', 'show the keys', 'help'),
    quit: key('q', 'quit at once; a game in progress is saved', 'quit'),
    escape: {
      keys: ['escape'],
      shown: 'Esc',
      help: 'close a dialog or side screen; otherwise quit',
    },
    back: key('backspace', 'go back a screen'),
    interrupt: { keys: ['ctrl-c'], shown: 'Ctrl-C', help: 'quit, even from a prompt' },
    suspend: { keys: ['ctrl-z'], shown: 'Ctrl-Z', help: 'suspend; fg comes back' },
    repaint: { keys: ['ctrl-l'], shown: 'Ctrl-L', help: 'draw the screen again' },
  },
  menu: {
    ...vertical('choose', 'choose'),
    open: { ...key('enter', 'open what is chosen', 'open'), keys: ['enter', ' '] },
  },
  'new game': {
    ...arrows('choose an option and change it', 'change'),
    edit: key('space', 'type the board size or the ships; change any other option', 'type'),
    start: key('enter', 'go on to place your ships', 'start'),
  },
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
    type: TYPE_SQUARE,
    ...NAME_SQUARE,
    hint: key('t', 'move to the best square and give its chance', 'hint'),
    map: key('m', 'show or hide the odds map', 'odds'),
    swap: key('tab', 'look round your own waters, or go back to aiming'),
    resign: key('r', 'resign, after a question', 'resign'),
  },
  curtain: {
    lift: { ...key('space', 'lift the curtain (so does any other key)', 'go on'), keys: [' '] },
  },
  hunt: {
    ...arrows('aim', 'aim'),
    fire: { ...key('enter', 'fire (also Space)', 'fire'), keys: ['enter', ' '] },
    type: TYPE_SQUARE,
    ...NAME_SQUARE,
    again: key('r', 'give up; once it is over, hunt in a new random ocean', 'give up'),
    replay: key('p', 'once it is over, replay the hunt'),
  },
  'end screen': {
    ...arrows('scroll a large board'),
    rematch: key('r', 'play a rematch', 'rematch'),
    review: key('v', 'review your shots', 'review'),
    replay: key('p', 'replay the game', 'replay'),
    swap: key('tab', 'show the other board', 'other board'),
  },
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
    swap: key('tab', 'scroll the other table', 'other table'),
  },
  continue: {
    ...vertical('choose a game', 'choose'),
    ...PAGING,
    resume: key('enter', 'go on with the chosen game', 'resume'),
    discard: { ...key('d', 'discard the chosen game', 'discard'), keys: ['d', 'delete'] },
  },
  'file picker': {
    up: {
      keys: ['up'],
      shown: 'Up/Down',
      partner: 'down',
      help: 'choose a file or folder',
      hint: 'choose',
    },
    down: { keys: ['down'] },
    accept: key('enter', 'open what is chosen, or the path that was typed', 'open'),
    complete: key('tab', 'complete what was typed', 'complete'),
  },
  prompt: {
    accept: key('enter', 'accept the text', 'accept'),
  },
  question: {
    yes: key('y', 'yes', 'yes'),
    no: { ...key('n', 'no', 'no'), keys: ['n', 'enter'] },
  },
  help: {
    ...vertical('scroll', 'scroll'),
    close: { keys: ['?', 'enter', ' '] },
  },
} as const satisfies Record<string, Bindings>;

export type Context = keyof typeof KEYMAP;

/** What a screen does for each binding of its context. The compiler sees that none is forgotten. */
export type Actions<C extends Context> = Readonly<
  Record<Exclude<keyof (typeof KEYMAP)[C], 'name'>, () => void>
>;

export type AnyActions = Readonly<Record<string, () => void>>;

export function actionFor(context: Context, pressed: string): string | undefined {
  const bindings: Bindings = KEYMAP[context];
  return Object.keys(bindings).find((name) => bindings[name].keys.includes(pressed));
}

/** Runs the action that a key is bound to, and says whether there was one. */
export function dispatch(context: Context, actions: AnyActions, pressed: string): boolean {
  const action = actionFor(context, pressed);
  if (action) actions[action]();
  return action !== undefined;
}

/** With Caps Lock on, a letter means what it always does, unless its capital is bound. */
export function withoutCapsLock(context: Context, pressed: string): string {
  return /^[A-Z]$/.test(pressed) && !actionFor(context, pressed) ? pressed.toLowerCase() : pressed;
}

/** Whether a key is one of those that work everywhere. */
export function isGeneral(pressed: string): boolean {
  return actionFor('everywhere', pressed) !== undefined;
}

/** The keys of a context as they are written, each with what it does. */
export function explained(context: Context): [string, string][] {
  return Object.values<Binding>(KEYMAP[context]).flatMap(({ shown, help }): [string, string][] =>
    shown && help ? [[shown, help]] : [],
  );
}
