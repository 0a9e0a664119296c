import { BoardSize } from '../../domain/board-size';
import { PlacementValidator, type Fleet } from '../../domain/placement/placement-validator';
import { failure, success, type Result } from '../../domain/result';
import { Rules, RULES_NAMES } from '../../domain/rules';
import { orientationOf, positionFrom } from '../../domain/ship';
import { parsePlayerName, withoutJoiners } from '../../formats/player-names';
import {
  asTyped,
  CODE_LETTERS,
  LONGEST_PASTE,
  strayLetter,
  codeWordGroups,
} from '../../formats/pasted-code';
import { quoted } from '../../formats/words';

export interface Challenge {
  readonly fleet: Fleet;
  /** The name of the player who made the challenge. */
  readonly from?: string;
}

// A code must work in every later release, so this file has its own copy of each list and limit.
// A new rule set joins the end of NAMES. Any other change needs a new version.
const CODE_VERSION = '1';
const RULE_SET_NAMES = [
  'classic',
  'standard',
  'salvo',
  'russian',
  'file',
  'seabattle8',
  'seabattle9',
];
const TURN_RULE_NAMES = ['streak', 'single', 'salvo'] as const;
const CLASSIC_RULES = new Rules('classic', {
  size: new BoardSize(10),
  lengths: [5, 4, 4, 3, 3, 2, 2],
  touching: false,
  turns: 'streak',
});
const RADIX_BY_FIELD = { name: 16, side: 98, ships: 100, length: 99, nameBytes: 64, byte: 256 };
/** A valid code's number modulo this prime is 1. A wrong or swapped letter changes that. */
const CHECKSUM_PRIME = 1_073_741_789n;
const CHECKSUM_LENGTH = 6;

const MISTYPED_CODE_ADVICE = 'Compare it with the one that you were sent, or paste it.';

/** A code is one large number, whose digits each have a radix of their own. */
type Digit = readonly [value: number, radix: number];
/** Removes the next digit from a code's number, and returns its value. */
type DigitReader = (radix: number) => number;

export function challengeCommand(challenge: Challenge): string {
  return `battleship solo --code ${challengeCode(challenge)}`;
}

export function challengeCode({ fleet: { rules, layout }, from = '' }: Challenge): string {
  const name = Buffer.from(withoutJoiners(from));
  const digits: Digit[] = [
    ...rulesToDigits(rules),
    ...layout.flatMap((ship): Digit[] => [
      [rules.size.indexOf(ship[0]), rules.size.area],
      [Number(orientationOf(ship) === 'down'), 2],
    ]),
    [name.length, RADIX_BY_FIELD.nameBytes],
    ...Array.from(name, (byte): Digit => [byte, RADIX_BY_FIELD.byte]),
  ];
  const packed = digits.reduceRight(
    (sum, [value, radix]) => sum * BigInt(radix) + BigInt(value),
    1n,
  );
  const body = CODE_VERSION + lettersOf(packed);
  const check =
    (CHECKSUM_PRIME + 1n - (lettersToNumber(body + '0'.repeat(CHECKSUM_LENGTH)) % CHECKSUM_PRIME)) %
    CHECKSUM_PRIME;
  return (body + lettersOf(check).padStart(CHECKSUM_LENGTH, '0')).replace(/.{5}(?!$)/g, '$&-');
}

/** Finds a challenge code in pasted text, and decodes the challenge. */
export function parseChallenge(text: string): Result<Challenge> {
  if (text.length > LONGEST_PASTE) {
    return failure(`That is over ${LONGEST_PASTE} characters.\nPaste only the code.`);
  }
  const runs = codeWordGroups(asTyped(text));
  const code = runs.map(findValidCode).find(Boolean);
  if (!code) return failure(describeMissingCode(runs.flat()));
  if (code[0] !== CODE_VERSION) return failure('That code needs a later release of Battleship.');
  return unpackChallenge(lettersToNumber(code.slice(1, -CHECKSUM_LENGTH)));
}

