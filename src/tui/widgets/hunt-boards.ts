import type { Hunt } from '../../domain/hunt';
import type { Layout } from '../../domain/ship';
import type { Cast } from '../../formats/cast';
import { percent } from '../../formats/words';
import type { Surface } from '../paint/surface';
import { WatersWidget } from './board/waters-widget';
import { drawFacts } from './chrome';
import { GameBoards, type TargetScene } from './game-boards';
import { soloLayout } from './layouts';

const TALLY_HEIGHT = 7;

/** The ocean, how much of the fleet is left to find, and the log. */
export class HuntBoards extends GameBoards {
  /** `revealed` is the ships, which only a finished hunt has. */
  constructor(
    private readonly hunt: Hunt,
    cast: Cast,
    revealed?: Layout,
  ) {
    super(hunt, cast, [new WatersWidget(hunt, 'first', revealed)]);
  }

  draw(surface: Surface, aim: TargetScene): Surface {
    const { board, side } = soloLayout(surface, this.hunt.view.size);
    const title = aim.showsCursor ? this.target.grid.titled('Ocean') : 'Ocean';
    this.target.draw(board, { ...aim, title });
    this.drawTally(side.part(0, 0, side.width, TALLY_HEIGHT).framed('Hunt').padded());
    this.log.draw(side.part(0, TALLY_HEIGHT));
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
    drawFacts(area.part(0, 2), [
      ['Shots', String(shots.length)],
      ['Hits', String(hits)],
      ['Accuracy', percent(hits, shots.length)],
    ]);
  }
}
