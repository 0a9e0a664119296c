import type { Random } from '../../domain/random';
import type { Steps } from '../../domain/steps';
import { WORD_BITS, type PositionTable } from './position-table';

const { clz32 } = Math;

const NO_POSITION = -1;
const BYTE_VALUES = 256;
const SUMS_PER_WORD = 4 * BYTE_VALUES;
/** With fewer effective samples than this, the estimate is mostly noise. */
const MIN_EFFECTIVE_SAMPLES = 10;
/** This many samples take a millisecond or two, even before V8 has compiled the sampler. */
const SAMPLES_PER_STEP = 64;

/**
 * Estimates odds over whole legal fleets by sequential importance sampling. A sample puts a ship
 * over each open hit and then places the others one by one; weighting it by the product of the
 * choices that it had makes every legal fleet count equally. Nothing is allocated per sample.
 */
export class FleetSampler {
  /** How many equally weighted samples would be as accurate as the latest estimate. */
  effectiveSamples: number = 0;
  private readonly conflicts: Int32Array;
  /** For each byte of a bit set and each value of that byte, the weight of its positions. */
  private readonly byteSums: Float64Array;
  private readonly groupOfWord: Int32Array;
  private readonly shipCountByGroup: Int32Array;
  /** Keeps a sample's weight from overflowing with many ships. All samples use the same scale. */
  private readonly weightScale: number;

  /** For each ship, the number from 0 to 1 that chose its position in the previous sample. */
  private readonly lastDraws: Float64Array;
  /**
   * What each ship adds to its draw: square roots of primes, so no two ships' draws are in step.
   */
  private readonly drawIncrements: Float64Array;

  // The fields below hold the sample that is being built.
  private readonly free: Int32Array;
  private readonly choices: Int32Array;
  private readonly wordWeights: Float64Array;
  private readonly left: Int32Array;
  private readonly chosen: Int32Array;
  private placedCount: number = 0;
  private sampleWeight: number = 1;

  constructor(
    private readonly table: PositionTable,
    random: Random,
  ) {
    const { view, words, lengthGroups } = table;
    this.conflicts = table.conflicts;
    this.byteSums = weightSumsByByte(table.weights);
    this.weightScale = lengthGroups.length / table.weights.reduce((sum, weight) => sum + weight, 0);
    this.groupOfWord = new Int32Array(words);
    lengthGroups.forEach((group, at) => this.groupOfWord.fill(at, group.firstWord, group.endWord));
    this.shipCountByGroup = Int32Array.from(lengthGroups, (group) => group.count);

    this.free = new Int32Array(words);
    this.choices = new Int32Array(words);
    this.wordWeights = new Float64Array(words);
    this.left = new Int32Array(lengthGroups.length);
    this.chosen = new Int32Array(view.afloat.length);
    this.drawIncrements = Float64Array.from(firstPrimes(view.afloat.length), Math.sqrt);
    this.lastDraws = Float64Array.from(view.afloat, () => random.next());
  }

  /** Each position's chance of holding a ship. Undefined if too few samples were legal fleets. */
  *estimateChances(samples: number): Steps<Float64Array | undefined> {
    const { chosen } = this;
    const chances = new Float64Array(this.table.bows.length);
    let total = 0;
    let squares = 0;
    for (let sample = 0; sample < samples; sample++) {
      if (sample % SAMPLES_PER_STEP === 0) yield;
      if (!this.buildSample()) continue;
      const { sampleWeight } = this;
      total += sampleWeight;
      squares += sampleWeight * sampleWeight;
      for (let ship = 0; ship < chosen.length; ship++) chances[chosen[ship]] += sampleWeight;
    }
    this.effectiveSamples = (total / squares) * total;
    if (!(this.effectiveSamples >= MIN_EFFECTIVE_SAMPLES)) return undefined;
    return chances.map((weight) => weight / total);
  }