/** Only the checksum shows where a code begins and ends among other words. */
function findValidCode(words: readonly string[]): string | undefined {
  for (const start of words.keys()) {
    let code = '';
    let remainder = 0n;
    for (const word of words.slice(start)) {
      if (strayLetter(word) || (code === '' && word.startsWith('0'))) break;
      code += word;
      remainder = ((remainder << BigInt(5 * word.length)) + lettersToNumber(word)) % CHECKSUM_PRIME;
      if (remainder === 1n && code.length > CHECKSUM_LENGTH + 1) return code;
    }
  }
  return undefined;
}

/** What to tell a player whose text has no whole code in it. */
function describeMissingCode(words: readonly string[]): string {
  if (words.length === 0) return 'There is no code here.';
  const longest = words.reduce((a, b) => (b.length > a.length ? b : a));
  const stray = longest.startsWith(CODE_VERSION) && strayLetter(longest);
  const cause = stray
    ? `No code has ${quoted(stray)} in it.`
    : 'That code is mistyped or cut short.';
  return `${cause}\n${MISTYPED_CODE_ADVICE}`;
}

function unpackChallenge(rest: bigint): Result<Challenge> {
  const take: DigitReader = (radix) => {
    const value = Number(rest % BigInt(radix));
    rest /= BigInt(radix);
    return value;
  };
  const rules = rulesFromDigits(take);
  const { size, lengths } = rules;
  const fleet = new PlacementValidator(rules).validate(
    lengths.map((length) =>
      positionFrom(size.squareAt(take(size.area)), take(2) ? 'down' : 'across', length),
    ),
  );
  const bytes = Array.from({ length: take(RADIX_BY_FIELD.nameBytes) }, () =>
    take(RADIX_BY_FIELD.byte),
  );
  if (!fleet.ok || rest !== 1n) return failure('That code holds no legal fleet.');
  if (bytes.length === 0) return success({ fleet: fleet.value });
  const name = parsePlayerName(Buffer.from(bytes).toString());
  return name.ok
    ? success({ fleet: fleet.value, from: name.value })
    : failure(`That code holds a name that cannot be shown. ${name.problem}`);
}

function rulesToDigits({ name, key, size, touching, turns, lengths }: Rules): Digit[] {
  const title: Digit = [Math.max(0, RULE_SET_NAMES.indexOf(name)), RADIX_BY_FIELD.name];
  if (key === CLASSIC_RULES.key) return [title, [0, 2]];
  return [
    title,
    [1, 2],
    [size.rows - 2, RADIX_BY_FIELD.side],
    [size.columns - 2, RADIX_BY_FIELD.side],
    [Number(touching), 2],
    [TURN_RULE_NAMES.indexOf(turns), TURN_RULE_NAMES.length],
    [lengths.length - 1, RADIX_BY_FIELD.ships],
    // Ships are sorted longest first, so the previous length serves as the radix.
    ...lengths.map((length, at): Digit => [length - 1, lengths[at - 1] ?? RADIX_BY_FIELD.length]),
  ];
}

function rulesFromDigits(take: DigitReader): Rules {
  const title = RULE_SET_NAMES[take(RADIX_BY_FIELD.name)];
  // The code holds the rules in full, so a rule set with an unknown name is still playable.
  const name = RULES_NAMES.find((known) => known === title);
  if (take(2) === 0) return new Rules(name, CLASSIC_RULES);
  const size = new BoardSize(take(RADIX_BY_FIELD.side) + 2, take(RADIX_BY_FIELD.side) + 2);
  const touching = take(2) === 1;
  const turns = TURN_RULE_NAMES[take(TURN_RULE_NAMES.length)];
  const lengths: number[] = [];
  for (let left = take(RADIX_BY_FIELD.ships) + 1; left > 0; left--) {
    lengths.push(take(lengths.at(-1) ?? RADIX_BY_FIELD.length) + 1);
  }
  return new Rules(name, { size, lengths, touching, turns });
}

function lettersOf(number: bigint): string {
  return Array.from(number.toString(32), (digit) => CODE_LETTERS[parseInt(digit, 32)]).join('');
}

function lettersToNumber(letters: string): bigint {
  return [...letters].reduce((sum, letter) => sum * 32n + BigInt(CODE_LETTERS.indexOf(letter)), 0n);
}
