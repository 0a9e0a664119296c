import { endingLines, factsOf, gameOf, type GameRecord } from '../../../formats/record/game-record';
import {
  abandonedEnding,
  type NetworkEnd,
  type NetworkHeader,
} from '../../../formats/record/kinds/network';
import { finishedLines, RecordWriter } from '../../../formats/record/record-writer';
import { now } from '../../../session/new-game';
import type { SaveFile, Services } from '../../../session/ports';
import { exitMessageOf } from '../../../session/saved-game';
import { type Link, readKeyFileHolder, readLink, writeLink } from '../protocol/link-file';

export type NetworkRecord = GameRecord<NetworkHeader>;
export type NetworkEnding = NetworkRecord & NetworkEnd;

export const CLOSED_FIRST = 'the game was closed first.';
const ABANDONED_MESSAGE = 'The game is closed as abandoned. It counts as neither a win nor a loss.';
const KEY_UNSAVED_MESSAGE = 'Game not saved, as its key could not be stored.';

/** Saves the games with one friend. The key file exists exactly as long as a save does. */
export class NetworkSaves {
  /** The save of the last game, in case moving it to the history has to be tried again. */
  private finishedSave: SaveFile | undefined;
  /** Whether a game with this friend has had a save, in which case a rematch gets one too. */
  private isSavingEnabled: boolean;
  /** Whether the present game's save has ever been on the disk. */
  private wasSaved: boolean;
  private isKeyCurrent: boolean = true;
  /** The ids that the key file may hold: this process's, and that of the process it resumed. */
  private readonly holders: Set<string | undefined>;

  constructor(
    private link: Link,
    private readonly services: Services,
    /** The save of the present game, until that game is moved to the history. */
    public saveFile: SaveFile | undefined,
    private readonly onTakenOver: () => void,
  ) {
    this.isSavingEnabled = saveFile !== undefined;
    this.wasSaved = saveFile !== undefined;
    this.holders = new Set([link.holder]);
  }

  exitMessage(resumeCommand: string): string | undefined {
    const { saveFile } = this;
    if (!saveFile) return exitMessageOf(this.finishedSave);
    const exitMessage = exitMessageOf(saveFile, resumeCommand);
    const lacksKey = saveFile.hasFile && !this.services.networkKeys.open(this.link.id, readLink).ok;
    return lacksKey ? KEY_UNSAVED_MESSAGE : exitMessage;
  }

  /** Stops this process's game if another process has resumed that game since. */
  stopIfResumedElsewhere(): void {
    const { saveFile } = this;
    if (!saveFile) return;
    const holder = this.services.networkKeys.open(this.link.id, readKeyFileHolder);
    // If the key and the save are both gone, another process has moved the game to the history.
    const isOurs = holder.ok ? this.holders.has(holder.value) : !this.wasSaved || saveFile.hasFile;
    if (isOurs) return;
    this.saveFile = undefined;
    this.finishedSave = undefined;
    this.onTakenOver();
  }

  saveLink(link: Link): void {
    this.link = link;
    this.holders.add(link.holder);
    this.stopIfResumedElsewhere();
    if (this.saveFile) this.isKeyCurrent = this.services.networkKeys.save(link.id, writeLink(link));
  }

  /** The key file is written first, as a save is of no use without it. */
  saveRecord(record: NetworkRecord): void {
    if (!this.saveFile) {
      this.saveFile = this.services.games.newSaveFile(this.isSavingEnabled);
      this.isSavingEnabled = this.saveFile !== undefined;
      this.wasSaved = false;
      this.saveLink(this.link);
    }
    this.saveFile?.rewrite(new RecordWriter(record).lines);
    this.wasSaved ||= !!this.saveFile?.hasFile;
  }

  moveToHistory(record: NetworkEnding): void {
    this.stopIfResumedElsewhere();
    if (!this.saveFile) return;
    moveSaveToHistory(record, this.saveFile, this.services);
    this.finishedSave = this.saveFile;
    this.saveFile = undefined;
  }

  /** Tries once more to write whatever failed, and removes a key file that no save needs. */
  close(): void {
    const { games, networkKeys } = this.services;
    if (!this.isKeyCurrent) this.saveLink(this.link);
    const saveFile = this.saveFile ?? this.finishedSave;
    saveFile?.retryFailedSave();
    const isNeeded = !saveFile || saveFile.hasFile || games.savesWithKey(this.link.id).length > 0;
    if (!isNeeded) networkKeys.remove(this.link.id);
  }
}

/** Moves a game to the history, rewriting the save so the header can hold the friend's fleet. */
export function moveSaveToHistory(
  record: NetworkEnding,
  saveFile: SaveFile,
  services: Services,
): void {
  const { games, networkKeys } = services;
  // Also discards any older copy of the game that a second window has left.
  const dropKey = (): void => {
    for (const { file } of games.savesWithKey(record.link)) games.discard(file);
    networkKeys.remove(record.link);
  };
  saveFile.rewrite(finishedLines(record));
  // A finished save needs no key file. Remove the key now, in case the process is killed.
  if (saveFile.isSaved) dropKey();
  saveFile.moveToHistory(record);
  if (!saveFile.hasFile) dropKey();
}

export function withEnd(record: NetworkRecord, how: Omit<NetworkEnd, 'finished'>): NetworkEnding {
  const end = { finished: now(), ...how };
  return { ...record, ...end, entries: [...record.entries, end] };
}

/** The record of an abandoned game. A game that was played to the end keeps its result. */
export function abandonedRecord(record: NetworkRecord): NetworkEnding {
  const { outcome } = gameOf(record);
  return withEnd(record, outcome ? { outcome, unchecked: CLOSED_FIRST } : abandonedEnding(record));
}

/** What to tell a player who has closed a game. */
export function closingText(ended: NetworkEnding): string {
  if (ended.abandoned) return ABANDONED_MESSAGE;
  return endingLines(ended, gameOf(ended), factsOf(ended).players).join(' ');
}
