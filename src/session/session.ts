import { SlowFigures } from '../analysis/slow-figures';
import { bySide, type Side } from '../domain/shot';
import { answererFor } from '../domain/waters';
import type { FleetConstraints } from '../formats/board/board-fleet';
import {
  factsOf,
  type FinishedRecord,
  type GameFor,
  type GameRecord,
  hasFleets,
  type ShotGameHeader,
  newPlay,
  type PlayFor,
  scoreAfter,
  type TwoSidedHeader,
  watersFromRecord,
} from '../formats/record/game-record';
import {
  asFinished,
  type Entry,
  type GameFacts,
  type HintKind,
  type RematchScore,
  shotsOf,
} from '../formats/record/shots';
import { Match } from './match';
import { fixedTerms, rematchSeed } from './new-game';
import { Player } from './player';
import type { GameStore, SaveFile } from './ports';
import { exitMessageOf, SavedGame } from './saved-game';
import {
  localDefender,
  type FrontEnd,
  type ComputerPlayer,
  computerAttacker,
  personAttacker,
  type Seat,
} from './seats';

/** The most squares for reviewing during play. On a larger board it would delay key presses. */
const LARGEST_EARLY_REVIEW_AREA = 225;

/** A game in progress in which shots are fired. Hidden fleets are exposed only once it is over. */
export class Session<H extends ShotGameHeader = ShotGameHeader> {
  readonly game: GameFor<H>;
  readonly facts: GameFacts;
  // These fields hold the fleets, so `#` keeps them private at run time too.
  readonly #record: GameRecord<H>;
  readonly #savedGame: SavedGame<GameRecord, PlayFor<H>>;
  readonly #players: readonly Player<GameFor<H>>[];
  readonly #computerPlayer: ComputerPlayer | undefined;
  #match: Match | undefined;

  constructor(record: GameRecord<H>, saveFile?: SaveFile, machine?: ComputerPlayer) {
    const saved = new SavedGame<GameRecord, PlayFor<H>>(record, saveFile, () => newPlay<H>(record));
    this.#savedGame = saved;
    this.game = saved.playable.game;
    this.facts = factsOf(record);
    this.#record = record;
    // The game's first observer saves each move before any other observer can show it.
    this.game.subscribe({
      onVolley: (volley) => saved.saveAppliedEntry(volley),
      onGameOver: () => saved.finishIfOver(),
    });
    if (record.entries.length === 0 && saved.playable.isWorthSaving) saved.save();
    this.#computerPlayer = machine;
    machine?.watch(this.game, 'second');
    this.#players = this.facts.people.map((side) => {
      const fleet = hasFleets(record) ? record.fleets[side] : undefined;
      return new Player(this.game, this.facts, side, fleet, (hint) => this.#noteHint(hint, side));
    });
  }

  /** The person at this keyboard, or undefined if two people share it. */
  get onlyPlayer(): Player<GameFor<H>> | undefined {
    return this.#players.length === 1 ? this.#players[0] : undefined;
  }

  get finishedRecord(): FinishedRecord<H> | undefined {
    return asFinished(this.#record);
  }

  /** What to tell a player who leaves now: how to come back, or that the game is not saved. */
  get exitMessage(): string | undefined {
    const command = ['battleship resume', this.#computerPlayer?.resumeWith].join(' ').trim();
    return exitMessageOf(this.#savedGame.saveFile, this.game.outcome ? undefined : command);
  }

  /** Plays until the game is over or the player leaves. */
  async play(frontEnd: FrontEnd<GameFor<H>>): Promise<void> {
    const seats = bySide((side) => this.seatFor(side, frontEnd));
    this.#match = new Match(this.game, seats);
    await this.#match.run();
  }

  /**
   * Works ahead on the review, in small steps, so that the ending need not wait for it. The steps
   * yield no figures, since those would give away the hidden fleet.
   */
  *prepareReview(): Generator<void, void> {
    const record: GameRecord = this.#record;
    if (!hasFleets(record) || record.rules.size.area > LARGEST_EARLY_REVIEW_AREA) return;
    for (const side of this.facts.people) {
      // Wait for a first shot. Its odds are worked out in small steps, which makes V8 compile the
      // code that the Admiral's aim then runs in one go.
      if (shotsOf(record, side).length === 0) continue;
      const figures = SlowFigures.cachedFor(record, side);
      yield;
      for (const steps of [figures.oddsOfMoves(record), figures.findAdmiralShots(record)]) {
        while (!steps.next().done) yield;
      }
    }
  }

  /** Calls `listener` with each new entry, so that a campaign can add this battle to its record. */
  forwardEntries(listener: (entry: Entry) => void): void {
    this.#savedGame.onEntry = listener;
  }

  leave(): void {
    this.#match?.stop();
  }

  protected seatFor(side: Side, frontEnd: FrontEnd<GameFor<H>>): Seat {
    const waters = answererFor(this.game, side, watersFromRecord(this.#record, side));
    const player = this.#players.find((person) => person.side === side);
    return {
      attacker: player
        ? personAttacker(player, frontEnd, () => this.leave())
        : this.#computerPlayer && computerAttacker(this.#computerPlayer.attacker, frontEnd),
      defender: waters && localDefender(waters),
    };
  }

  /** Records a hint, unless the side has had the same kind of hint since its last move. */
  #noteHint(hint: HintKind, side: Side): void {
    const own = this.#record.entries.filter((entry) => 'side' in entry && entry.side === side);
    const sinceMove = own.slice(own.findLastIndex((entry) => 'shots' in entry) + 1);
    const isRepeated = sinceMove.some((entry) => 'hint' in entry && entry.hint === hint);
    if (!isRepeated) this.#savedGame.saveAppliedEntry({ hint, side });
  }
}

/** The rules, seed and score of a rematch of this game. */
export function rematchSetup(
  record: FinishedRecord<TwoSidedHeader & { readonly seed: string }>,
): FleetConstraints & { readonly seed: string; readonly score: RematchScore } {
  return { ...fixedTerms(record.rules), seed: rematchSeed(record.seed), score: scoreAfter(record) };
}

export function startSession<H extends ShotGameHeader>(header: H, games: GameStore): Session<H> {
  return new Session<H>({ ...header, entries: [] }, games.newSaveFile());
}
