/** Each reason why a shot can be a poor choice, and what it is called as a habit. */
export const HABIT_NAMES = {
  'off the line': 'leaving the line of hits',
  'beside a ship': 'firing beside ships',
  rumour: 'ignoring the rumour',
  gap: 'firing into small gaps',
  wounded: 'leaving wounded ships',
  leap: 'leaping ahead of the hits',
  'open line': 'leaving lines unfinished',
  'short side': 'ignoring room round a hit',
  'other hit': 'overlooking another hit',
  'no fleet': 'forgetting the other ships',
  narrow: 'searching narrow water',
  edge: 'firing where few ships fit',
  cramped: 'firing in cramped water',
  'sure hit': 'passing over sure hits',
  'long odds': 'crowding the other ships',
};

export type ShotFault = keyof typeof HABIT_NAMES;

/** The tip that the player is given for each bad habit. */
export const HABIT_TIPS: Readonly<Record<ShotFault, string>> = {
  'off the line': 'After two hits in a row, fire at either end of them.',
  'beside a ship': 'Skip the squares round a wreck, and those diagonal to a hit.',
  rumour: 'Fire where the rumour points: it is true of every ship.',
  gap: 'Check that the smallest ship afloat fits before you fire.',
  wounded: 'Sink a ship that you have hit before you search again.',
  leap: 'Work outward from a hit, one square at a time.',
  'open line': 'Finish a line of hits first: any gap, then both ends.',
  'short side': 'After a hit, try the side with the most open water.',
  'other hit': 'With two ships wounded, look round both before you fire.',
  'no fleet': 'Ask where the other ships would go if one lay here.',
  narrow: 'Search where the longest ship afloat still fits.',
  edge: 'Count the places that cross a square: a corner has the fewest.',
  cramped: 'Keep away from misses and wrecks: fire where long open runs cross.',
  'sure hit': 'Look for a square that a ship cannot avoid.',
  'long odds': 'Prefer a square where a ship would leave the others room.',
};
