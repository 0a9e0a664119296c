import { columnsOf } from '../../formats/text-width';

/** An index into the terminal's palette, or undefined for its default colour. */
export type Colour = number | undefined;

/** No field is optional, because V8 reads objects faster when they all have one shape. */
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
