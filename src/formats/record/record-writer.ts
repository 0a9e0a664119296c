import { layoutJson, rulesJson } from '../schemas';
import { squareName } from '../square-text';
import { RECORD_FORMAT, RECORD_VERSION, type Entry, type Header } from './game-record';
import { Sealer } from './seal';

/** The text of a record, a line of JSON at a time. Lines are only ever added. */
export class RecordWriter {
  readonly lines: string[] = [];
  private readonly sealer: Sealer = new Sealer();

  constructor(header: Header, entries: readonly Entry[] = []) {
    const { kind, started, seed } = header;
    const opening = { format: RECORD_FORMAT, version: RECORD_VERSION, kind, started, seed };
    this.write({ ...opening, ...setupOf(header) });
    for (const entry of entries) this.add(entry);
  }

  add(entry: Entry): void {
    this.write('fire' in entry ? { by: entry.by, fire: entry.fire.map(squareName) } : entry);
  }

  private write(value: object): void {
    this.lines.push(`${this.sealer.seal(JSON.stringify(value))}\n`);
  }
}

function setupOf(header: Header): object {
  if (header.kind === 'hunt') {
    return { source: header.source, ocean: header.board.rows().map((row) => row.join('')) };
  }
  const { level, fleets, learned } = header;
  return {
    rules: rulesJson(fleets.player.rules),
    level,
    fleets: { player: layoutJson(fleets.player.layout), cpu: layoutJson(fleets.cpu.layout) },
    learned: learned?.map(layoutJson),
  };
}
