import { failure, success, type Result } from '../domain/result';
import type { BySide, Side } from '../domain/shot';
import { printable, quoted } from './words';

export const CPU_NAME = 'CPU';
export const LONGEST_NAME = 20;
export const DEFAULT_NAMES: BySide<string> = { first: 'Player 1', second: 'Player 2' };

/** What the sides of a game are called. `you` is the user's side, unless two share the keyboard. */
export class PlayerNames {
  constructor(
    private readonly names: BySide<string>,
    readonly you?: Side,
    /** The side whose name is a title, and so takes "the". */
    private readonly titled?: Side,
  ) {}

  /** The side that is drawn first, and in the friendly colour. */
  get home(): Side {
    return this.you ?? 'first';
  }

  /** The side's name: `You`, `CPU` or `Ann`. */
  name(side: Side): string {
    return side === this.you ? 'You' : this.names[side];
  }

  /** The name at the start of a sentence: `You`, `The CPU`, `The Admiral` or `Ann`. */
  sentenceSubject(side: Side): string {
    const name = this.name(side);
    return name === CPU_NAME || side === this.titled ? `The ${name}` : name;
  }

  /** The name and a verb that agrees with it: `You win`, `The CPU wins` or `Ann misses`. */
  does(side: Side, verb: string): string {
    const ending = verb.endsWith('s') ? 'es' : 's';
    return `${this.sentenceSubject(side)} ${verb}${side === this.you ? '' : ending}`;
  }

  /** The possessive at the start of a sentence: `Your`, `The CPU's` or `Ann's`. */
  possessive(side: Side): string {
    return side === this.you ? 'Your' : `${this.sentenceSubject(side)}'s`;
  }

  /** The possessive in the middle of a sentence: `your` or `the Admiral's`. */
  possessiveMidSentence(side: Side): string {
    const whose = this.possessive(side);
    if (side === this.you) return whose.toLowerCase();
    return side === this.titled ? `the ${this.name(side)}'s` : whose;
  }

  /** `Your fleet`, `Enemy fleet` or, between two people at one keyboard, `Ann's fleet`. */
  fleetTitle(side: Side): string {
    return `${this.you && side !== this.you ? 'Enemy' : this.possessive(side)} fleet`;
  }
}

/**
 * Removes the invisible joiners that emoji and some scripts use. A name is sent without them,
 * because the first release refuses a greeting or a challenge code whose name has one, and a friend
 * on that release could then not play.
 */
export function withoutJoiners(name: string): string {
  return name.replace(/\p{Cf}/gu, '');
}

export function parsePlayerName(text: string): Result<string> {
  const name = text.trim().replace(/\s+/g, ' ');
  const visible = withoutJoiners(name).trim();
  if (visible === '' || name.length > LONGEST_NAME) {
    return failure(`A name has 1 to ${LONGEST_NAME} characters.`);
  }
  if (printable(name) !== name) return failure(`${quoted(name)} has a character that is no text.`);
  return /^you$/i.test(visible)
    ? failure('"You" is what the game calls the reader.')
    : success(name);
}

export function isSameName(name: string, other: string): boolean {
  return name.toLowerCase() === other.toLowerCase();
}

/** Reads `Ann,Bob`. Also accepts `Ann Bob`, since PowerShell replaces the comma with a space. */
export function parseTwoPlayerNames(text: string): Result<BySide<string>> {
  const parts = text
    .trim()
    .split(text.includes(',') ? ',' : /\s+/)
    .map(parsePlayerName);
  if (parts.length !== 2) return failure('Give two names with a comma between, as in Ann,Bob.');
  const [first, second] = parts;
  if (!first.ok) return first;
  if (!second.ok) return second;
  return isSameName(first.value, second.value)
    ? failure('The two names must differ.')
    : success({ first: first.value, second: second.value });
}
