import type { Battle } from '../../domain/battle';
import type { Fleet } from '../../domain/placement/placement-validator';
import type { Surface } from '../paint/surface';
import { WatersWidget } from './board/waters-widget';
import { drawFleetPanel } from './fleet-panel';
import { GameView, type Aim } from './game-view';
import { pairLayout } from './layouts';

/** Both boards, the fleet panel and the log. */
export class BattleView extends GameView {
  readonly own: WatersWidget;
  /** Whether the cursor has gone over to the player's own board. */
  isInspecting: boolean = false;

  /** `revealed` is the enemy's fleet, which only the replay of a finished game has. */
  constructor(
    private readonly battle: Battle,
    private readonly revealed?: Fleet,
  ) {
    const own = new WatersWidget(battle, 'cpu', battle.viewOf('cpu'), battle.playerFleet.layout);
    super(battle, [
      new WatersWidget(battle, 'player', battle.viewOf('player'), revealed?.layout),
      own,
    ]);
    this.own = own;
  }

  draw(surface: Surface, aim: Aim): Surface {
    const { battle, own, target, isInspecting } = this;
    const { left, right, belowLeft, belowRight } = pairLayout(
      surface,
      battle.rules.size,
      aim.isCramped ? 1 : undefined,
    );
    const title = (name: string, waters: WatersWidget, hasCursor?: boolean): string =>
      hasCursor ? waters.grid.titled(name) : name;
    const isAiming = aim.showsCursor && !isInspecting;

    own.draw(left, {
      title: title('Your fleet', own, isInspecting),
      isActive: isInspecting || (aim.showsCursor && !aim.isActive),
      showsCursor: isInspecting,
    });
    const scene = { ...aim, isActive: aim.isActive && !isInspecting, showsCursor: isAiming };
    target.draw(right, { ...scene, title: title('Enemy waters', target, isAiming) }, aim.looks);
    drawFleetPanel(belowLeft, [
      { owner: 'You', view: battle.viewOf('cpu'), ships: battle.playerFleet.ships },
      { owner: 'Enemy', view: battle.viewOf('player'), ships: this.revealed?.ships },
    ]);
    this.log.draw(belowRight);
    return right;
  }
}
