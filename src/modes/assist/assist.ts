import { failure, type Result, success } from '../../domain/result';
import type { Rules } from '../../domain/rules';
import type { Shot } from '../../domain/shot';
import type { Solo } from '../../domain/solo';
import { factsOf, gameOf, type GameRecord } from '../../formats/record/game-record';
import type { AssistHeader } from '../../formats/record/kinds/assist';
import { RecordWriter } from '../../formats/record/record-writer';
import type { GameFacts } from '../../formats/record/shots';
import { now } from '../../session/new-game';
import type { GameStore, SaveFile } from '../../session/ports';
import { exitMessageOf, Recorder } from '../../session/recorder';
import { type ProvenOdds, provenOdds } from './proven-odds';

/** A game that is played elsewhere. It has no turn loop: the player brings each shot's answer. */
export class Assist {
  readonly facts: GameFacts;
  private current: Solo;
  private known: ProvenOdds | undefined;

  constructor(
    private readonly record: GameRecord<AssistHeader>,
    private readonly saveFile?: SaveFile,
  ) {
    this.facts = factsOf(record);
    this.current = this.recordedGame();
  }

  static start(rules: Rules, games: GameStore): Assist {
    // The map is always in view. Noting that keeps the game out of any measure of skill.
    const map = { hint: 'map', side: 'first' } as const;
    const header = { kind: 'assist', started: now(), rules, fleets: {} } as const;
    return new Assist({ ...header, entries: [map] }, games.newSaveFile());
  }

  /** It is another object after each `undo`. */
  get game(): Solo {
    return this.current;
  }

  get odds(): ProvenOdds {
    return (this.known ??= provenOdds(this.game.view));
  }

  get exitMessage(): string | undefined {
    return exitMessageOf(this.saveFile, this.game.outcome ? undefined : 'battleship resume');
  }

  /** Takes one of a report's `meaningsOf`. */
  take(shot: Shot): void {
    this.known = undefined;
    this.game.play([shot]);
  }

  /** Takes back the last shot, even one that ended the game, and returns it. */
  undo(): Result<Shot> {
    const { record, game } = this;
    const last = game.view.shots.at(-1);
    if (!last) return failure('There is no report to take back.');
    record.entries.splice(record.entries.findLastIndex((entry) => 'shots' in entry));
    this.saveFile?.replace(new RecordWriter(record).lines);
    this.current = this.recordedGame();
    this.known = undefined;
    return success(last);
  }

  private recordedGame(): Solo {
    const game = gameOf(this.record);
    // It subscribes itself, and saves each move from here on.
    new Recorder(this.record, game, this.saveFile);
    return game;
  }
}
