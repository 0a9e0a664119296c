import type { Battle } from '../../domain/battle';
import type { Game, GameObserver } from '../../domain/game';
import type { Fleet } from '../../domain/placement/placement-validator';
import { type BySide, opponentOf, type Side } from '../../domain/shot';
import type { Solo } from '../../domain/solo';
import type { PlayerNames } from '../../formats/player-names';
import { toolsInHand, toolWord } from '../../formats/tool-text';
import { counted } from '../../formats/words';
import type { Surface } from '../paint/surface';
import type { GridScene } from './board/grid-widget';
import type { SquareLooks } from './board/square-look';
import { WatersWidget } from './board/waters-widget';
import { FleetPanel } from './fleet-panel';
import { oneBoardLayout, thirdsOf, twoBoardLayout, type TwoBoardLayout } from './layouts';
import { ShotLog } from './shot-log';

const MOST_TOOLS_NAMED = 2;

/** How the waters that the player fires at are to be shown. */
export interface TargetScene extends Omit<GridScene, 'looks' | 'title'> {
  readonly looks?: SquareLooks;
  /** Whether a legend has taken a row. The panels then shrink, and the boards keep their size. */
  readonly isCramped?: boolean;
  /** A tool that is being aimed, on whichever board has the cursor. */
  readonly tool?: Pick<GridScene, 'lit' | 'onClick' | 'onPointer'>;
}

/**
 * The boards and panels of a game, in play or in a replay. They observe the game until `release` is
 * called.
 */
export abstract class GameBoards {
  protected readonly log: ShotLog;
  private readonly subscriptions: (() => void)[];

  /** `waters[0]` is the board that the player fires at. */
  constructor(
    game: Game,
    players: PlayerNames,
    protected readonly waters: readonly WatersWidget[],
    panels: readonly GameObserver[] = [],
  ) {
    this.log = new ShotLog(game, players);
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

/** One board, with the fleet panel and the log beside it. */
export class SoloBoards extends GameBoards {
  private readonly panel: FleetPanel;

  /** `revealed` is the fleet to show, and is given only for a finished game. */
  constructor(
    private readonly solo: Solo,
    players: PlayerNames,
    revealed?: Fleet,
  ) {
    const ships = revealed?.ships;
    const panel = new FleetPanel(solo, players, [{ owner: 'Enemy', shooter: 'first', ships }]);
    super(solo, players, [new WatersWidget(solo, 'first', ships)], [panel]);
    this.panel = panel;
  }

  draw(surface: Surface, aim: TargetScene): Surface {
    const { size } = this.solo.rules;
    const { board, side } = oneBoardLayout(surface, size);
    const title = aim.showsCursor ? this.target.grid.titled('Enemy waters') : 'Enemy waters';
    this.target.draw(board, { ...aim, title }, aim.looks);
    this.log.draw(this.panel.drawAbove(side));
    return board;
  }
}

/** Both boards, the fleet panel and the log. */
export class BattleBoards extends GameBoards {
  /** Whether the cursor has gone over to the player's own board. */
  isInspecting: boolean = false;

  private readonly panel: FleetPanel;

  /**
   * `shown` is the fleets that the viewer may see: one in play, both in a replay, and none when two
   * people share the keyboard. `seated` gives the side that has the cursor.
   */
  constructor(
    private readonly battle: Battle,
    private readonly players: PlayerNames,
    shown: Partial<BySide<Fleet>>,
    private readonly seated: () => Side = () => players.home,
  ) {
    const [home, away] = [players.home, opponentOf(players.home)];
    const panel = new FleetPanel(battle, players, [
      { owner: players.name(home), shooter: away, ships: shown[home]?.ships },
      {
        owner: players.you ? 'Enemy' : players.name(away),
        shooter: home,
        ships: shown[away]?.ships,
      },
    ]);
    const firedAtBy = (side: Side): WatersWidget =>
      new WatersWidget(battle, side, shown[opponentOf(side)]?.ships);
    super(battle, players, [firedAtBy(home), firedAtBy(away)], [panel]);
    this.panel = panel;
  }

  override get target(): WatersWidget {
    return this.waters[this.seated() === this.players.home ? 0 : 1];
  }

  get own(): WatersWidget {
    return this.waters[this.seated() === this.players.home ? 1 : 0];
  }

  draw(surface: Surface, aim: TargetScene): Surface {
    const { battle, players, own, target, isInspecting } = this;
    const layout = twoBoardLayout(surface, battle.rules.size, aim.isCramped ? 1 : undefined);
    const side = this.seated();
    const { left, right } = layout;
    const [ownArea, targetArea] = side === players.home ? [left, right] : [right, left];
    const title = (name: string, waters: WatersWidget, hasCursor?: boolean): string =>
      hasCursor ? waters.grid.titled(name) : name;
    const isAiming = aim.showsCursor && !isInspecting;

    own.draw(ownArea, {
      title: title(players.fleet(side), own, isInspecting),
      isActive: isInspecting || (aim.showsCursor && !aim.isActive),
      showsCursor: isInspecting,
      note: this.noteOn(side),
      ...(isInspecting && aim.tool),
    });
    const scene = {
      ...aim,
      isActive: aim.isActive && !isInspecting,
      showsCursor: isAiming,
      note: this.noteOn(opponentOf(side)),
      // While a tool is aimed at the player's own board, the enemy's board ignores clicks.
      ...(aim.tool && (isInspecting ? { onClick: undefined } : aim.tool)),
    };
    const waters = players.you ? 'Enemy waters' : players.fleet(opponentOf(side));
    target.draw(targetArea, { ...scene, title: title(waters, target, isAiming) }, aim.looks);
    if (isAiming && !players.you) this.drawTurn(targetArea.row(0), side);
    this.drawPanels(layout);
    return targetArea;
  }

  /**
   * The note under a side's board: the effect of a mine or of smoke, or else the tools that the
   * enemy has left.
   */
  private noteOn(side: Side): string {
    const { lostTurns } = this.battle.hindrancesOf(side);
    const { smokeTurns } = this.battle.hindrancesOf(opponentOf(side));
    if (lostTurns > 0) return `Mined: loses ${counted(lostTurns, 'turn')}`;
    if (smokeTurns > 0) return `In smoke for ${counted(smokeTurns, 'turn')}`;
    const tools = side === this.players.you ? [] : toolsInHand(this.battle.toolsOf(side));
    const names =
      tools.length > MOST_TOOLS_NAMED
        ? counted(tools.length, 'tool')
        : tools.map(toolWord).join(', ');
    return names && `Has ${names}`;
  }

  /** With two people at one keyboard, a bar across the top of the board says who is to fire at it. */
  private drawTurn(bar: Surface, side: Side): void {
    const { selected } = bar.theme;
    bar.fill(selected);
    const call = `▼ ${this.players.name(side).toUpperCase()} FIRES HERE`;
    bar.centred(0, [`${this.target.grid.titled(call)} ▼`, selected]);
  }

  /** Where there is room, each fleet lies under its own board, with the log between them. */
  private drawPanels({ below, belowLeft, belowRight }: TwoBoardLayout): void {
    const thirds = thirdsOf(below);
    if (thirds) this.panel.drawApart([thirds.left, thirds.right]);
    else this.panel.draw(belowLeft);
    this.log.draw(thirds?.middle ?? belowRight);
  }
}
