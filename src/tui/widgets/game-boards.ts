import type { Battle } from '../../domain/battle';
import type { Game, GameObserver } from '../../domain/game';
import type { Fleet } from '../../domain/placement/placement-validator';
import { type BySide, opponentOf, type Side, type Volley } from '../../domain/shot';
import type { Solo } from '../../domain/solo';
import type { PlayerNames } from '../../formats/player-names';
import { toolsWithUsesLeft, toolWord } from '../../formats/tool-text';
import { counted } from '../../formats/words';
import { MIN_BORDERED_HEIGHT, type Surface } from '../paint/surface';
import type { GridDrawOptions } from './board/grid-widget';
import { type WatersScene, WatersWidget } from './board/waters-widget';
import { drawFleet, drawFleetAbove, drawCombinedFleetPanel, type PanelFleet } from './fleet-panel';
import { oneBoardLayout, twoBoardLayout } from './layouts';
import { drawLog } from './shot-log';

const MAX_TOOLS_NAMED = 2;
/** A fleet panel's share of the width under two boards, and its minimum width. */
const FLEET_PANEL_WIDTH = { share: 0.38, leastWidth: 43 };

/** The options for drawing the board that the player fires at. */
export interface TargetDrawOptions extends Omit<WatersScene, 'title'> {
  /** Whether a legend or the tools take up a row. The panels then shrink instead of the boards. */
  readonly isCramped?: boolean;
  /** The highlight and mouse handlers of the tool being aimed, for the board with the cursor. */
  readonly tool?: Pick<GridDrawOptions, 'lit' | 'onClick' | 'onPointer'>;
}

/** The boards and panels of a game or replay. They update on each move until `unsubscribe`. */
export abstract class GameBoards<G extends Game = Game> implements GameObserver {
  readonly unsubscribe: () => void;

  /** `waters[0]` is the board that the player fires at. */
  constructor(
    protected readonly game: G,
    protected readonly players: PlayerNames,
    readonly waters: readonly WatersWidget[],
  ) {
    this.unsubscribe = game.subscribe(this);
  }

  get target(): WatersWidget {
    return this.waters[0];
  }

  /** Draws the boards and panels, and returns the area of the board that the player fires at. */
  abstract draw(surface: Surface, aim: TargetDrawOptions): Surface;

  onVolley(volley: Volley): void {
    for (const waters of this.waters) waters.onVolley(volley);
  }

  /** `side` is the side that fires at the fleet. */
  protected panelFleet(owner: string, side: Side, fleet?: Fleet): PanelFleet {
    const { game, players } = this;
    const team = side === players.home ? 'home' : 'away';
    // In the campaign a ship may have moved since it was placed.
    const ships = fleet && (game.fleetNow(opponentOf(side)) ?? fleet).ships;
    return { owner, ships, shooter: { name: players.name(side), team }, known: game.viewOf(side) };
  }
}

/** One board, with the fleet panel and the log beside it. */
export class SoloBoards extends GameBoards<Solo> {
  /** `revealed` is the fleet to show, and is given only for a finished game. */
  constructor(
    solo: Solo,
    players: PlayerNames,
    private readonly revealed?: Fleet,
  ) {
    super(solo, players, [new WatersWidget(solo, 'first', revealed?.ships)]);
  }

  draw(surface: Surface, aim: TargetDrawOptions): Surface {
    const { game, players, target } = this;
    const { board, side } = oneBoardLayout(surface, game.rules.size);
    target.draw(board, { ...aim, title: target.titleWithCursor('Enemy waters', aim.showsCursor) });
    drawLog(drawFleetAbove(side, this.panelFleet('Enemy', 'first', this.revealed)), game, players);
    return board;
  }
}

/** Both boards, the fleet panel and the log. */
export class BattleBoards<G extends Battle = Battle> extends GameBoards<G> {
  isInspecting: boolean = false;

