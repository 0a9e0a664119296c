import { statSync, unlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { summarise, type GameSummary } from '../analysis/game-summary';
import { failure, success, type Result } from '../domain/result';
import type { GameRecord } from '../formats/record/game-record';
import { readRecord } from '../formats/record/record-reader';
import { printable } from '../formats/words';
import type { GameStore, Journal, Listing, StoredGame } from '../session/ports';
import { fileChunks } from './descriptors';
import { kindAt, namesIn, readNamed, type DiskFiles } from './disk-files';
import { DiskJournal, moveToHistory, RECORD_EXTENSION, stampOf } from './disk-journal';
import { causeOf } from './file-errors';
import { HistoryIndex } from './history-index';
import type { Home } from './home';

/** A record a file: unfinished games in one folder, finished ones in another. */
export class DiskGameStore implements GameStore {
  private readonly index: HistoryIndex;

  constructor(
    private readonly home: Home,
    private readonly files: DiskFiles,
    private readonly keepsNewGames: boolean,
  ) {
    this.index = new HistoryIndex(home.historyIndex);
  }

  newJournal(): Journal | undefined {
    return this.keepsNewGames ? new DiskJournal(this.home, this.index) : undefined;
  }

  /** A record from elsewhere is never written to: the game goes on in a save of its own. */
  open(file: string): Result<StoredGame> {
    const path = this.files.absolute(file);
    return readNamed(file, fileChunks(path), (chunks) => {
      // Stamped before it is read, so that a move added in between shows as a change.
      const own = dirname(path) === this.home.saves ? { path, stamp: stampOf(path) } : undefined;
      const record = readRecord(chunks);
      if (!record.ok) return record;
      return success({
        record: record.value,
        journal: new DiskJournal(this.home, this.index, own),
      });
    });
  }

  hasSaves(): boolean {
    return recordsIn(this.home.saves).length > 0;
  }

  unfinished(): Listing {
    const games: GameSummary[] = [];
    const problems: string[] = [];
    for (const file of recordsIn(this.home.saves)) {
      const record = readStored(file);
      const played = statSync(file, { throwIfNoEntry: false })?.mtime;
      if (!record.ok) problems.push(record.problem);
      else if (record.value.game.winner) this.fileAway(file);
      else if (played) games.push({ ...summarise(record.value, file), time: played.toISOString() });
    }
    return { games: games.sort(byTime).reverse(), problems };
  }

  finished(): Listing {
    // Listing the saves files away any game whose process was killed just as it ended.
    this.unfinished();
    const { games, problems } = this.index.listing(recordsIn(this.home.history), (file) => {
      const record = readStored(file);
      if (!record.ok || record.value.game.winner) return record;
      return failure(`${printable(file)}: it is in the history, but the game is not finished.`);
    });
    return { games: games.toSorted(byTime), problems };
  }

  discard(file: string): string | undefined {
    try {
      unlinkSync(file);
      return undefined;
    } catch (error) {
      return `${printable(file)}: cannot be discarded: ${causeOf(error)}.`;
    }
  }

  private fileAway(file: string): void {
    this.home.attempt(this.home.history, () => moveToHistory(file, this.home));
  }
}

function recordsIn(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => name.endsWith(RECORD_EXTENSION))
    .map((name) => join(folder, name));
}

function readStored(file: string): Result<GameRecord> {
  // Opening a pipe would wait for ever.
  if (kindAt(file) === 'other') return failure(`${printable(file)}: it is not an ordinary file.`);
  return readNamed(file, fileChunks(file), readRecord);
}

function byTime(a: GameSummary, b: GameSummary): number {
  return Number(a.time > b.time) - Number(a.time < b.time);
}
