import { Battle } from '../../../domain/battle';
import type { Game } from '../../../domain/game';
import { opponentOf, type Side, type Volley } from '../../../domain/shot';
import { includesSquare } from '../../../domain/square';
import { type TargetView, Tracker } from '../../../domain/target-view';
import { TOOLS } from '../../../domain/tools';
import { shortShipName } from '../../../formats/game-text';
import { EXPLOSION_FRAMES } from '../../art/effects';
import type { Surface } from '../../paint/surface';
import { type ShotEffect, type GridDrawOptions, GridWidget } from './grid-widget';
import { provenLooks, type ShownShips, type LookBySquare } from './square-look';
import { TOOL_FRAME_COUNT, type ToolAnimation, toolAnimationLooks } from './tool-animation';

const BURST_FRAMES = EXPLOSION_FRAMES.length;
const BANNER_FRAME_COUNT = 20;
/** Smoke is drawn on only one square in this many, to keep the board easy to read. */
const SMOKE_SPACING = 5;
/** The effects of the tools that a player uses on their own board. */
const DEFENSIVE_EFFECTS = ['traps', 'blinds', 'guards'];

/** A grid's drawing options, with `looks` optional. The default shows what the shooter knows. */
export type WatersScene = Omit<GridDrawOptions, 'looks'> & Partial<Pick<GridDrawOptions, 'looks'>>;

/** The board that one side fires at. Animates that side's shots, and scrolls each into view. */
export class WatersWidget {
  readonly grid: GridWidget;
  private readonly shooterView: TargetView;
  /** The sonar's distance reading for each miss, keyed by the square's index. */
  private readonly sonarDistances: Map<number, number | undefined> = new Map();
  private latestVolley: Volley | undefined;
  private burstFrame: number = BURST_FRAMES;
  /** The tool whose animation is playing. Its shots explode once the animation ends. */
  private toolAnimation: ToolAnimation | undefined;
  /** The banner that names a sunk ship. It stays up even if another shot follows at once. */
  private sunkBanner = { ships: '', framesLeft: 0 };

  /** `placed` is the ships that the viewer may see before they sink. */
  constructor(
    private readonly game: Game,
    private readonly shooter: Side,
    private readonly placed?: ShownShips,
  ) {
    this.shooterView = game.viewOf(shooter);
    this.grid = new GridWidget(this.shooterView.size);
    for (const volley of game.volleys) this.onVolley(volley);
    this.endAnimation();
  }

  /** The visible ships where they lie now, since in the campaign they can move. */
  private get visibleShips(): ShownShips | undefined {
    return this.placed && (this.game.fleetNow(opponentOf(this.shooter))?.ships ?? this.placed);
  }

  get looks(): LookBySquare {
    const { shooterView, sonarDistances } = this;
    const looks = this.withMinesAndSmoke(provenLooks(shooterView, this.visibleShips));
    return (square) => {
      const look = looks(square);
      if (look.kind !== 'miss') return look;
      return { kind: 'miss', distance: sonarDistances.get(shooterView.size.indexOf(square)) };
    };
  }

  get isAnimating(): boolean {
    return !!this.toolAnimation || this.burstFrame < BURST_FRAMES || this.sunkBanner.framesLeft > 0;
  }

  /** Appends the cursor's square to a title, if the cursor is on this board. */
  titleWithCursor(name: string, hasCursor?: boolean): string {
    return hasCursor ? this.grid.titleWithCursor(name) : name;
  }

  onVolley(volley: Volley): void {
    const { side, shots, tool } = volley;
    const isDefence = tool !== undefined && DEFENSIVE_EFFECTS.includes(TOOLS[tool.name].effect);
    // A defensive tool is shown on its user's board, and any other move on the enemy's board.
    if (this.shooter !== (isDefence ? opponentOf(side) : side)) return;
    this.toolAnimation = tool && { use: tool, volley, frame: 0 };
    if (isDefence) return;
    for (const { square, distance } of shots) {
      this.sonarDistances.set(this.shooterView.size.indexOf(square), distance);
    }
    const names = shots.flatMap(({ sunk }) => (sunk ? shortShipName(sunk.name) : []));
    const ships = names.length > 1 ? `${names.length} ships` : names.at(0);
    if (ships) this.sunkBanner = { ships, framesLeft: BANNER_FRAME_COUNT };
    this.latestVolley = volley;
    this.burstFrame = 0;
    const found =
      shots.findLast(({ hit }) => hit) ?? volley.sightings?.find(({ isShip }) => isShip);
    const focus = found ?? (tool ? undefined : shots.at(-1));
    if (focus) this.grid.moveTo(focus.square);
  }

  nextFrame(): void {
    if (this.toolAnimation) {
      this.toolAnimation.frame++;
      if (this.toolAnimation.frame < TOOL_FRAME_COUNT) return;
    }
    this.toolAnimation = undefined;
    this.burstFrame++;
    this.sunkBanner.framesLeft--;
  }

  endAnimation(): void {
    this.toolAnimation = undefined;
    this.burstFrame = BURST_FRAMES;
    this.sunkBanner.framesLeft = 0;
  }

  draw(surface: Surface, { looks = this.looks, ...scene }: WatersScene): void {
    const { burstFrame: frame, sunkBanner, toolAnimation: tool } = this;
    if (tool) {
      const animated = toolAnimationLooks(this.game, tool, this.looksBefore(tool.volley), looks);
      return this.grid.draw(surface, { ...scene, looks: animated });
    }
    const shots = this.latestVolley?.shots ?? [];
    const bursts = (frame < BURST_FRAMES ? shots : []).flatMap(({ square, hit, sunk }) =>
      (sunk?.squares ?? [square]).map((at): ShotEffect => ({ square: at, frame, isHit: hit })),
    );
    this.grid.draw(surface, {
      ...scene,
      looks,
      latest: shots.map(({ square }) => square),
      shotEffects: bursts,
      sunk: sunkBanner.framesLeft > 0 ? sunkBanner.ships : undefined,
    });
  }

  /** Adds the mines and the smoke that guard a fleet, if the viewer may see that fleet. */
  private withMinesAndSmoke(looks: LookBySquare): LookBySquare {
    if (!this.visibleShips || !(this.game instanceof Battle) || this.game.outcome) return looks;
    const { mines, smokeTurns } = this.game.hindrancesOf(this.shooter);
    return (square) => {
      const look = looks(square);
      if (includesSquare(mines, square)) return { ...look, kind: 'mine' };
      const isCloud = smokeTurns > 0 && (square.row + 2 * square.column) % SMOKE_SPACING === 0;
      return isCloud && look.kind === 'unknown' ? { kind: 'smoke' } : look;
    };
  }

  private looksBefore(volley: Volley): LookBySquare {
    const known = new Tracker(this.shooterView);
    for (const earlier of this.game.volleys) {
      if (earlier.side === this.shooter && earlier !== volley) known.recordMove(earlier);
    }
    const looks = provenLooks(known, this.visibleShips);
    return volley.side === this.shooter ? this.withMinesAndSmoke(looks) : looks;
  }
}
