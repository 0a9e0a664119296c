import { HUNT_SIZE } from '../../domain/rules';
import type { MenuItem } from './menu';
import { GAMES, playGame } from './quick-play';

export const ALONE_MENU: readonly MenuItem[] = [
  {
    label: 'Solo',
    summary: 'sink one fleet in fewer shots than par',
    open: (app) => playGame(app, 'solo'),
  },
  {
    label: 'Daily fleet',
    summary: (app) => app.routes.dailyStatus,
    open(app): void {
      const { openCalendar } =
        require('../../modes/solo/calendar-screen') as typeof import('../../modes/solo/calendar-screen');
      openCalendar(app);
    },
  },
  {
    label: 'Hunt',
    summary: `find a fleet in a random ${HUNT_SIZE}×${HUNT_SIZE} ocean`,
    open: (app) => playGame(app, 'hunt'),
  },
  {
    label: 'Hunt with sonar',
    summary: 'a miss tells how near a ship is',
    open: (app) => playGame(app, 'sonar hunt'),
  },
  {
    label: 'Hunt in a file',
    summary: 'find the fleet that a file hides',
    open: (app) => GAMES['file hunt'].start(app),
  },
  {
    label: 'Train',
    summary: 'find the best shot where you missed it',
    open(app): void {
      const { openTraining } = require('../train-routes') as typeof import('../train-routes');
      openTraining(app);
    },
  },
];
