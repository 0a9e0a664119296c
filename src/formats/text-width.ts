import { eastAsianWidth } from 'get-east-asian-width';

/** Matches text in which every code point is one column wide: Latin, Cyrillic, game symbols. */
const ONE_COLUMN_CHARACTERS = /^[ -\u02ff\u0400-\u0482\u2010-\u2027\u2190-\u22ff\u2500-\u25fc]*$/;

let segmenter: Intl.Segmenter | undefined;

/** Splits text into characters as a reader sees them: an accented letter or an emoji is one. */
export function splitIntoCharacters(text: string): string[] {
  // Unicode's tables are slow to load, and most text has no need of them.
  if (ONE_COLUMN_CHARACTERS.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** How many columns of a terminal the text takes. */
export function displayWidth(text: string): number {
  if (ONE_COLUMN_CHARACTERS.test(text)) return text.length;
  return splitIntoCharacters(text).reduce((sum, character) => sum + characterWidth(character), 0);
}

function characterWidth(character: string): number {
  const isEmoji = /^\p{Emoji_Presentation}|^\p{Emoji}[\ufe0f\p{Emoji_Modifier}]/u.test(character);
  if (isEmoji || eastAsianWidth(character.codePointAt(0) ?? 0) === 2) return 2;
  return character.match(/[^\p{Mn}\p{Me}\p{Cf}]/gu)?.length ?? 1;
}

/** How many characters from the start fit in `columns` terminal columns. */
export function countFitting(characters: readonly string[], columns: number): number {
  let used = 0;
  for (const [at, character] of characters.entries()) {
    used += displayWidth(character);
    if (used > columns) return at;
  }
  return characters.length;
}

/** Like `padEnd`, but measures the text in terminal columns. */
export function padToWidth(text: string, columns: number): string {
  return text + ' '.repeat(Math.max(0, columns - displayWidth(text)));
}
