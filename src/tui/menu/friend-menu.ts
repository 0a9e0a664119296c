import type { MenuItem } from './menu';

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
];
