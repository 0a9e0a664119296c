import { opponentOf, SIDES, type BySide } from '../../domain/shot';
import { writeAnswer } from '../answer-text';
import { layoutJson, rulesJson } from '../schemas';
import { squareName } from '../square-text';
import {
  RECORD_FORMAT,
  RECORD_VERSION,
  type Ending,
  type Entry,
  type GameRecord,
  type Header,
} from './game-record';
import { sideNames } from './record-schema';
import { Sealer } from './seal';

/** The text of a record, a line of JSON at a time. Lines are only ever added. */
export class RecordWriter {
  readonly lines: string[] = [];
  private readonly sealer: Sealer = new Sealer();
  private readonly names: BySide<string>;

  constructor({ entries, ...header }: GameRecord) {
    const { kind, started, seed } = header;
    const opening = { format: RECORD_FORMAT, version: RECORD_VERSION, kind, started, seed };
    this.names = sideNames(kind);
    // In a fixed order, so that one game has one text however its record came to be.
    const setup = Object.entries(this.setupOf(header)).sort(([a], [b]) => (a < b ? -1 : 1));
    this.write({ ...opening, ...Object.fromEntries(setup) });
    for (const entry of entries) this.add(entry);
  }

  /** Eight hex digits that cover all the lines so far. */
  get seal(): string {
    return this.sealer.latest;
  }

  add(entry: Entry): void {
    if ('finished' in entry) {
      return this.write({ ...this.endingOf(entry), unchecked: entry.unchecked });
    }
    const by = this.names[entry.side];
    if ('hint' in entry) return this.write({ hint: entry.hint, by });
    const { shots } = entry;
    const fire = shots.map(({ square }) => squareName(square));
    this.write({ by, fire, answers: shots.map(writeAnswer) });
  }

  private setupOf(header: Header): object {
    if (header.kind === 'hunt') {
      const { board, ...rest } = header;
      return { ...rest, ocean: board.rows().map((row) => row.join('')) };
    }
    const score = 'score' in header ? header.score : undefined;
    return {
      ...header,
      rules: rulesJson(header.rules),
      fleets: this.bySideName(header.fleets, (fleet) => layoutJson(fleet.layout)),
      learned: header.kind === 'battle' ? header.learned?.map(layoutJson) : undefined,
      score: score && this.bySideName(score, (wins) => wins),
    };
  }

  private endingOf({ finished, outcome, abandoned }: Ending): object {
    if (abandoned) return { finished, abandoned };
    const loser = this.names[opponentOf(outcome.winner)];
    if (outcome.by === 'forfeit') return { finished, forfeited: loser, reason: outcome.reason };
    return outcome.by === 'resignation' ? { finished, resigned: loser } : { finished };
  }

  private bySideName<T>(values: Partial<BySide<T>>, json: (value: T) => unknown): object {
    return Object.fromEntries(
      SIDES.flatMap((side) => {
        const value = values[side];
        return value === undefined ? [] : [[this.names[side], json(value)]];
      }),
    );
  }

  private write(value: object): void {
    this.lines.push(`${this.sealer.seal(JSON.stringify(value))}\n`);
  }
}
