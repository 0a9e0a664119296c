/** The CPU's levels, weakest first. */
export const LEVEL_NAMES = ['cadet', 'classic', 'captain', 'admiral'] as const;
export type LevelName = (typeof LEVEL_NAMES)[number];

export function levelAbove(level: LevelName): LevelName | undefined {
  return LEVEL_NAMES.at(LEVEL_NAMES.indexOf(level) + 1);
}

export const DEFAULT_LEVEL: LevelName = 'classic';
/** The one level that can learn from the player's past games. */
export const LEARNING_LEVEL: LevelName = 'admiral';
