import { ASSIST_KEYS } from './keys/assist-keys';
import { key, type Binding, type Bindings } from './keys/binding';
import { ALONE_KEYS } from './keys/alone-keys';
import { DIALOG_KEYS } from './keys/dialog-keys';
import { ENDING_KEYS } from './keys/ending-keys';
import { MENU_KEYS } from './keys/menu-keys';
import { NETWORK_KEYS } from './keys/network-keys';
import { PLAY_KEYS } from './keys/play-keys';
import { STUDY_KEYS } from './keys/study-keys';
import { TRAIN_KEYS } from './keys/train-keys';

export type { Binding };

export const KEYMAP = {
  everywhere: {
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
  },
  ...MENU_KEYS,
  ...PLAY_KEYS,
  ...ASSIST_KEYS,
  ...ENDING_KEYS,
  ...ALONE_KEYS,
  ...NETWORK_KEYS,
  ...STUDY_KEYS,
  ...TRAIN_KEYS,
  ...DIALOG_KEYS,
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

/** What a key does on a screen, or failing that everywhere. */
export function bindingFor(context: Context, pressed: string): Binding | undefined {
  const bindings = [KEYMAP[context], KEYMAP.everywhere].flatMap(Object.values<Binding>);
  return bindings.find(({ keys }) => keys.includes(pressed));
}

/** Runs the action that a key is bound to, and says whether there was one. */
export function dispatch(context: Context, actions: AnyActions, pressed: string): boolean {
  const action = actionFor(context, pressed);
  if (action) actions[action]();
  return action !== undefined;
}

/** The usual Cyrillic layout with its Ukrainian and Belarusian keys, over the Latin in those places. */
const CYRILLIC = 'йцукенгшщзфывапролдячсмитьіўЖ';
const LATIN = 'qwertyuiopasdfghjklzxcvbnmso:';

/**
 * A Cyrillic letter stands for the Latin one on its key. With Caps Lock on, a letter means what it
 * always does, unless its capital is bound.
 */
export function keyMeant(context: Context, pressed: string): string {
  const latin = (letter: string): string | undefined =>
    letter.length === 1 ? LATIN[CYRILLIC.indexOf(letter)] : undefined;
  const key = latin(pressed) ?? latin(pressed.toLowerCase())?.toUpperCase() ?? pressed;
  return /^[A-Z]$/.test(key) && !actionFor(context, key) ? key.toLowerCase() : key;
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
