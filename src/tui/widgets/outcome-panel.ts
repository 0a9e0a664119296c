import { opponentOf, type Side } from '../../domain/shot';
import {
  FLEET_DESTROYED,
  shipCounts,
  shootingText,
  SIDE_NAMES,
  VERDICTS,
} from '../../formats/game-text';
import { hintsUsed, type BattleRecord } from '../../formats/record/game-record';
import { counted, listed } from '../../formats/words';
import { wrap, type Surface } from '../paint/surface';
import { drawFacts } from './chrome';
import { withoutLastRow } from './layouts';

const MOST_KINDS_NAMED = 4;

/** Who won a battle, and its figures. */
export class OutcomePanel {
  private readonly facts: readonly (readonly [string, string])[];

  constructor(
    record: BattleRecord,
    private readonly winner: Side,
    score: Readonly<Record<Side, number>>,
  ) {
    const figures = (side: Side): string => shootingText(record.game.viewOf(side));
    const hints = hintsUsed(record);
    const survivors = shipCounts(record.game.viewOf(opponentOf(winner)).afloat);
    this.facts = [
      [SIDE_NAMES.player, figures('player') + (hints ? `, with ${counted(hints, 'hint')}` : '')],
      [SIDE_NAMES.cpu, figures('cpu')],
      [winner === 'cpu' ? 'Enemy afloat' : 'Yours left', listed(survivors, MOST_KINDS_NAMED)],
      ['Score', `You ${score.player} - ${score.cpu} CPU   Seed: ${record.seed}`],
    ];
  }

  drawWide(surface: Surface): void {
    const area = surface.framed('').padded();
    this.drawBanner(area, [`${FLEET_DESTROYED}  ${VERDICTS[this.winner]}`]);
    drawFacts(area.part(0, area.height > this.facts.length + 1 ? 2 : 1), this.facts);
  }

  /** Draws at the foot of a narrow column, and returns what is left above it. */
  drawUnder(column: Surface): Surface {
    const { theme } = column;
    const banner = [FLEET_DESTROYED, VERDICTS[this.winner]];
    const texts = this.facts.map(([label, value]) => `${label} ${value}`);
    const height = banner.length + wrap(texts.join('\n'), column.padded().width).length;
    const area = column.padded().part(0, column.height - height);
    this.drawBanner(area, banner);
    let y = banner.length;
    this.facts.forEach(([label], at) => {
      const below = area.paragraph(y, texts[at]);
      area.write(0, y, label, theme.dim);
      y = below;
    });
    return withoutLastRow(column, height);
  }

  private drawBanner(area: Surface, lines: readonly string[]): void {
    const style = this.winner === 'player' ? area.theme.selected : area.theme.alarm;
    area.part(0, 0, area.width, lines.length).fill(style);
    lines.forEach((line, y) => area.centred(y, [line, style]));
  }
}
