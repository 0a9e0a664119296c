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
