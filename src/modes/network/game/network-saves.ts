import type { GameRecord } from '../../../formats/record/game-record';
import { finishedLines, RecordWriter } from '../../../formats/record/record-writer';
import type { Journal, Services } from '../../../session/ports';
import { farewellOf } from '../../../session/recorder';
import { type Link, readLink, writeLink } from '../protocol/link-file';
import type { NetworkEnding } from './ending';

type Stores = Pick<Services, 'games' | 'keys'>;

const KEY_UNSAVED = 'Game not saved, as its key could not be stored.';

/** Stores the games with one friend. Their key is on the disk exactly while a save is. */
export class NetworkSaves {
  /** Of the present game, from its first save until it is filed. */
  journal: Journal | undefined;
  /** Of the last game, whose filing may have to be tried again. */
  private filed: Journal | undefined;
  private hasKept: boolean;
  private wasSaved: boolean;
  private isKeyCurrent: boolean = true;
  /** Those that the key may name while the game is this process's. */
  private readonly holders: Set<string | undefined>;

  constructor(
    private link: Link,
    private readonly services: Stores,
    private readonly onTakenOver: () => void,
    resumed?: Journal,
  ) {
    this.journal = resumed;
    this.hasKept = this.wasSaved = resumed !== undefined;
    this.holders = new Set([link.holder]);
  }

  farewell(resumeCommand: string): string | undefined {
    const { journal } = this;
    if (!journal) return farewellOf(this.filed);
    const farewell = farewellOf(journal, resumeCommand);
    return journal.hasFile && !this.services.keys.open(this.link.id, readLink).ok
      ? KEY_UNSAVED
      : farewell;
  }

  /** The latest process to resume a game has it. An earlier one finds out here, and lets go. */
  checkStillOurs(): void {
    const { journal } = this;
    if (!journal) return;
    const stored = this.services.keys.open(this.link.id, readLink);
    // If the key and the save are both gone, that process has filed the game.
    const isFiled = this.wasSaved && !journal.hasFile;
    if (stored.ok ? this.holders.has(stored.value.holder) : !isFiled) return;
    this.journal = this.filed = undefined;
    this.onTakenOver();
  }

  keepLink(link: Link): void {
    this.link = link;
    this.holders.add(link.holder);
    this.checkStillOurs();
    if (this.journal) this.isKeyCurrent = this.services.keys.save(link.id, writeLink(link));
  }

  /** The key goes first, as a save is no use without it. */
  keepRecord(record: GameRecord): void {
    if (!this.journal) {
      this.journal = this.services.games.newJournal(this.hasKept);
      this.hasKept = this.journal !== undefined;
      this.wasSaved = false;
      this.keepLink(this.link);
    }
    this.journal?.replace(new RecordWriter(record).lines);
    this.wasSaved ||= !!this.journal?.hasFile;
  }

  file(record: NetworkEnding): void {
    this.checkStillOurs();
    if (this.journal) fileGame(record, this.journal, this.services);
    [this.filed, this.journal] = [this.journal ?? this.filed, undefined];
  }

  /** What could not be stored is tried once more. */
  close(): void {
    const { games, keys } = this.services;
    if (!this.isKeyCurrent) this.keepLink(this.link);
    const journal = this.journal ?? this.filed;
    journal?.flush();
    const isNeeded = !journal || journal.hasFile || games.savesWithKey(this.link.id).length > 0;
    if (!isNeeded) keys.remove(this.link.id);
  }
}

/** The first line may have gained the friend's fleet, so the record is written anew. */
export function fileGame(record: NetworkEnding, journal: Journal, { games, keys }: Stores): void {
  // A second window may have left an older copy of the game, which is of no more use either.
  const dropKey = (): void => {
    for (const { file } of games.savesWithKey(record.link)) games.discard(file);
    keys.remove(record.link);
  };
  journal.replace(finishedLines(record));
  // A save that has its ending needs no key, and a kill must not leave one behind.
  if (journal.isSaved) dropKey();
  journal.finish(record);
  if (!journal.hasFile) dropKey();
}
