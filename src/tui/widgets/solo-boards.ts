import type { Fleet } from '../../domain/placement/placement-validator';
import type { Solo } from '../../domain/solo';
import type { PlayerNames } from '../../formats/player-names';
import type { Surface } from '../paint/surface';
import { WatersWidget } from './board/waters-widget';
import { FleetPanel } from './fleet-panel';
import { GameBoards, type TargetScene } from './game-boards';
import { soloLayout } from './layouts';

/** One board, with the fleet panel and the log beside it. */
export class SoloBoards extends GameBoards {
  private readonly panel: FleetPanel;

  /** `revealed` is the fleet, which only a finished game has. */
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
    const { board, side } = soloLayout(surface, size);
    const title = aim.showsCursor ? this.target.grid.titled('Enemy waters') : 'Enemy waters';
    this.target.draw(board, { ...aim, title }, aim.looks);
    this.log.draw(this.panel.drawAbove(side));
    return board;
  }
}
