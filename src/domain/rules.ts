import { BoardSize } from './board-size';
import type { ShipClass } from './ship';
import { readingOrder, type Square } from './square';
import type { TurnRuleName } from './turn-rule';

export const BOARD_SIZE = 10;
export const HUNT_BOARD_SIZE = 25;
export const MAX_SHIPS = 100;

/** Ship names by length. Where a length has several names, its ships take them in turn. */
type ShipNamesByLength = Readonly<Partial<Record<number, readonly string[]>>>;

const CLASSIC_SHIP_NAMES: ShipNamesByLength = {
  5: ['aircraft carrier'],
  4: ['battleship'],
  3: ['frigate'],
  2: ['submarine'],
  1: ['patrol boat'],
};

/** The parts of a rule set that a player may change. */
interface RuleChanges {
  readonly size?: BoardSize;
  readonly lengths?: readonly number[];
  readonly touching?: boolean;
  readonly turns?: TurnRuleName;
  readonly land?: readonly Square[];
}

type RulesPreset = Required<Omit<RuleChanges, 'land'>> & { readonly names: ShipNamesByLength };

const CLASSIC_PRESET: RulesPreset = {
  size: new BoardSize(BOARD_SIZE),
  lengths: [5, 4, 4, 3, 3, 2, 2],
  names: CLASSIC_SHIP_NAMES,
  touching: false,
  turns: 'streak',
};
const STANDARD_PRESET: RulesPreset = {
  size: new BoardSize(BOARD_SIZE),
  lengths: [5, 4, 3, 3, 2],
  names: { ...CLASSIC_SHIP_NAMES, 5: ['carrier'], 3: ['cruiser', 'submarine'], 2: ['destroyer'] },
  touching: true,
  turns: 'single',
};
const PRESETS = {
  classic: CLASSIC_PRESET,
  standard: STANDARD_PRESET,
  salvo: { ...STANDARD_PRESET, turns: 'salvo' },
  russian: { ...CLASSIC_PRESET, lengths: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1] },
  seabattle8: { ...CLASSIC_PRESET, size: new BoardSize(8), lengths: [4, 3, 3, 3, 2, 2, 2] },
  seabattle9: { ...CLASSIC_PRESET, size: new BoardSize(9), lengths: [4, 4, 4, 3, 3, 3, 3, 3] },
  // The rules named `file` take their board and ships from a fleet file, not from this preset.
  file: CLASSIC_PRESET,
} satisfies Record<string, RulesPreset>;

export type RulesName = keyof typeof PRESETS;
export const RULES_NAMES = Object.keys(PRESETS) as readonly RulesName[];

/** A named rule set, with any changes to it. */
export class Rules {
  readonly size: BoardSize;
  /** The ships' lengths, longest first. `ships` has the same order. */
  readonly lengths: readonly number[];
  readonly ships: readonly ShipClass[];
  readonly touching: boolean;
  readonly turns: TurnRuleName;
  /** The squares of any islands, in reading order. Both sides have the same islands. */
  readonly land: readonly Square[];

  constructor(
    readonly name: RulesName = 'classic',
    changes: RuleChanges = {},
  ) {
    const preset = PRESETS[name];
    this.size = changes.size ?? preset.size;
    this.lengths = (changes.lengths ?? preset.lengths).toSorted((a, b) => b - a);
    this.touching = changes.touching ?? preset.touching;
    this.turns = changes.turns ?? preset.turns;
    this.land = (changes.land ?? []).toSorted(readingOrder);
    this.ships = this.lengths.map((length, index) => {
      const names = preset.names[length] ?? [`${length}-square ship`];
      const earlierOfThisLength = index - this.lengths.indexOf(length);
      return { name: names[earlierOfThisLength % names.length], length };
    });
  }

  with(changes: RuleChanges): Rules {
    return new Rules(this.name, { ...this, ...changes });
  }

  /** A string that two rule sets share exactly when they play alike, whatever their names. */
  get key(): string {
    const { size, lengths, touching, turns, land } = this;
    const islands =
      land.length > 0 ? ` land ${land.map((square) => size.indexOf(square)).join()}` : '';
    return `${size.rows}x${size.columns} ${lengths.join()} ${touching ? 'touch' : 'no-touch'} ${turns}${islands}`;
  }

  get isCustom(): boolean {
    return Object.values(this.changed).includes(true);
  }

  /** Which parts differ from the preset of the same name. */
  get changed(): Record<'size' | 'ships' | 'touching' | 'turns' | 'land', boolean> {
    const preset = new Rules(this.name);
    return {
      size: !this.size.equals(preset.size),
      ships: this.lengths.join() !== preset.lengths.join(),
      touching: this.touching !== preset.touching,
      turns: this.turns !== preset.turns,
      land: this.land.length > 0,
    };
  }
}

/** The default rules of a hunt, for when no fleet file is given. */
export function huntRules(): Rules {
  return new Rules('classic', { size: new BoardSize(HUNT_BOARD_SIZE) });
}
