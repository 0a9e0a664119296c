import type { Game, GameObserver } from '../../domain/game';
import type { Shot, Side, Volley } from '../../domain/shot';
import type { Cast } from '../../formats/cast';
import { answerText } from '../../formats/game-text';
import { longestSquareName, squareName } from '../../formats/square-text';
import type { Surface } from '../paint/surface';
import { panelInside } from './layouts';

/** The latest shots of both sides, newest last. */
export class ShotLog implements GameObserver {
  private readonly nameWidth: number;
  private readonly entries: { readonly side: Side; readonly shot: Shot }[] = [];

  constructor(
    game: Game,
    private readonly cast: Cast,
  ) {
    this.nameWidth = longestSquareName(game.view.size);
    for (const volley of game.volleys) this.onVolley(volley);
  }

  onVolley({ side, shots }: Volley): void {
    this.entries.push(...shots.map((shot) => ({ side, shot })));
  }

  draw(surface: Surface): void {
    const { theme } = surface;
    const { nameWidth, cast } = this;
    const castWidth = Math.max(
      ...this.entries.slice(-surface.height).map(({ side }) => cast.name(side).length),
    );
    const area = panelInside(surface, 'Log');
    if (this.entries.length === 0) area.write(0, 0, 'No shots yet.', theme.dim);
    this.entries
      .slice(Math.max(0, this.entries.length - area.height))
      .forEach(({ side, shot }, y) => {
        const hitStyle = shot.sunk ? theme.accent : theme.strong;
        area.spans(0, y, [
          [
            `${cast.name(side).padEnd(castWidth)} `,
            theme.camps[side === cast.home ? 'home' : 'away'],
          ],
          [squareName(shot.square).padEnd(nameWidth), theme.text],
          [` ${answerText(shot)}`, shot.hit ? hitStyle : theme.dim],
        ]);
      });
  }
}
