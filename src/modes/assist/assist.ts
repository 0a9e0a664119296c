import { failure, type Result, success } from '../../domain/result';
import type { Rules } from '../../domain/rules';
import type { Shot } from '../../domain/shot';
import type { Solo } from '../../domain/solo';
import { factsOf, type GameRecord, newPlay, type PlayFor } from '../../formats/record/game-record';
import type { AssistHeader } from '../../formats/record/kinds/assist';
import type { GameFacts } from '../../formats/record/shots';
import { squareName } from '../../formats/square-text';
import { now } from '../../session/new-game';
import type { GameStore, SaveFile } from '../../session/ports';
import { SavedGame } from '../../session/saved-game';
import { type ProvenOdds, provenOdds } from './proven-odds';

/** A game played outside this program. The player reports the result of each shot. */
export class AssistedGame extends SavedGame<GameRecord<AssistHeader>, PlayFor<AssistHeader>> {
  readonly facts: GameFacts = factsOf(this.record);
  private cachedOdds: ProvenOdds | undefined;

  constructor(record: GameRecord<AssistHeader>, saveFile?: SaveFile) {
    super(record, saveFile, newPlay<AssistHeader>);
  }

  static start(rules: Rules, games: GameStore): AssistedGame {
    // The odds map is always shown, so record a hint, which keeps the game from being rated.
    const map = { hint: 'map', side: 'first' } as const;
    const header = { kind: 'assist', started: now(), rules, fleets: {} } as const;
    return new AssistedGame({ ...header, entries: [map] }, games.newSaveFile());
  }

  /** The current game. Each `undoLastShot` replaces this with a new object. */
  get game(): Solo {
    return this.playable.game;
  }

  get odds(): ProvenOdds {
    this.cachedOdds ??= provenOdds(this.game.view);
    return this.cachedOdds;
  }

  /** Records a shot with the answer that the player reported. */
  recordShot(shot: Shot): void {
    this.cachedOdds = undefined;
    this.applyAndSave({ side: 'first', shots: [shot] });
  }

  /** Undoes the last shot, even a winning shot, and returns a message that names the square. */
  undoLastShot(): Result<string> {
    const last = this.game.view.shots.at(-1);
    if (!last) return failure('There is no report to take back.');
    this.undo((entry) => 'shots' in entry);
    this.cachedOdds = undefined;
    return success(`Took back ${squareName(last.square)}.`);
  }
}
