import type { Game, GameObserver } from '../../../domain/game';
import type { Side, Volley } from '../../../domain/shot';
import type { TargetView } from '../../../domain/target-view';
import { shortName } from '../../../formats/game-text';
import { EXPLOSION } from '../../art/effects';
import type { Surface } from '../../paint/surface';
import { GridWidget, type Burst, type GridScene } from './grid-widget';
import { provenLooks, type Looks, type ShownShips } from './square-look';

const BURST_FRAMES = EXPLOSION.length;
const BANNER_FRAMES = 20;

/** The grid that one side fires at. It follows that side's shots, and brings each into view. */
export class WatersWidget implements GameObserver {
  readonly grid: GridWidget;
  private readonly known: TargetView;
  /** What the sonar said of each miss, by the index of its square. */
  private readonly distances: Map<number, number | undefined> = new Map();
  private latest: Volley | undefined;
  private burstFrame: number = BURST_FRAMES;
  /** It outlasts the next shot, which may follow at once. */
  private banner = { ships: '', framesLeft: 0 };

  /** `shown` is the ships that the viewer may see before they sink. */
  constructor(
    game: Game,
    private readonly shooter: Side,
    private readonly shown?: ShownShips,
  ) {
    this.known = game.viewOf(shooter);
    this.grid = new GridWidget(this.known.size);
    for (const volley of game.volleys) this.onVolley(volley);
    this.calm();
  }

  get looks(): Looks {
    const { known, distances } = this;
    const looks = provenLooks(known, this.shown);
    return (square) => {
      const look = looks(square);
      if (look.kind !== 'miss') return look;
      return { kind: 'miss', distance: distances.get(known.size.indexOf(square)) };
    };
  }

  get isAnimating(): boolean {
    return this.burstFrame < BURST_FRAMES || this.banner.framesLeft > 0;
  }

  onVolley(volley: Volley): void {
    if (volley.side !== this.shooter) return;
    const { shots } = volley;
    for (const { square, distance } of shots) {
      this.distances.set(this.known.size.indexOf(square), distance);
    }
    const names = shots.flatMap(({ sunk }) => (sunk ? shortName(sunk.name) : []));
    const ships = names.length > 1 ? `${names.length} ships` : names.at(0);
    if (ships) this.banner = { ships, framesLeft: BANNER_FRAMES };
    this.latest = volley;
    this.burstFrame = 0;
    const found =
      shots.findLast(({ hit }) => hit) ?? volley.sightings?.find(({ isShip }) => isShip);
    const focus = found ?? (volley.tool ? undefined : shots.at(-1));
    if (focus) this.grid.moveTo(focus.square);
  }

  animate(): void {
    this.burstFrame++;
    this.banner.framesLeft--;
  }

  calm(): void {
    this.burstFrame = BURST_FRAMES;
    this.banner.framesLeft = 0;
  }

  draw(surface: Surface, scene: Omit<GridScene, 'looks'>, looks: Looks = this.looks): void {
    const { burstFrame: frame, banner } = this;
    const shots = this.latest?.shots ?? [];
    const bursts = (frame < BURST_FRAMES ? shots : []).flatMap(({ square, hit, sunk }) =>
      (sunk?.squares ?? [square]).map((at): Burst => ({ square: at, frame, isHit: hit })),
    );
    this.grid.draw(surface, {
      ...scene,
      looks,
      latest: shots.map(({ square }) => square),
      bursts,
      sunk: banner.framesLeft > 0 ? banner.ships : undefined,
    });
  }
}
