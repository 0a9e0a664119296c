import { SonarChart } from '../../analysis/sonar-chart';
import type { Battle } from '../../domain/battle';
import { BoardSize } from '../../domain/board-size';
import type { Game, GameObserver } from '../../domain/game';
import type { Hunt } from '../../domain/hunt';
import type { Fleet } from '../../domain/placement/placement-validator';
import type { Layout } from '../../domain/ship';
import { type BySide, opponentOf, type Side } from '../../domain/shot';
import type { Cast } from '../../formats/cast';
import { percent } from '../../formats/words';
import type { Surface } from '../paint/surface';
import { GridMetrics } from './board/grid-metrics';
import type { GridScene } from './board/grid-widget';
import type { Looks, SquareLook } from './board/square-look';
import { SquarePainter } from './board/square-painter';
import { WatersWidget } from './board/waters-widget';
import { drawFacts } from './chrome';
import { FleetPanel } from './fleet-panel';
import { pairLayout, type PairLayout, soloLayout, thirdsOf } from './layouts';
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
    protected readonly waters: readonly WatersWidget[],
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
  /** Whether the cursor has gone over to the player's own board. */
  isInspecting: boolean = false;

  private readonly panel: FleetPanel;

  /**
   * `shown` is the fleets that the viewer may see: one in play, both in a replay, and none between
   * two at one keyboard. `seated` gives the side that has the cursor.
   */
  constructor(
    private readonly battle: Battle,
    private readonly cast: Cast,
    shown: Partial<BySide<Fleet>>,
    private readonly seated: () => Side = () => cast.home,
  ) {
    const [home, away] = [cast.home, opponentOf(cast.home)];
    const panel = new FleetPanel(battle, cast, [
      { owner: cast.name(home), shooter: away, ships: shown[home]?.ships },
      { owner: cast.you ? 'Enemy' : cast.name(away), shooter: home, ships: shown[away]?.ships },
    ]);
    const firedAtBy = (side: Side): WatersWidget =>
      new WatersWidget(battle, side, shown[opponentOf(side)]?.ships);
    super(battle, cast, [firedAtBy(home), firedAtBy(away)], [panel]);
    this.panel = panel;
  }

  override get target(): WatersWidget {
    return this.waters[this.seated() === this.cast.home ? 0 : 1];
  }

  get own(): WatersWidget {
    return this.waters[this.seated() === this.cast.home ? 1 : 0];
  }

  draw(surface: Surface, aim: TargetScene): Surface {
    const { battle, cast, own, target, isInspecting } = this;
    const layout = pairLayout(surface, battle.rules.size, aim.isCramped ? 1 : undefined);
    const side = this.seated();
    const { left, right } = layout;
    const [ownArea, targetArea] = side === cast.home ? [left, right] : [right, left];
    const title = (name: string, waters: WatersWidget, hasCursor?: boolean): string =>
      hasCursor ? waters.grid.titled(name) : name;
    const isAiming = aim.showsCursor && !isInspecting;

    own.draw(ownArea, {
      title: title(cast.fleet(side), own, isInspecting),
      isActive: isInspecting || (aim.showsCursor && !aim.isActive),
      showsCursor: isInspecting,
    });
    const scene = { ...aim, isActive: aim.isActive && !isInspecting, showsCursor: isAiming };
    const waters = cast.you ? 'Enemy waters' : cast.fleet(opponentOf(side));
    target.draw(targetArea, { ...scene, title: title(waters, target, isAiming) }, aim.looks);
    if (isAiming && !cast.you) this.drawTurn(targetArea.row(0), side);
    this.drawPanels(layout);
    return targetArea;
  }

  /** Between two at one keyboard, a bar across the top of the board tells who is to fire at it. */
  private drawTurn(bar: Surface, side: Side): void {
    const { selected } = bar.theme;
    bar.fill(selected);
    const call = `▼ ${this.cast.name(side).toUpperCase()} FIRES HERE`;
    bar.centred(0, [`${this.target.grid.titled(call)} ▼`, selected]);
  }

  /** Where there is room, each fleet lies under its own board, with the log between them. */
  private drawPanels({ below, belowLeft, belowRight }: PairLayout): void {
    const thirds = thirdsOf(below);
    if (thirds) this.panel.drawApart([thirds.left, thirds.right]);
    else this.panel.draw(belowLeft);
    this.log.draw(thirds?.middle ?? belowRight);
  }
}

const TALLY_HEIGHT = 7;
const SONAR_KEY: readonly (readonly [SquareLook, string])[] = [
  [{ kind: 'unknown', tone: 'good' }, 'ring with a ship'],
  [{ kind: 'clear' }, 'proven empty'],
];

/** The ocean, how much of the fleet is left to find, and the log. */
export class HuntBoards extends GameBoards {
  private readonly sonar: SonarChart;

  /** `revealed` is the ships, which only a finished hunt has. */
  constructor(
    private readonly hunt: Hunt,
    cast: Cast,
    revealed?: Layout,
  ) {
    const sonar = new SonarChart(hunt.view);
    super(hunt, cast, [new WatersWidget(hunt, 'first', revealed)], [sonar]);
    this.sonar = sonar;
  }

  draw(surface: Surface, aim: TargetScene): Surface {
    const { board, side } = soloLayout(surface, this.hunt.view.size);
    const title = aim.showsCursor ? this.target.grid.titled('Ocean') : 'Ocean';
    const { sonar, target } = this;
    const { looks } = target;
    const lit = [{ squares: sonar.ring, tone: 'good' } as const];
    target.draw(board, { ...aim, title, lit }, (at) =>
      sonar.rulesOut(at) ? { kind: 'clear' } : looks(at),
    );
    this.drawTally(side.part(0, 0, side.width, TALLY_HEIGHT).framed('Hunt').padded());
    const rest = side.part(0, TALLY_HEIGHT);
    const hasReadings = this.hunt.view.shots.some(({ distance }) => distance);
    this.log.draw(hasReadings ? drawSonarKey(rest) : rest);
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

/** Returns what is left below. */
function drawSonarKey(surface: Surface): Surface {
  const area = surface
    .part(0, 0, surface.width, SONAR_KEY.length + 2)
    .framed('Sonar')
    .padded();
  const painter = new SquarePainter(area, new GridMetrics(new BoardSize(1), 3, 1));
  SONAR_KEY.forEach(([look, meaning], y) => {
    painter.paint(0, y, look, false);
    area.write(4, y, meaning);
  });
  return surface.part(0, SONAR_KEY.length + 2);
}