  /** Fills `chosen` and sets `sampleWeight`. Returns false if some ship has no position left. */
  private buildSample(): boolean {
    const { free, choices, left } = this;
    const { lengthGroups, words, allPositions, covering, hits } = this.table;
    for (let word = 0; word < words; word++) free[word] = allPositions[word];
    for (let group = 0; group < left.length; group++) left[group] = this.shipCountByGroup[group];
    this.placedCount = 0;
    this.sampleWeight = 1;

    for (let hit = 0; hit < hits.length; hit++) {
      if (this.isCovered(hits[hit])) continue;
      const set = hits[hit] * words;
      for (let word = 0; word < words; word++) choices[word] = free[word] & covering[set + word];
      if (!this.placeOneShip(choices, 0, words)) return false;
    }
    for (let group = 0; group < left.length; group++) {
      const { firstWord, endWord } = lengthGroups[group];
      while (left[group] > 0) {
        // Ships of one length are interchangeable, so do not count the choice among them.
        this.sampleWeight /= left[group];
        if (!this.placeOneShip(free, firstWord, endWord)) return false;
      }
    }
    return true;
  }

  private isCovered(square: number): boolean {
    for (let ship = 0; ship < this.placedCount; ship++) {
      if (this.table.covers(this.chosen[ship], square)) return true;
    }
    return false;
  }

  /** Places a ship at a random position in these words of the bit set. False if there is none. */
  private placeOneShip(set: Int32Array, firstWord: number, endWord: number): boolean {
    const { byteSums, wordWeights, left, groupOfWord, free, conflicts } = this;
    let total = 0;
    for (let word = firstWord; word < endWord; word++) {
      const bits = set[word];
      const sums = word * SUMS_PER_WORD;
      const weight =
        byteSums[sums + (bits & 255)] +
        byteSums[sums + BYTE_VALUES + ((bits >>> 8) & 255)] +
        byteSums[sums + 2 * BYTE_VALUES + ((bits >>> 16) & 255)] +
        byteSums[sums + 3 * BYTE_VALUES + (bits >>> 24)];
      total += weight * left[groupOfWord[word]];
      wordWeights[word] = total;
    }
    if (total === 0) return false;
    this.sampleWeight *= total * this.weightScale;

    const target = this.nextDraw() * total;
    let word = firstWord;
    while (wordWeights[word] <= target) word++;
    const group = groupOfWord[word];
    const before = word > firstWord ? wordWeights[word - 1] : 0;
    const position = this.pickPositionInWord(word, set[word], (target - before) / left[group]);

    left[group]--;
    this.chosen[this.placedCount++] = position;
    if (this.placedCount === this.chosen.length) return true;
    const { words } = this.table;
    for (let at = firstWord; at < words; at++) free[at] &= ~conflicts[position * words + at];
    return true;
  }

  /** Repeatedly adding an irrational number covers 0 to 1 more evenly than random draws do. */
  private nextDraw(): number {
    const draw = this.lastDraws[this.placedCount] + this.drawIncrements[this.placedCount];
    return (this.lastDraws[this.placedCount] = draw - (draw | 0));
  }

  /** Adds up the weights of the positions in `bits`, and returns the one that passes `target`. */
  private pickPositionInWord(word: number, bits: number, target: number): number {
    const { byteSums } = this;
    let sums = word * SUMS_PER_WORD;
    let first = word * WORD_BITS;
    while (bits >>> 8 !== 0 && byteSums[sums + (bits & 255)] <= target) {
      target -= byteSums[sums + (bits & 255)];
      bits >>>= 8;
      sums += BYTE_VALUES;
      first += 8;
    }
    let position = NO_POSITION;
    for (let rest = bits & 255; rest !== 0 && (target >= 0 || position < 0); rest &= rest - 1) {
      const lowest = rest & -rest;
      position = first + 31 - clz32(lowest);
      target -= byteSums[sums + lowest];
    }
    return position;
  }
}

function weightSumsByByte(weights: readonly number[]): Float64Array {
  const sums = new Float64Array((weights.length / 8) * BYTE_VALUES);
  for (let position = 0; position < weights.length; position++) {
    const start = (position >> 3) * BYTE_VALUES;
    const bit = 1 << (position & 7);
    for (let lower = 0; lower < bit; lower++) {
      sums[start + bit + lower] = sums[start + lower] + weights[position];
    }
  }
  return sums;
}

function firstPrimes(count: number): number[] {
  const found: number[] = [];
  for (let number = 2; found.length < count; number++) {
    if (found.every((prime) => number % prime !== 0)) found.push(number);
  }
  return found;
}
