import type { Battle } from '../../domain/battle';
import { opponentOf, type Side } from '../../domain/shot';
import type { Cast } from '../../formats/cast';
import { outcomeLines, shipCounts, shootingText } from '../../formats/game-text';
import {
  hintsUsed,
  scoreAfter,
  type FinishedRecord,
  type TwoSidedHeader,
} from '../../formats/record/game-record';
import { counted, listed } from '../../formats/words';
import { wrap, type Surface } from '../paint/surface';
import { drawFacts } from './chrome';
import { withoutLastRow } from './layouts';

const MOST_KINDS_NAMED = 4;

/** Who won a battle, and its figures. */
export class OutcomePanel {
  private readonly facts: readonly (readonly [string, string])[];

  private readonly banner: readonly string[];
  private readonly isDefeat: boolean;

  constructor(record: FinishedRecord<TwoSidedHeader>, battle: Battle, cast: Cast) {
    const { outcome, seed } = record;
    const { winner } = outcome;
    const [home, away] = [cast.home, opponentOf(cast.home)];
    const figures = (side: Side): [string, string] => {
      const hints = hintsUsed(record, side);
      const help = hints ? `, with ${counted(hints, 'hint')}` : '';
      return [cast.name(side), shootingText(battle.viewOf(side)) + help];
    };
    const survivors = shipCounts(battle.viewOf(opponentOf(winner)).afloat);
    const score = scoreAfter(record);
    const standing = `${cast.name(home)} ${score[home]} - ${score[away]} ${cast.name(away)}`;
    this.banner = outcomeLines(outcome, cast);
    this.isDefeat = opponentOf(winner) === cast.you;
    this.facts = [
      figures(home),
      figures(away),
      ['Afloat', listed(survivors, MOST_KINDS_NAMED)],
      ['Score', seed === undefined ? standing : `${standing}   Seed: ${seed}`],
    ];
  }

  drawWide(surface: Surface): void {
    const area = surface.framed('').padded();
    this.drawBanner(area, [this.banner.join('  ')]);
    drawFacts(area.part(0, area.height > this.facts.length + 1 ? 2 : 1), this.facts);
  }

  /** Draws at the foot of a narrow column, and returns what is left above it. */
  drawUnder(column: Surface): Surface {
    const { theme } = column;
    const { banner } = this;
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
    const style = this.isDefeat ? area.theme.alarm : area.theme.selected;
    area.part(0, 0, area.width, lines.length).fill(style);
    lines.forEach((line, y) => area.centred(y, [line, style]));
  }
}