  /**
   * `shown` is the fleets that the viewer may see: one in play, both in a replay, and none when two
   * people share the keyboard. `seated` gives the side that has the cursor.
   */
  constructor(
    battle: G,
    players: PlayerNames,
    private readonly shown: Partial<BySide<Fleet>>,
    private readonly seated: () => Side = () => players.home,
  ) {
    const firedAtBy = (side: Side): WatersWidget =>
      new WatersWidget(battle, side, shown[opponentOf(side)]?.ships);
    super(battle, players, [players.home, opponentOf(players.home)].map(firedAtBy));
  }

  override get target(): WatersWidget {
    return this.waters[this.seated() === this.players.home ? 0 : 1];
  }

  get own(): WatersWidget {
    return this.waters[this.seated() === this.players.home ? 1 : 0];
  }

  draw(surface: Surface, aim: TargetDrawOptions): Surface {
    const { game, players, own, target, isInspecting } = this;
    const layout = twoBoardLayout(surface, game.rules.size, aim.isCramped ? 1 : undefined);
    const side = this.seated();
    const { board: left, side: right, below } = layout;
    const [ownArea, targetArea] = side === players.home ? [left, right] : [right, left];
    const isAiming = aim.showsCursor && !isInspecting;

    own.draw(ownArea, {
      title: own.titleWithCursor(players.fleetTitle(side), isInspecting),
      isActive: isInspecting || (aim.showsCursor && !aim.isActive),
      showsCursor: isInspecting,
      note: this.noteOn(side),
      ...(isInspecting && aim.tool),
    });
    const waters = players.you ? 'Enemy waters' : players.fleetTitle(opponentOf(side));
    const title = target.titleWithCursor(waters, isAiming);
    target.draw(targetArea, { ...this.aimed(aim), title, note: this.noteOn(opponentOf(side)) });
    if (isAiming && !players.you) {
      // With two people at one keyboard, a bar across the board says who is to fire at it.
      const label = target.grid.titleWithCursor(`▼ ${players.name(side).toUpperCase()} FIRES HERE`);
      targetArea.topRows(1).drawBanner([`${label} ▼`], surface.theme.selected);
    }
    this.drawPanels(below);
    return targetArea;
  }

  /** The options for the enemy's board, less the cursor and tool if those are on the other board. */
  protected aimed(aim: TargetDrawOptions): TargetDrawOptions {
    if (!this.isInspecting) return { ...aim, ...aim.tool };
    return { ...aim, isActive: false, showsCursor: false, ...(aim.tool && { onClick: undefined }) };
  }

  /**
   * The note under a side's board: the effect of a mine or of smoke, or else the tools that the
   * enemy has left.
   */
  private noteOn(side: Side): string {
    const { lostTurns } = this.game.hindrancesOf(side);
    const { smokeTurns } = this.game.hindrancesOf(opponentOf(side));
    if (lostTurns > 0) return `Mined: loses ${counted(lostTurns, 'turn')}`;
    if (smokeTurns > 0) return `In smoke for ${counted(smokeTurns, 'turn')}`;
    const tools = side === this.players.you ? [] : toolsWithUsesLeft(this.game.toolChargesOf(side));
    const names =
      tools.length > MAX_TOOLS_NAMED
        ? counted(tools.length, 'tool')
        : tools.map(toolWord).join(', ');
    return names && `Has ${names}`;
  }

  /** Where there is room, each fleet lies under its own board, with the log between them. */
  private drawPanels(below: Surface): void {
    const { game, players, shown } = this;
    const { home } = players;
    const away = opponentOf(home);
    const own = this.panelFleet(players.name(home), away, shown[home]);
    const enemy = this.panelFleet(players.you ? 'Enemy' : players.name(away), home, shown[away]);
    const width = Math.floor(below.width * FLEET_PANEL_WIDTH.share);
    if (width < FLEET_PANEL_WIDTH.leastWidth || below.height < MIN_BORDERED_HEIGHT) {
      const half = below.width >> 1;
      drawCombinedFleetPanel(below.part(0, 0, half), [own, enemy]);
      return drawLog(below.part(half + 1, 0), game, players);
    }
    drawFleet(below.part(0, 0, width), own);
    drawFleet(below.part(below.width - width, 0), enemy);
    drawLog(below.part(width + 1, 0, below.width - 2 * width - 2), game, players);
  }
}
