import { key, type Bindings } from './binding';

export const NETWORK_KEYS = {
  lobby: {
    place: key('enter', 'place your ships, whether or not your friend has come', 'place ships'),
    copy: key('c', 'copy the chosen invitation, if the terminal allows it', 'copy'),
    up: { keys: ['up'], shown: 'Up/Down', partner: 'down', help: 'choose an invitation' },
    down: { keys: ['down'] },
  },
  // No letter would do, since each can name a row.
  'over a network': {
    chat: key('/', 'see the chat and add to it, before, in or after a battle', 'chat'),
    abandon: key('!', 'close a game that your friend has left or not begun; nobody wins it'),
  },
  chat: {
    up: {
      keys: ['up'],
      shown: 'Up/Down',
      partner: 'down',
      help: 'scroll the chat',
      hint: 'scroll',
    },
    down: { keys: ['down'] },
  },
} as const satisfies Record<string, Bindings>;
