import { SonarReadings } from '../../analysis/sonar-readings';
import type { Hunt } from '../../domain/hunt';
import type { Layout } from '../../domain/ship';
import type { Volley } from '../../domain/shot';
import type { PlayerNames } from '../../formats/player-names';
import { percent } from '../../formats/words';
import type { Surface } from '../paint/surface';
import { drawLegendEntry } from './board/legends';
import { WatersWidget } from './board/waters-widget';
import { GameBoards, type TargetDrawOptions } from './game-boards';
import { type BoardLayout, oneBoardLayout } from './layouts';
import { drawMessage, type Message } from './screen-bars';
import { drawLog } from './shot-log';

const TALLY_HEIGHT = 7;
const LEGEND_HEIGHT = 4;

/** Draws a hunt: the board, how much of the fleet is left to find, and the log of shots. */
export class HuntBoards extends GameBoards<Hunt> {
  private readonly sonarReadings: SonarReadings = new SonarReadings(this.game.view);

  /** `revealed` is the ships to show, and is given only for a finished hunt. */
  constructor(hunt: Hunt, players: PlayerNames, revealed?: Layout) {
    super(hunt, players, [new WatersWidget(hunt, 'first', revealed)]);
  }

  override onVolley(volley: Volley): void {
    super.onVolley(volley);
    this.sonarReadings.onVolley(volley);
  }

  /**
   * The `message` goes beside the board if a row for it under the board would make the squares
   * smaller.
   */
  draw(surface: Surface, aim: TargetDrawOptions, message?: Message): Surface {
    const { game, sonarReadings, target } = this;
    const layout = (area: Surface): BoardLayout => oneBoardLayout(area, game.view.size);
    const isTight = layout(surface).board.width > layout(surface.withoutBottomRows()).board.width;
    const { board, side } = layout(message && !isTight ? drawMessage(surface, message) : surface);
    const { looks } = target;
    target.draw(board, {
      ...aim,
      title: target.titleWithCursor('Ocean', aim.showsCursor),
      lit: [{ squares: sonarReadings.candidateSquares, tone: 'good' }],
      looks: (at) => (sonarReadings.rulesOut(at) ? { kind: 'clear' } : looks(at)),
    });
    this.drawProgress(side.topRows(TALLY_HEIGHT).drawPanel('Hunt'));
    const rest = (message && isTight ? drawMessage(side, message) : side).part(0, TALLY_HEIGHT);
    const hasReadings = game.view.shots.some(({ distance }) => distance);
    drawLog(hasReadings ? drawSonarLegend(rest) : rest, game, this.players);
    return board;
  }

  private drawProgress(area: Surface): void {
    const { theme } = area;
    const { squaresLeft, view } = this.game;
    const { shots, hits } = view;
    area.write(0, 0, `Left to find: ${squaresLeft}`, theme.accent);
    const found = Math.floor((area.width * hits) / (hits + squaresLeft || 1));
    area.writeStyled(0, 1, [
      ['■'.repeat(found), theme.bad],
      ['·'.repeat(area.width - found), theme.dim],
    ]);
    area.part(0, 2).drawLabelledValues([
      ['Shots', String(shots.length)],
      ['Hits', String(hits)],
      ['Accuracy', percent(hits, shots.length)],
    ]);
  }
}

/** Draws the legend for the sonar's marks, and returns what is left below it. */
function drawSonarLegend(surface: Surface): Surface {
  const area = surface.topRows(LEGEND_HEIGHT).drawPanel('Sonar');
  drawLegendEntry(area.row(0), 0, { kind: 'unknown', tone: 'good' }, 'ring with a ship');
  drawLegendEntry(area.row(1), 0, { kind: 'clear' }, 'proven empty');
  return surface.part(0, LEGEND_HEIGHT);
}
