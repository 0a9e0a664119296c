import { BoardSize } from '../../domain/board-size';
import { randomIntegerBelow, type Random } from '../../domain/random';
import { Rules } from '../../domain/rules';

/** Each sea's rows, with `#` for land. A sea is square. */
export const SEA_MAPS: Readonly<Record<string, string>> = {
  'Gull Cove': '...... ...... ...... ....#. ...... ......',
  'The Shoals': '...... ...... ..#... ...... ...... #.....',
  'Pearl Lagoon': '.....# ...... ...... .#.... ...... ......',
  'Seal Sound': '....... ....... .##.... ....... ....... ....... .....#.',
  'The Skerries': '....... .....#. ....... ....... ..#.... ....... #......',
  'Cape Sorrow': '##..... #...... ....... ....... ....#.. ....... .......',
  'The Narrows': '...#... ...#... ....... ....... ....... ....... ...#...',
  'Two Sisters': '....... .#..... ....... ....... ....... ....##. .......',
  'Broken Atoll': '........ ........ ...##... ........ ..#..... ........ ........ ......#.',
  'The Teeth': '........ ........ ..#...#. ..#..... ........ ........ .....#.. ........',
  'Cinder Isle': '.......# ........ ........ ....#... ...##... ........ ........ #.......',
  'Storm Reach': '........ ........ .....##. ........ ........ ##...... ........ ........',
  'The Last Deep': '##...... #....... ........ ........ .....#.. ........ ........ .......#',
};

/** The names of the seas that have this many rows. */
export function seaNamesOfSize(side: number): string[] {
  return Object.keys(SEA_MAPS).filter((name) => SEA_MAPS[name].indexOf(' ') === side);
}

/** The classic rules on the named sea, mirrored at random so that players cannot memorise it. */
export function rulesForSea(sea: string, lengths: readonly number[], random: Random): Rules {
  const rows = SEA_MAPS[sea].split(' ');
  const size = new BoardSize(rows.length);
  const flipRows = randomIntegerBelow(random, 2);
  const flipColumns = randomIntegerBelow(random, 2);
  const land = size
    .squares()
    .filter(
      ({ row, column }) =>
        rows.at(flipRows ? -1 - row : row)?.at(flipColumns ? -1 - column : column) === '#',
    );
  return new Rules('classic', { size, lengths, land });
}
