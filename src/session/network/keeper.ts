import type { Link } from '../../formats/network/link-file';
import { finishedLines } from '../../formats/record/finished-lines';
import type { FinishedRecord, GameRecord } from '../../formats/record/game-record';
import { RecordWriter } from '../../formats/record/record-writer';
import type { Journal, Services } from '../ports';

/** Stores the games with one friend. Their key is on the disk only while a save is. */
export class Keeper {
  /** Of the present game, from its first save until it is filed. */
  journal: Journal | undefined;
  private hasKept: boolean;

  constructor(
    private link: Link,
    private readonly services: Pick<Services, 'games' | 'network'>,
    resumed?: Journal,
  ) {
    this.journal = resumed;
    this.hasKept = resumed !== undefined;
  }

  get isSaved(): boolean {
    return this.journal?.isSaved ?? false;
  }

  keepLink(link: Link): void {
    this.link = link;
    if (this.journal) this.services.network.links.save(link);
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

  /** The first line gains the friend's fleet, so the record is written anew. */
  file(record: FinishedRecord): void {
    const { journal } = this;
    journal?.replace(finishedLines(record));
    this.dropKey();
    journal?.finish(record);
  }

  dropKey(): void {
    if (this.journal) this.services.network.links.remove(this.link.id);
    this.journal = undefined;
  }
}
