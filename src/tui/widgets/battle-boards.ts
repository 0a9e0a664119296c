import type { Battle } from '../../domain/battle';
import type { Fleet } from '../../domain/placement/placement-validator';
import { opponentOf, type BySide } from '../../domain/shot';
import type { Cast } from '../../formats/cast';
import type { Surface } from '../paint/surface';
import { WatersWidget } from './board/waters-widget';
import { FleetPanel } from './fleet-panel';
import { GameBoards, type TargetScene } from './game-boards';
import { pairLayout } from './layouts';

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
