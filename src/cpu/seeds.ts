import alea from 'seedrandom/lib/alea';
import { pickAtRandom, type Random } from '../domain/random';

/** Leaves out look-alikes such as l and 1, so that a seed can be copied from the screen. */
const SEED_LETTERS = [...'abcdefghjkmnpqrstuvwxyz23456789'];
const SEED_LENGTH = 7;

/** Random numbers for one purpose. Drawing from one purpose's stream never affects another. */
export function streamFor(seed: string, ...purpose: (string | number)[]): Random {
  return { next: alea(JSON.stringify([seed, ...purpose])) };
}

export function drawSeed(random: Random): string {
  return Array.from({ length: SEED_LENGTH }, () => pickAtRandom(random, SEED_LETTERS)).join('');
}

export function freshSeed(): string {
  return drawSeed({ next: Math.random });
}
