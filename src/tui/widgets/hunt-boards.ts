import { SonarReadings } from '../../analysis/sonar-readings';
import { BoardSize } from '../../domain/board-size';
import type { Hunt } from '../../domain/hunt';
import type { Layout } from '../../domain/ship';
import type { PlayerNames } from '../../formats/player-names';
import { percent } from '../../formats/words';
import type { Surface } from '../paint/surface';
import { GridMetrics } from './board/grid-metrics';
import type { SquareLook } from './board/square-look';
import { SquarePainter } from './board/square-painter';
import { WatersWidget } from './board/waters-widget';
import { GameBoards, type TargetScene } from './game-boards';
import { type OneBoardLayout, oneBoardLayout } from './layouts';
import { drawMessage, type Message } from './screen-bars';

const TALLY_HEIGHT = 7;
const SONAR_KEY: readonly (readonly [SquareLook, string])[] = [
  [{ kind: 'unknown', tone: 'good' }, 'ring with a ship'],
  [{ kind: 'clear' }, 'proven empty'],
];

/** The ocean, how much of the fleet is left to find, and the log. */
export class HuntBoards extends GameBoards {
  private readonly sonar: SonarReadings;

  /** `revealed` is the ships to show, and is given only for a finished hunt. */
  constructor(
    private readonly hunt: Hunt,
    players: PlayerNames,
    revealed?: Layout,
  ) {
    const sonar = new SonarReadings(hunt.view);
    super(hunt, players, [new WatersWidget(hunt, 'first', revealed)], [sonar]);
    this.sonar = sonar;
  }

  /**
   * The `message` goes beside the board if a row for it under the board would make the squares
   * smaller.
   */
  draw(surface: Surface, aim: TargetScene, message?: Message): Surface {
    const layout = (area: Surface): OneBoardLayout => oneBoardLayout(area, this.hunt.view.size);
    const isTight = layout(surface).board.width > layout(surface.withoutBottom()).board.width;
    const { board, side } = layout(message && !isTight ? drawMessage(surface, message) : surface);
    const title = aim.showsCursor ? this.target.grid.titled('Ocean') : 'Ocean';
    const { sonar, target } = this;
    const { looks } = target;
    const lit = [{ squares: sonar.ring, tone: 'good' } as const];
    target.draw(board, { ...aim, title, lit }, (at) =>
      sonar.rulesOut(at) ? { kind: 'clear' } : looks(at),
    );
    this.drawTally(side.top(TALLY_HEIGHT).panel('Hunt'));
    const rest = (message && isTight ? drawMessage(side, message) : side).part(0, TALLY_HEIGHT);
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
    area.part(0, 2).facts([
      ['Shots', String(shots.length)],
      ['Hits', String(hits)],
      ['Accuracy', percent(hits, shots.length)],
    ]);
  }
}

/** Draws the legend for the sonar's marks, and returns what is left below it. */
function drawSonarKey(surface: Surface): Surface {
  const area = surface.part(0, 0, surface.width, SONAR_KEY.length + 2).panel('Sonar');
  const painter = new SquarePainter(area, new GridMetrics(new BoardSize(1), 3, 1));
  SONAR_KEY.forEach(([look, meaning], y) => {
    painter.paint(0, y, look, false);
    area.write(4, y, meaning);
  });
  return surface.part(0, SONAR_KEY.length + 2);
}
