import type { Game, GameObserver } from '../../domain/game';
import type { Shot, Side, Volley } from '../../domain/shot';
import { outcomeText, SIDE_NAMES } from '../../formats/game-text';
import { longestSquareName, squareName } from '../../formats/square-text';
import type { Surface } from '../paint/surface';
import { panelInside } from './layouts';

/** The latest shots of both sides, newest last. */
export class ShotLog implements GameObserver {
  private readonly nameWidth: number;
  private readonly entries: { readonly side: Side; readonly shot: Shot }[] = [];

  constructor(game: Game) {
    this.nameWidth = longestSquareName(game.view.size);
    for (const volley of game.volleys) this.onVolley(volley);
  }

  onVolley({ side, shots }: Volley): void {
    this.entries.push(...shots.map((shot) => ({ side, shot })));
  }

  draw(surface: Surface): void {
    const { theme } = surface;
    const { nameWidth } = this;
    const area = panelInside(surface, 'Log');
    if (this.entries.length === 0) area.write(0, 0, 'No shots yet.', theme.dim);
    this.entries
      .slice(Math.max(0, this.entries.length - area.height))
      .forEach(({ side, shot }, y) => {
        const hitStyle = shot.sunk ? theme.accent : theme.strong;
        area.spans(0, y, [
          [`${SIDE_NAMES[side]} `, theme.sides[side]],
          [squareName(shot.square).padEnd(nameWidth), theme.text],
          [` ${outcomeText(shot)}`, shot.hit ? hitStyle : theme.dim],
        ]);
      });
  }
}
