import type { FinishedRecord, GameRecord } from '../../../formats/record/game-record';
import { finishedLines, RecordWriter } from '../../../formats/record/record-writer';
import type { Journal, Services } from '../../../session/ports';
import { farewellOf } from '../../../session/recorder';
import { type Link, readLink, writeLink } from '../protocol/link-file';

const KEY_UNSAVED = 'Game not saved, as its key could not be stored.';

/** Stores the games with one friend. Their key is on the disk exactly while a save is. */
export class NetworkSaves {
  /** Of the present game, from its first save until it is filed. */
  journal: Journal | undefined;
  /** Of the last game, whose filing may have to be tried again. */
  private filed: Journal | undefined;
  private hasKept: boolean;
  private isKeyCurrent: boolean = true;
  /** Those that the key may name while the game is this process's. */
  private readonly holders: Set<string | undefined>;

  constructor(
    private link: Link,
    private readonly services: Pick<Services, 'games' | 'keys'>,
    private readonly onTakenOver: () => void,
    resumed?: Journal,
  ) {
    this.journal = resumed;
    this.hasKept = resumed !== undefined;
    this.holders = new Set([link.holder]);
  }

  get farewell(): string | undefined {
    const { journal } = this;
    if (!journal) return farewellOf(this.filed);
    const farewell = farewellOf(
      journal,
      `battleship resume${this.link.relay ? '' : ', on both machines'}`,
    );
    return journal.hasFile && !this.services.keys.open(this.link.id, readLink).ok
      ? KEY_UNSAVED
      : farewell;
  }

  /** The latest process to resume a game has it. An earlier one finds out here, and lets go. */
  checkHold(): void {
    const stored = this.journal && this.services.keys.open(this.link.id, readLink);
    if (!stored?.ok || this.holders.has(stored.value.holder)) return;
    this.journal = this.filed = undefined;
    this.onTakenOver();
  }

  keepLink(link: Link): void {
    this.link = link;
    this.holders.add(link.holder);
    this.checkHold();
    if (this.journal) this.isKeyCurrent = this.services.keys.save(link.id, writeLink(link));
  }

  /** The key goes first, as a save is no use without it. */
  keepRecord(record: GameRecord): void {
    if (!this.journal) {
      this.journal = this.services.games.newJournal(this.hasKept);
      this.hasKept = this.journal !== undefined;
      this.keepLink(this.link);
    }
    this.journal?.replace(new RecordWriter(record).lines);
  }

  file(record: FinishedRecord): void {
    if (this.journal) fileGame(record, this.journal, () => this.services.keys.remove(this.link.id));
    [this.filed, this.journal] = [this.journal, undefined];
  }

  /** What could not be stored is tried once more. */
  close(): void {
    if (!this.isKeyCurrent) this.keepLink(this.link);
    const journal = this.journal ?? this.filed;
    journal?.flush();
    if (journal && !journal.hasFile) this.services.keys.remove(this.link.id);
  }
}

/** The first line may have gained the friend's fleet, so the record is written anew. */
export function fileGame(record: FinishedRecord, journal: Journal, dropKey: () => void): void {
  journal.replace(finishedLines(record));
  // A save that has its ending needs no key, and a kill must not leave one behind.
  if (journal.isSaved) dropKey();
  journal.finish(record);
  if (!journal.hasFile) dropKey();
}
