import type { LevelName } from '../domain/level';
import { hintsUsed, type GameRecord } from '../formats/record/game-record';
import { rulesTitle, sizeText } from '../formats/rules-text';

/** What lists and statistics need to know about a game. */
export interface GameSummary {
  readonly file: string;
  /** An ISO 8601 time: when it ended or, failing that, began. */
  readonly time: string;
  /** The rules as people read them. */
  readonly title: string;
  readonly won: boolean;
  /** The player's. */
  readonly shots: number;
  readonly hits: number;
  readonly hints: number;
  /** A hunt has no opponent. */
  readonly opponent?: { readonly level: LevelName; readonly rulesKey: string };
}

export function summarise(record: GameRecord, file: string): GameSummary {
  const view = record.kind === 'battle' ? record.game.viewOf('player') : record.game.view;
  const ending = record.entries.findLast((entry) => 'finished' in entry);
  const common = {
    file,
    time: new Date(ending?.finished ?? record.started).toISOString(),
    won: record.game.winner === 'player',
    shots: view.shots.length,
    hits: view.hits,
    hints: hintsUsed(record),
  };
  if (record.kind === 'hunt') return { ...common, title: `hunt, ${sizeText(view.size)}` };
  const { rules } = record.game;
  const opponent = { level: record.level, rulesKey: rules.key };
  return { ...common, title: rulesTitle(rules), opponent };
}
