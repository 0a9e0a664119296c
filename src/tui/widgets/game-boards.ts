import type { Game, GameObserver } from '../../domain/game';
import type { Cast } from '../../formats/cast';
import type { Surface } from '../paint/surface';
import type { GridScene } from './board/grid-widget';
import type { Looks } from './board/square-look';
import type { WatersWidget } from './board/waters-widget';
import { ShotLog } from './shot-log';

/** How the waters that the player fires at are to be shown. */
export interface TargetScene extends Omit<GridScene, 'looks' | 'title'> {
  readonly looks?: Looks;
  /** A legend has taken a row, which the panels and not the boards are to give up. */
  readonly isCramped?: boolean;
}

/** The boards and panels of a game, in play or in a replay. They follow it until `release`. */
export abstract class GameBoards {
  protected readonly log: ShotLog;
  private readonly subscriptions: (() => void)[];

  /** The first of `waters` is the one that the player fires at. */
  constructor(
    game: Game,
    cast: Cast,
    private readonly waters: readonly WatersWidget[],
    panels: readonly GameObserver[] = [],
  ) {
    this.log = new ShotLog(game, cast);
    this.subscriptions = [this.log, ...waters, ...panels].map((observer) =>
      game.subscribe(observer),
    );
  }

  get target(): WatersWidget {
    return this.waters[0];
  }

  get isAnimating(): boolean {
    return this.waters.some((waters) => waters.isAnimating);
  }

  /** Returns where the target's grid was drawn. */
  abstract draw(surface: Surface, aim: TargetScene): Surface;

  animate(): void {
    for (const waters of this.waters) waters.animate();
  }

  calm(): void {
    for (const waters of this.waters) waters.calm();
  }

  release(): void {
    for (const unsubscribe of this.subscriptions) unsubscribe();
  }
}
