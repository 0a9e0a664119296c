import { BoardSize } from '../domain/board-size';
import { PlacementValidator, type Fleet } from '../domain/placement/placement-validator';
import { failure, success, type Result } from '../domain/result';
import { Rules, RULES_NAMES } from '../domain/rules';
import { orientationOf, positionFrom } from '../domain/ship';
import { parseName } from './cast';
import { bareCode, CODE_LETTERS } from './network/invitation';
import { quoted } from './words';

export interface Challenge {
  readonly fleet: Fleet;
  /** The maker's name. */
  readonly from?: string;
}

// Frozen: a code must work in every later release, so it has its own copy of each list and limit.
// A new rule set joins the end of NAMES. Any other change needs a new version.
const VERSION = '1';
const NAMES = ['classic', 'standard', 'salvo', 'russian', 'file', 'seabattle8', 'seabattle9'];
const TURNS = ['streak', 'single', 'salvo'] as const;
const USUAL = new Rules('classic', {
  size: new BoardSize(10),
  lengths: [5, 4, 4, 3, 3, 2, 2],
  touching: false,
  turns: 'streak',
});
const RADIX = { name: 16, side: 98, ships: 100, length: 99, nameBytes: 64, byte: 256 };
/** A whole code leaves 1 when divided by this prime. No wrong letter or swapped pair keeps that so. */
const PRIME = 1_073_741_789n;
const CHECK_LETTERS = 6;
const LONGEST = 1000;

/** As in `battleship solo --code `, whose dashes a chat may have joined into one. */
const COMMAND = /^.*solo\s+\p{Pd}+code[\s=]/isu;
const ASK_AGAIN = 'Compare it with the one that you were sent, or paste it.';

/** A value, and how many values it could have had. */
type Digit = readonly [value: number, radix: number];
type Take = (radix: number) => number;

export function challengeCommand(challenge: Challenge): string {
  return `battleship solo --code ${challengeCode(challenge)}`;
}

export function challengeCode({ fleet: { rules, layout }, from = '' }: Challenge): string {
  const name = Buffer.from(from);
  const digits: Digit[] = [
    ...rulesDigits(rules),
    ...layout.flatMap((ship): Digit[] => [
      [rules.size.indexOf(ship[0]), rules.size.area],
      [Number(orientationOf(ship) === 'down'), 2],
    ]),
    [name.length, RADIX.nameBytes],
    ...Array.from(name, (byte): Digit => [byte, RADIX.byte]),
  ];
  const packed = digits.reduceRight(
    (sum, [value, radix]) => sum * BigInt(radix) + BigInt(value),
    1n,
  );
  const body = VERSION + lettersOf(packed);
  const check = (PRIME + 1n - (numberOf(body + '0'.repeat(CHECK_LETTERS)) % PRIME)) % PRIME;
  return (body + lettersOf(check).padStart(CHECK_LETTERS, '0')).replace(/.{5}(?!$)/g, '$&-');
}

/** Takes a code as people type it, or the whole command that holds one. */
export function parseChallenge(text: string): Result<Challenge> {
  const code = bareCode(text.replace(COMMAND, '').replace(/["'`]/g, ''));
  if (code === '') return failure('There is no code here.');
  if (code.length > LONGEST) return failure(`A code has at most ${LONGEST} letters and digits.`);
  const stray = [...code].find((letter) => !CODE_LETTERS.includes(letter));
  if (stray) return failure(`No code has ${quoted(stray)} in it.\n${ASK_AGAIN}`);
  if (code.length <= CHECK_LETTERS + 1 || numberOf(code) % PRIME !== 1n) {
    return failure(`That code is mistyped or cut short.\n${ASK_AGAIN}`);
  }
  if (code[0] !== VERSION) return failure('That code needs a later release of Battleship.');
  return unpacked(numberOf(code.slice(1, -CHECK_LETTERS)));
}

function unpacked(rest: bigint): Result<Challenge> {
  const take: Take = (radix) => {
    const value = Number(rest % BigInt(radix));
    rest /= BigInt(radix);
    return value;
  };
  const rules = takeRules(take);
  const { size, lengths } = rules;
  const fleet = new PlacementValidator(rules).validate(
    lengths.map((length) =>
      positionFrom(size.squareAt(take(size.area)), take(2) ? 'down' : 'across', length),
    ),
  );
  const bytes = Array.from({ length: take(RADIX.nameBytes) }, () => take(RADIX.byte));
  if (!fleet.ok || rest !== 1n) return failure('That code holds no legal fleet.');
  if (bytes.length === 0) return success({ fleet: fleet.value });
  const name = parseName(Buffer.from(bytes).toString());
  return name.ok
    ? success({ fleet: fleet.value, from: name.value })
    : failure(`That code holds a name that cannot be shown. ${name.problem}`);
}

function rulesDigits({ name, key, size, touching, turns, lengths }: Rules): Digit[] {
  const title: Digit = [Math.max(0, NAMES.indexOf(name)), RADIX.name];
  if (key === USUAL.key) return [title, [0, 2]];
  return [
    title,
    [1, 2],
    [size.rows - 2, RADIX.side],
    [size.columns - 2, RADIX.side],
    [Number(touching), 2],
    [TURNS.indexOf(turns), TURNS.length],
    [lengths.length - 1, RADIX.ships],
    // No ship is longer than the one before it.
    ...lengths.map((length, at): Digit => [length - 1, lengths[at - 1] ?? RADIX.length]),
  ];
}

function takeRules(take: Take): Rules {
  const title = NAMES[take(RADIX.name)];
  // The rules are spelled out, so those of a later release can be played without their name.
  const name = RULES_NAMES.find((known) => known === title);
  if (take(2) === 0) return new Rules(name, USUAL);
  const size = new BoardSize(take(RADIX.side) + 2, take(RADIX.side) + 2);
  const [touching, turns] = [take(2) === 1, TURNS[take(TURNS.length)]];
  const lengths: number[] = [];
  for (let left = take(RADIX.ships) + 1; left > 0; left--) {
    lengths.push(take(lengths.at(-1) ?? RADIX.length) + 1);
  }
  return new Rules(name, { size, lengths, touching, turns });
}

function lettersOf(number: bigint): string {
  return Array.from(number.toString(32), (digit) => CODE_LETTERS[parseInt(digit, 32)]).join('');
}

function numberOf(letters: string): bigint {
  return [...letters].reduce((sum, letter) => sum * 32n + BigInt(CODE_LETTERS.indexOf(letter)), 0n);
}
