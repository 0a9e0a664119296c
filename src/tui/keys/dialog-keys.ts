import { key, vertical, type Bindings } from './binding';

export const DIALOG_KEYS = {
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
