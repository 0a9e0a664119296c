import type { Shot } from './shot';

export const TURN_NAMES = ['streak', 'single', 'salvo'] as const;
export type TurnRuleName = (typeof TURN_NAMES)[number];

/** What a turn consists of. Unless a subclass overrides it, a turn is a single shot. */
export class TurnRule {
  volleySize(_shipsAfloat: number): number {
    return 1;
  }

  firesAgain(_volley: readonly Shot[]): boolean {
    return false;
  }
}

class StreakRule extends TurnRule {
  override firesAgain(volley: readonly Shot[]): boolean {
    return volley.every((shot) => shot.hit);
  }
}

class SalvoRule extends TurnRule {
  override volleySize(shipsAfloat: number): number {
    return shipsAfloat;
  }
}

export const TURN_RULES: Readonly<Record<TurnRuleName, TurnRule>> = {
  streak: new StreakRule(),
  single: new TurnRule(),
  salvo: new SalvoRule(),
};
