import { type Tool, type ToolName, TOOLS } from '../tools';

/** A tool that one of the player's ships carries. Its text in `SYSTEMS` explains its `power`. */
export interface ShipSystem {
  readonly name: ToolName;
  readonly cost: number;
  readonly power: number;
  readonly isImproved?: boolean;
}

interface SystemDefinition extends Pick<ShipSystem, 'cost' | 'power'> {
  readonly group: 'defence' | 'search';
  /** What is different in the improved version, which is won as a prize. */
  readonly improved: Partial<Pick<ShipSystem, 'cost' | 'power'>>;
  text(power: number): string;
  /** If the power is a number of squares: letters give the order in which squares are added. */
  readonly patternOrder?: readonly string[];
}

/** As in `1 turn` or `3 turns`. */
export function some(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}

export const SYSTEMS: Readonly<Record<ToolName, SystemDefinition>> = {
  engines: {
    group: 'defence',
    cost: 3,
    power: 2,
    improved: { cost: 2, power: 3 },
    text: (power) => `Turns an unhit ship, or slides it by ${power}.`,
  },
  shield: {
    group: 'defence',
    cost: 4,
    power: 1,
    improved: { cost: 2 },
    text: (power) => `Blocks ${some(power, 'hit')}, and ends the enemy turn.`,
  },
  smoke: {
    group: 'defence',
    cost: 3,
    power: 3,
    improved: { cost: 1, power: 4 },
    text: (power) => `${some(power, 'turn')} with no extra enemy shots.`,
  },
  mine: {
    group: 'defence',
    cost: 4,
    power: 1,
    // Each lost turn gives the player energy, so a cheaper mine would pay for the next one.
    improved: { power: 2 },
    text: (power) => `An enemy who fires at it loses ${some(power, 'turn')}.`,
  },
  jammer: {
    group: 'defence',
    cost: 3,
    power: 2,
    improved: { cost: 2, power: 3 },
    text: (power) => `The enemy fires ${some(power, 'shot')} at random.`,
  },
  sonar: {
    group: 'search',
    cost: 3,
    power: 5,
    improved: { power: 9 },
    text: (power) => `Shows what is in ${some(power, 'square')}.`,
    patternOrder: ['fdh', 'bac', 'ieg'],
  },
  spy: {
    group: 'search',
    cost: 4,
    power: 1,
    improved: { cost: 2 },
    text: () => 'Shows a square of a hidden ship.',
  },
  torpedo: {
    group: 'search',
    cost: 4,
    power: 1,
    improved: { cost: 1 },
    text: () => 'Shoots a row from the left, up to land.',
  },
  airstrike: {
    group: 'search',
    cost: 4,
    power: 5,
    improved: { cost: 3, power: 9 },
    text: (power) => `Your shot falls on ${some(power, 'square')} at once.`,
    patternOrder: ['bhd', 'fag', 'eic'],
  },
};

/** The `Tool` that a system acts as, with its turns and pattern set by the system's power. */
export function toolForSystem({ name, power }: ShipSystem): Tool {
  const isCovered = (letter: string): boolean => letter.charCodeAt(0) - 'a'.charCodeAt(0) < power;
  const pattern = SYSTEMS[name].patternOrder?.map((row) =>
    row.replace(/./g, (letter) => (isCovered(letter) ? '#' : '.')),
  );
  return { ...TOOLS[name], turns: power, pattern: pattern ?? TOOLS[name].pattern };
}
