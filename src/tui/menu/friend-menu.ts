import type { MenuItem } from './menu';

const network = (): typeof import('../../modes/network/screens/menu') =>
  require('../../modes/network/screens/menu') as typeof import('../../modes/network/screens/menu');
const challenges = (): typeof import('../challenge-routes') =>
  require('../challenge-routes') as typeof import('../challenge-routes');

export const FRIEND_MENU: readonly MenuItem[] = [
  {
    label: 'Two players',
    summary: 'you and a friend at this keyboard',
    open(app): void {
      const { NewGameScreen } =
        require('../screens/new-game-screen') as typeof import('../screens/new-game-screen');
      app.push(new NewGameScreen(app, 'hotseat'));
    },
  },
  {
    label: 'Host a game',
    summary: 'invite a friend on another machine',
    open: (app) => network().host(app),
  },
  {
    label: 'Join a game',
    summary: "take up a friend's invitation",
    open: (app) => network().join(app),
  },
  {
    label: 'Make a challenge',
    summary: 'hide a fleet, and send its code',
    open: (app) => challenges().chooseRules(app),
  },
  {
    label: 'Take a challenge',
    summary: "sink the fleet in a friend's code",
    open: (app) => challenges().askForCode(app),
  },
  {
    label: 'Assist',
    summary: 'the odds for a game played elsewhere',
    open(app): void {
      const { openAssist } = require('../assist-routes') as typeof import('../assist-routes');
      openAssist(app);
    },
  },
];
