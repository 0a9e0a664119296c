/** Crockford's base 32, which has no I, L, O or U. */
export const CODE_LETTERS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** How many characters of a pasted message are searched for a code. */
export const LONGEST_PASTE = 4000;

const WORD_PATTERN = /[\p{LC}\d]+(?:-[\p{LC}\d]+)*/gu;
/** Matches a character that ends a code. `>` does not, as a quoted email may put it in a code. */
const CODE_END_PATTERN = /[^\p{LC}\d\s\p{Pd}>]/u;

/** Undoes changes made by chat apps: invisible characters, wide letters, typographic hyphens. */
export function asTyped(pasted: string): string {
  return pasted
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[\u2010-\u2013\u2212]/g, '-');
}

/**
 * Splits text at punctuation into runs of words, among which a code may be found. Each word is
 * spelled as a code is: in capitals, without dashes, with 0 for O and 1 for I or L.
 */
export function codeWordGroups(text: string): string[][] {
  return text.split(CODE_END_PATTERN).map((run) => (run.match(WORD_PATTERN) ?? []).map(asCode));
}

function asCode(word: string): string {
  return word.toUpperCase().replaceAll('-', '').replaceAll('O', '0').replace(/[IL]/g, '1');
}

export function strayLetter(code: string): string | undefined {
  return [...code].find((letter) => !CODE_LETTERS.includes(letter));
}
