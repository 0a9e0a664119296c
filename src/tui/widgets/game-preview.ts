import { Hunt } from '../../domain/hunt';
import { opponentOf, type Side, SIDES } from '../../domain/shot';
import {
  factsOf,
  gameOf,
  type GameRecord,
  hasFleets,
  isTwoSided,
} from '../../formats/record/game-record';
import { counted } from '../../formats/words';
import type { Surface } from '../paint/surface';
import { type GridScene, GridWidget } from './board/grid-widget';
import { provenLooks } from './board/square-look';

/** The boards of an unfinished game. Of ships afloat it shows only those of a lone player. */
export class GamePreview {
  private readonly boards: readonly { readonly grid: GridWidget; readonly scene: GridScene }[];

  constructor(record: GameRecord) {
    const game = gameOf(record);
    const { cast } = factsOf(record);
    const sides = cast.home === 'first' ? SIDES : SIDES.toReversed();
    const owners: readonly Side[] = isTwoSided(record) ? sides : ['second'];
    this.boards = owners.map((owner) => {
      const view = game.viewOf(opponentOf(owner));
      const own = hasFleets(record) && owner === cast.you ? record.fleets[owner] : undefined;
      const title =
        game instanceof Hunt
          ? `${counted(game.squaresLeft, 'square')} to find`
          : `${cast.name(owner)}: ${counted(view.afloat.length, 'ship')} left`;
      const grid = new GridWidget(view.size);
      const latest = view.shots.at(-1);
      // A board too large to show whole is shown where it was last fired at.
      if (latest) grid.moveTo(latest.square);
      return { grid, scene: { title, looks: provenLooks(view, own?.ships) } };
    });
  }

  draw(surface: Surface): void {
    const width = Math.floor(surface.width / this.boards.length);
    this.boards.forEach(({ grid, scene }, at) => {
      grid.draw(surface.part(at * (surface.width - width), 0, width), scene);
    });
  }
}
