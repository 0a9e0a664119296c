import type { Battle } from '../../domain/battle';
import type { Game, GameObserver } from '../../domain/game';
import type { Hunt } from '../../domain/hunt';
import type { Fleet } from '../../domain/placement/placement-validator';
import type { Layout } from '../../domain/ship';
import { type BySide, opponentOf } from '../../domain/shot';
import type { Cast } from '../../formats/cast';
import { percent } from '../../formats/words';
import type { Surface } from '../paint/surface';
import type { GridScene } from './board/grid-widget';
import type { Looks } from './board/square-look';
import { WatersWidget } from './board/waters-widget';
import { drawFacts } from './chrome';
import { FleetPanel } from './fleet-panel';
import { pairLayout, soloLayout } from './layouts';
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

/** Both boards, the fleet panel and the log. */
export class BattleBoards extends GameBoards {
  readonly own: WatersWidget;
  /** Whether the cursor has gone over to the player's own board. */
  isInspecting: boolean = false;

  private readonly panel: FleetPanel;

  /** `shown` is the fleets that the viewer may see: one in play, and both in a replay. */
  constructor(
    private readonly battle: Battle,
    private readonly cast: Cast,
    shown: Partial<BySide<Fleet>>,
  ) {
    const [home, away] = [cast.home, opponentOf(cast.home)];
    const own = new WatersWidget(battle, away, shown[home]?.ships);
    const panel = new FleetPanel(battle, [
      { owner: cast.name(home), shooter: away, ships: shown[home]?.ships },
      { owner: cast.you ? 'Enemy' : cast.name(away), shooter: home, ships: shown[away]?.ships },
    ]);
    super(battle, cast, [new WatersWidget(battle, home, shown[away]?.ships), own], [panel]);
    this.own = own;
    this.panel = panel;
  }

  draw(surface: Surface, aim: TargetScene): Surface {
    const { battle, cast, own, target, isInspecting } = this;
    const { left, right, belowLeft, belowRight } = pairLayout(
      surface,
      battle.rules.size,
      aim.isCramped ? 1 : undefined,
    );
    const title = (name: string, waters: WatersWidget, hasCursor?: boolean): string =>
      hasCursor ? waters.grid.titled(name) : name;
    const isAiming = aim.showsCursor && !isInspecting;

    own.draw(left, {
      title: title(cast.fleet(cast.home), own, isInspecting),
      isActive: isInspecting || (aim.showsCursor && !aim.isActive),
      showsCursor: isInspecting,
    });
    const scene = { ...aim, isActive: aim.isActive && !isInspecting, showsCursor: isAiming };
    const waters = cast.you ? 'Enemy waters' : cast.fleet(opponentOf(cast.home));
    target.draw(right, { ...scene, title: title(waters, target, isAiming) }, aim.looks);
    this.panel.draw(belowLeft);
    this.log.draw(belowRight);
    return right;
  }
}

const TALLY_HEIGHT = 7;

/** The ocean, how much of the fleet is left to find, and the log. */
export class HuntBoards extends GameBoards {
  /** `revealed` is the ships, which only a finished hunt has. */
  constructor(
    private readonly hunt: Hunt,
    cast: Cast,
    revealed?: Layout,
  ) {
    super(hunt, cast, [new WatersWidget(hunt, 'first', revealed)]);
  }

  draw(surface: Surface, aim: TargetScene): Surface {
    const { board, side } = soloLayout(surface, this.hunt.view.size);
    const title = aim.showsCursor ? this.target.grid.titled('Ocean') : 'Ocean';
    this.target.draw(board, { ...aim, title });
    this.drawTally(side.part(0, 0, side.width, TALLY_HEIGHT).framed('Hunt').padded());
    this.log.draw(side.part(0, TALLY_HEIGHT));
    return board;
  }

  private drawTally(area: Surface): void {
    const { theme } = area;
    const { squaresLeft, view } = this.hunt;
    const { shots, hits } = view;
    area.write(0, 0, `Left to find: ${squaresLeft}`, theme.accent);
    const found = Math.floor((area.width * hits) / (hits + squaresLeft || 1));
    area.spans(0, 1, [
      ['■'.repeat(found), theme.bad],
      ['·'.repeat(area.width - found), theme.dim],
    ]);
    drawFacts(area.part(0, 2), [
      ['Shots', String(shots.length)],
      ['Hits', String(hits)],
      ['Accuracy', percent(hits, shots.length)],
    ]);
  }
}
