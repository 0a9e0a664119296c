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

type Bindings = Readonly<Record<string, Binding>>;

/** The usual Cyrillic layout with its Ukrainian and Belarusian keys, over the Latin in those places. */
const CYRILLIC = 'йцукенгшщзфывапролдячсмитьіўЖ';
const LATIN = 'qwertyuiopasdfghjklzxcvbnmso:';

/** A screen's keys, under the title that the help and the manual give them. */
export class Keymap<B extends Bindings = Bindings> {
  constructor(
    readonly title: string,
    readonly keys: B,
  ) {}

  /** The keys as they are written, each with what it does. */
  get explained(): [string, string][] {
    return Object.values(this.keys).flatMap(({ shown, help }): [string, string][] =>
      shown && help ? [[shown, help]] : [],
    );
  }

  actionFor(pressed: string): string | undefined {
    return Object.keys(this.keys).find((name) => this.keys[name].keys.includes(pressed));
  }

  /** What a key does on the screen, or failing that everywhere. */
  bindingFor(pressed: string): Binding | undefined {
    const bindings = [this.keys, EVERYWHERE.keys].flatMap(Object.values<Binding>);
    return bindings.find(({ keys }) => keys.includes(pressed));
  }

  /** Runs the action that a key is bound to, and says whether there was one. */
  dispatch(actions: AnyActions, pressed: string): boolean {
    const action = this.actionFor(pressed);
    if (action) actions[action]();
    return action !== undefined;
  }

  /**
   * A Cyrillic letter stands for the Latin one on its key. With Caps Lock on, a letter means what it
   * always does, unless its capital is bound.
   */
  canonicalKey(pressed: string): string {
    const latin = (letter: string): string | undefined =>
      letter.length === 1 ? LATIN[CYRILLIC.indexOf(letter)] : undefined;
    const key = latin(pressed) ?? latin(pressed.toLowerCase())?.toUpperCase() ?? pressed;
    return /^[A-Z]$/.test(key) && !this.actionFor(key) ? key.toLowerCase() : key;
  }
}

/** What a screen does for each of its keys. The compiler sees that none is forgotten. */
export type Actions<K extends Keymap> = Readonly<
  Record<Exclude<keyof K['keys'], 'name'>, () => void>
>;

export type AnyActions = Readonly<Record<string, () => void>>;

export const EVERYWHERE = new Keymap('everywhere', {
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
  return EVERYWHERE.actionFor(pressed) !== undefined;
}

export function vertical(help: string, hint?: string): Record<'up' | 'down', Binding> {
  return {
    up: { keys: ['up', 'k'], shown: 'Up/Down', partner: 'down', help, hint },
    down: { keys: ['down', 'j'] },
  };
}

export function arrows(
  help: string,
  hint?: string,
): Record<'up' | 'down' | 'left' | 'right', Binding> {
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
    partner: 'end',
    help: 'jump to either end (also g, G)',
  },
  last: { keys: ['end', 'G'] },
};

/** `SquareTyping` takes these keys. It follows `type`, so a click on its hint opens that. */
export const NAME_SQUARE = {
  name: {
    keys: [':'],
    shown: 'E5',
    help: 'type a square to move there; a command whose letter names a row may wait for Enter',
    hint: 'go to',
  },
};

export const TYPE_SQUARE = key(':', 'type any square to fire at');

export const HINT_KEYS = {
  hint: key('t', 'move to the best square and give its chance', 'hint'),
  map: key('m', 'show or hide the odds map', 'odds'),
};
