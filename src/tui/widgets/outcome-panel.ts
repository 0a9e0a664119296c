import { SCENE, type PixelWord } from '../art/endings';
import type { Picture } from '../art/inks';
import { type Fact, type Surface, wrapText } from '../paint/surface';
import { drawPicture, drawPixels, drawSea } from './pixel-art';

/** The width needed for each statistic of a classic battle to fit on one line. */
export const OUTCOME_TEXT_WIDTH = 49;

/** The art and the text that sum up a finished game. */
export interface OutcomeText {
  readonly word: PixelWord;
  readonly picture: Picture;
  readonly isDefeat: boolean;
  /** The banner's sentences. Several share a line if they fit. */
  readonly banner: readonly string[];
  /** If there is no room for all the facts, the last ones are left out. */
  readonly facts: readonly Fact[];
}

/** Draws the art beside the text or, on a narrow surface, above the text. */
export function drawOutcome(surface: Surface, report: OutcomeText): void {
  const scale = Math.max(1, Math.floor(surface.height / SCENE.height));
  const artWidth = SCENE.width * scale;
  if (surface.width >= artWidth + 1 + OUTCOME_TEXT_WIDTH) {
    drawOutcomeArt(surface.part(0, 0, artWidth), report, scale);
    const text = surface.part(artWidth + 1, 0);
    const height = Math.max(SCENE.height, outcomeTextHeight(text.width, report));
    return drawOutcomeText(text.centre(text.width, height), report);
  }
  const spare = Math.max(0, surface.height - outcomeTextHeight(surface.width, report));
  const fits = Math.floor(Math.min(spare / SCENE.height, surface.width / SCENE.width));
  const height = fits > 0 ? fits * SCENE.height : spare;
  const area = surface.part(0, (spare - height) >> 1);
  drawOutcomeArt(area.topRows(height), report, Math.max(1, fits));
  drawOutcomeText(area.part(0, height + Number(spare > height)), report);
}

/** Draws a large word over a picture. With little room the word is plain, then the picture goes. */
function drawOutcomeArt(surface: Surface, report: OutcomeText, scale: number): void {
  const { word, picture, isDefeat } = report;
  const { theme, width, height } = surface;
  const horizon = height - scale;
  const top = horizon - (theme.isAscii ? picture.ascii.length : SCENE.picture * scale);
  if (top >= 0) {
    drawPicture(surface.part(0, top, width, horizon - top), picture, scale);
    drawSea(surface.part(0, horizon));
  }
  const sky = surface.part(0, 0, width, top < 0 ? height : top);
  if (!theme.isAscii && sky.height >= SCENE.word * scale) drawPixels(sky, word.pixels, scale);
  else {
    sky.centred(sky.height >> 1, [[...word.text].join(' '), isDefeat ? theme.bad : theme.accent]);
  }
}

function drawOutcomeText(area: Surface, report: OutcomeText): void {
  const { theme } = area;
  const style = report.isDefeat ? theme.alarm : theme.selected;
  const banner = bannerLines(area.width, report);
  area.topRows(banner.length).drawBanner(banner, style);
  const indent = valueIndent(report);
  let y = banner.length;
  for (const [label, value] of report.facts) {
    area.write(0, y, label, theme.dim);
    y = label ? area.part(indent, 0).paragraph(y, value) : area.paragraph(y, value, theme.strong);
  }
}

function outcomeTextHeight(width: number, report: OutcomeText): number {
  const indent = valueIndent(report);
  return report.facts.reduce(
    (height, [label, value]) => height + wrapText(value, label ? width - indent : width).length,
    bannerLines(width, report).length,
  );
}

function bannerLines(width: number, { banner }: OutcomeText): string[] {
  const lines: string[] = [];
  for (const sentence of banner) {
    const joined = `${lines.at(-1)} ${sentence}`;
    if (lines.length > 0 && joined.length <= width) lines[lines.length - 1] = joined;
    else lines.push(...wrapText(sentence, width));
  }
  return lines;
}

function valueIndent({ facts }: OutcomeText): number {
  return Math.max(...facts.map(([label]) => label.length)) + 1;
}
