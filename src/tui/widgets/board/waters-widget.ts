import type { Game, GameObserver } from '../../../domain/game';
import type { Layout } from '../../../domain/ship';
import type { Side, Volley } from '../../../domain/shot';
import type { TargetView } from '../../../domain/target-view';
import type { Surface } from '../../paint/surface';
import { GridWidget, type GridScene } from './grid-widget';
import { knownLooks, type Looks } from './square-look';
import { BLAST_FRAMES } from './square-painter';

/** The grid that one side fires at. It follows that side's shots, and brings each into view. */
export class WatersWidget implements GameObserver {
  readonly grid: GridWidget;
  private readonly known: TargetView;
  private latest: Volley | undefined;
  private blastFrame: number = BLAST_FRAMES;

  /** `shown` is the ships that the viewer may see before they sink. */
  constructor(
    game: Game,
    private readonly shooter: Side,
    private readonly shown?: Layout,
  ) {
    this.known = game.viewOf(shooter);
    this.grid = new GridWidget(this.known.size);
    const latest = game.volleys.findLast(({ side }) => side === shooter);
    if (latest) this.onVolley(latest);
    this.calm();
  }

  get looks(): Looks {
    return knownLooks(
      this.known.knowledge,
      this.shown ?? this.known.sunk.map((ship) => ship.squares),
    );
  }

  get isExploding(): boolean {
    return this.blastFrame < BLAST_FRAMES;
  }

  onVolley(volley: Volley): void {
    if (volley.side !== this.shooter) return;
    const hit = volley.shots.findLast((shot) => shot.hit);
    this.latest = volley;
    this.blastFrame = hit ? 0 : BLAST_FRAMES;
    this.grid.moveTo((hit ?? volley.shots[volley.shots.length - 1]).square);
  }

  animate(): void {
    this.blastFrame++;
  }

  calm(): void {
    this.blastFrame = BLAST_FRAMES;
  }

  draw(surface: Surface, scene: Omit<GridScene, 'looks'>, looks: Looks = this.looks): void {
    const shots = this.latest?.shots ?? [];
    const struck = shots.flatMap(({ square, hit, sunk }) => sunk?.squares ?? (hit ? square : []));
    const blast = this.isExploding ? { squares: struck, frame: this.blastFrame } : undefined;
    this.grid.draw(surface, { ...scene, looks, latest: shots.map(({ square }) => square), blast });
  }
}
