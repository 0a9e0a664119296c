import { arrows, key, type Bindings } from './binding';

export const ALONE_KEYS = {
  calendar: {
    ...arrows('choose a day', 'day'),
    earlier: {
      keys: ['pageup'],
      shown: 'PgUp/PgDn',
      partner: 'pagedown',
      help: 'go back or on a month',
    },
    later: { keys: ['pagedown'] },
    play: key('enter', "play the chosen day's fleet", 'play'),
    result: key('v', "see that day's result again, to copy or review it", 'result'),
  },
  'your challenge': {
    copy: key('c', 'copy the line for your friend, if the terminal allows it', 'copy'),
    change: key('r', 'move the ships, for another code', 'move ships'),
  },
} as const satisfies Record<string, Bindings>;
