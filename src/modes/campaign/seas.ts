import { BoardSize } from '../../domain/board-size';
import { below, type Random } from '../../domain/random';
import { Rules } from '../../domain/rules';

export interface Sea {
  readonly name: string;
  /** The battle of a run, from 1, that may be fought on it. */
  readonly stage: number;
  /** Its rows, with `#` for land. */
  readonly chart: string;
}

/** By stage. Both sides have the same ships. */
const FLEETS = [
  [3, 3, 2],
  [4, 3, 2, 2],
  [4, 3, 3, 2],
  [4, 3, 3, 2, 2],
  [5, 4, 3, 3, 2, 2],
];

export const SEAS = {
  cove: sea(1, 'Gull Cove', '....... .#..... ....... ....... ....##. ....... .......'),
  shoals: sea(1, 'The Shoals', '....... ....... ..#.... ....... ....... .....#. #......'),
  lagoon: sea(1, 'Pearl Lagoon', '......# ....... ....... ..##... ....... ....... .......'),
  sound: sea(
    2,
    'Seal Sound',
    '........ ........ .##..... ........ ........ .....#.. .....#.. ........',
  ),
  skerries: sea(
    2,
    'The Skerries',
    '........ .....#.. ........ ........ ..#..... ........ ......#. #.......',
  ),
  cape: sea(
    2,
    'Cape Sorrow',
    '##...... #....... ........ ........ ....##.. ........ ........ ........',
  ),
  narrows: sea(
    3,
    'The Narrows',
    '....#.... ....#.... ......... ......... ......... ......... ...##.... ....#....',
  ),
  sisters: sea(
    3,
    'Three Sisters',
    '......... .##...... ......... ......#.. ......#.. ......... ..#...... .........',
  ),
  atoll: sea(
    3,
    'Broken Atoll',
    '......... ......... ...##.... ......#.. ..#...... ....##... ......... .........',
  ),
  teeth: sea(
    4,
    'The Teeth',
    '......... ......... ..#...#.. ..#...... ......... ......#.. ..#...#.. ......... .........',
  ),
  volcano: sea(
    4,
    'Cinder Isle',
    '........# ......... ......... ....#.... ...###... ....##... ......... ......... #........',
  ),
  reach: sea(
    4,
    'Storm Reach',
    '......... ......... .....##.. ......#.. ......... ##....... ......... .....#... .........',
  ),
  roads: sea(
    5,
    'Citadel Roads',
    '.......... .......... ..##...... ..#....... .......... .......... .......#.. ......##.. .......... ..........',
  ),
  deep: sea(
    5,
    'The Last Deep',
    '##........ #......... .......... .......... .....#.... ....##.... .......... .......... .......... .........#',
  ),
};

export type SeaId = keyof typeof SEAS;
export const SEA_IDS = Object.keys(SEAS) as readonly SeaId[];

function sea(stage: number, name: string, chart: string): Sea {
  return { stage, name, chart };
}

/** The classic rules on that sea, which is mirrored at random so that it is not learnt by heart. */
export function rulesOn(id: SeaId, random: Random): Rules {
  const { stage, chart } = SEAS[id];
  const rows = chart.split(' ');
  const size = new BoardSize(rows.length, rows[0].length);
  const [flipRows, flipColumns] = [below(random, 2), below(random, 2)];
  const land = size
    .squares()
    .filter(
      ({ row, column }) =>
        rows.at(flipRows ? -1 - row : row)?.at(flipColumns ? -1 - column : column) === '#',
    );
  return new Rules('classic', { size, lengths: FLEETS[stage - 1], land });
}
