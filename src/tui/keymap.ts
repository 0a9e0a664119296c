/** The keys for one action. Also feeds the key line (the screen's bottom row), help and manual. */
export interface Binding {
  readonly keys: readonly string[];
  /** The keys' name on screen. Omitted if another binding names them too, as "Up/Down" does. */
  readonly shown?: string;
  readonly help?: string;
  /** A word or two for the screen's bottom row of keys. A binding with no hint is not listed. */
  readonly hint?: string;
  /** For a label such as "Up/Down", the key that a click on the second half presses. */
  readonly secondKey?: string;
}

export type ArrowKey = 'up' | 'down' | 'left' | 'right';
type BindingsByAction = Readonly<Record<string, Binding>>;

/** Cyrillic letters (Russian, Ukrainian and Belarusian), and the Latin ones on the same keys. */
const CYRILLIC_LETTERS = 'йцукенгшщзфывапролдячсмитьіўЖ';
const LATIN_ON_SAME_KEYS = 'qwertyuiopasdfghjklzxcvbnmso:';

/** A screen's key bindings, with the title under which the help and the manual list them. */
export class Keymap<B extends BindingsByAction = BindingsByAction> {
  constructor(
    readonly title: string,
    readonly keys: B,
    /** A glossary for the help: each term that the screen uses, with its meaning. */
    readonly terms: readonly (readonly [string, string])[] = [],
  ) {}

  /** The rows of the help's table: each key's name, and what the key does. */
  get helpRows(): [string, string][] {
    return Object.values(this.keys).flatMap(({ shown, help }): [string, string][] =>
      shown && help ? [[shown, help]] : [],
    );
  }

  actionFor(pressed: string): string | undefined {
    return Object.keys(this.keys).find((name) => this.keys[name].keys.includes(pressed));
  }

  /** A key's binding on this screen or, if it has none, among the global keys. */
  bindingFor(pressed: string): Binding | undefined {
    const bindings = [this.keys, GLOBAL_KEYS.keys].flatMap(Object.values<Binding>);
    return bindings.find(({ keys }) => keys.includes(pressed));
  }

  /** Runs the action bound to a key. Returns false if the key has no action. */
  dispatch(actions: ActionsByName, pressed: string): boolean {
    const action = this.actionFor(pressed);
    if (action) actions[action]();
    return action !== undefined;
  }

  /**
   * Turns a Cyrillic letter into the Latin one on its key. A capital becomes a small letter unless
   * it has a binding of its own, so that Caps Lock does no harm.
   */
  canonicalKey(pressed: string): string {
    const latin = (letter: string): string | undefined =>
      letter.length === 1 ? LATIN_ON_SAME_KEYS[CYRILLIC_LETTERS.indexOf(letter)] : undefined;
    const key = latin(pressed) ?? latin(pressed.toLowerCase())?.toUpperCase() ?? pressed;
    return /^[A-Z]$/.test(key) && !this.actionFor(key) ? key.toLowerCase() : key;
  }
}

/** A handler for each action of a keymap. The compiler reports a missing handler. */
export type Actions<K extends Keymap> = Readonly<
  Record<Exclude<keyof K['keys'], 'name'>, () => void>
>;

export type ActionsByName = Readonly<Record<string, () => void>>;

export const GLOBAL_KEYS = new Keymap('everywhere', {
  help: key('?', 'show the keys', 'help'),
  quit: key('q', 'quit; a game in progress is saved', 'quit'),
  escape: {
    keys: ['escape'],
    shown: 'Esc',
    help: 'close a dialog or side screen; otherwise quit',
  },
  back: key('backspace', 'go back a screen'),
  interrupt: { keys: ['ctrl-c'], shown: 'Ctrl-C', help: 'quit, even from a prompt' },
  suspend: { keys: ['ctrl-z'], shown: 'Ctrl-Z', help: 'suspend; fg comes back' },
  repaint: { keys: ['ctrl-l'], shown: 'Ctrl-L', help: 'draw the screen again' },
});

export function isGlobalKey(pressed: string): boolean {
  return GLOBAL_KEYS.actionFor(pressed) !== undefined;
}

export function vertical(help: string, hint?: string): Record<'up' | 'down', Binding> {
  return {
    up: { keys: ['up', 'k'], shown: 'Up/Down', secondKey: 'down', help, hint },
    down: { keys: ['down', 'j'] },
  };
}

/** Like `vertical`, but without j and k, for a screen where letters mean something else. */
export function upAndDown(help: string, hint?: string): Record<'up' | 'down', Binding> {
  return { up: { ...vertical(help, hint).up, keys: ['up'] }, down: { keys: ['down'] } };
}

export function horizontal(help: string, hint?: string): Record<'left' | 'right', Binding> {
  return {
    left: { keys: ['left', 'h'], shown: 'Left/Right', secondKey: 'right', help, hint },
    right: { keys: ['right', 'l'] },
  };
}

export function arrows(help: string, hint?: string): Record<ArrowKey, Binding> {
  return {
    up: { keys: ['up', 'k'], shown: 'Arrows', help: `${help} (also h, j, k, l)`, hint },
    down: { keys: ['down', 'j'] },
    left: { keys: ['left', 'h'] },
    right: { keys: ['right', 'l'] },
  };
}

export function key(name: string, help: string, hint?: string): Binding {
  const shown = name.length > 1 ? name[0].toUpperCase() + name.slice(1) : name;
  return { keys: [name === 'space' ? ' ' : name], shown, help, hint };
}

export const PAGING = {
  pageUp: { keys: ['pageup'], shown: 'PgUp/PgDn', help: 'move a page at a time' },
  pageDown: { keys: ['pagedown'] },
  first: {
    keys: ['home', 'g'],
    shown: 'Home/End',
    secondKey: 'end',
    help: 'jump to either end (also g, G)',
  },
  last: { keys: ['end', 'G'] },
};

/**
 * The help for typing a square, which `SquareTyping` handles. List it after the `type` binding, so
 * that a click on its hint runs that action.
 */
export const NAME_SQUARE = {
  name: {
    keys: [':'],
    shown: 'Type',
    help: 'a square, such as E5, to move there; a command whose letter names a row may wait for Enter',
    hint: 'a square',
  },
};

export const SQUARE_PROMPT_KEY = key(':', 'type any square to fire at');

export const HINT_KEYS = {
  hint: key('t', 'move to the best square and give its chance', 'hint'),
  map: key('m', 'show or hide the odds map', 'odds'),
};
