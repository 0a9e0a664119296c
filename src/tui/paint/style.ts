import { columnsOf } from '../../formats/text-width';

/** An index into the terminal's palette, or nothing for the terminal's own colour. */
export type Colour = number | undefined;

/** Every field is always there, so that all styles have one shape and the engine reads them fast. */
export interface Style {
  readonly fg: Colour;
  readonly bg: Colour;
  readonly bold: boolean;
  readonly inverse: boolean;
}

/** A run of text in one style. */
export type Span = readonly [text: string, style: Style];

export function widthOf(spans: readonly Span[]): number {
  return spans.reduce((width, [text]) => width + columnsOf(text), 0);
}
