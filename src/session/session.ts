import type { Game } from '../domain/game';
import { bySide, type Side } from '../domain/shot';
import {
  factsOf,
  type FinishedRecord,
  type GameFor,
  gameOf,
  type GameRecord,
  hasFleets,
  type Header,
  watersOf,
} from '../formats/record/game-record';
import { asFinished, type GameFacts } from '../formats/record/shots';
import type { FrontEnd } from './front-end';
import { Match } from './match';
import { Player } from './player';
import type { SaveFile } from './ports';
import { exitMessageOf, Recorder } from './recorder';
import { attended, defenderOf, paced, personAttacker } from './seats/local-seats';
import type { Attacker, Seat } from './seats/seat';

/** A second side that fires by itself: a level or a bot. */
interface Machine {
  readonly attacker: Attacker;
  watch?(game: Game, side: Side): void;
  /** What `resume` must be given to go on against it. */
  readonly resumeWith?: string;
}

/** A game in progress, recorded as it goes. Its secrets come out only when it is over. */
export class Session<H extends Header = Header> {
  readonly game: GameFor<H>;
  readonly facts: GameFacts;
  // These are private at run time too.
  readonly #record: GameRecord<H>;
  readonly #recorder: Recorder;
  readonly #saveFile: SaveFile | undefined;
  readonly #players: readonly Player<GameFor<H>>[];
  readonly #machine: Machine | undefined;
  #match: Match | undefined;

  constructor(record: GameRecord<H>, saveFile?: SaveFile, machine?: Machine) {
    this.game = gameOf(record);
    this.facts = factsOf(record);
    this.#record = record;
    // As the game's first observer, it saves each move before any other can show it.
    this.#recorder = new Recorder(record, this.game, saveFile);
    this.#saveFile = saveFile;
    this.#machine = machine;
    machine?.watch?.(this.game, 'second');
    this.#players = this.facts.people.map((side) => {
      const fleet = hasFleets(record) ? record.fleets[side] : undefined;
      return new Player(this.game, this.facts, side, fleet, (hint) =>
        this.#recorder.noteHint(hint, side),
      );
    });
  }

  /** The person at this keyboard. Two who share it are each handed over on their turn. */
  get onlyPlayer(): Player<GameFor<H>> | undefined {
    return this.#players.length === 1 ? this.#players[0] : undefined;
  }

  get finishedRecord(): FinishedRecord<H> | undefined {
    return asFinished(this.#record);
  }

  /** What to tell a player who leaves now: how to come back, or that the game is not saved. */
  get exitMessage(): string | undefined {
    const command = ['battleship resume', this.#machine?.resumeWith].join(' ').trim();
    return exitMessageOf(this.#saveFile, this.game.outcome ? undefined : command);
  }

  /** Plays until the game is over or left. */
  async play(frontEnd: FrontEnd<GameFor<H>>): Promise<void> {
    this.#match = new Match(
      this.game,
      bySide((side) => this.seatFor(side, frontEnd)),
    );
    await this.#match.run();
  }

  leave(): void {
    this.#match?.stop();
  }

  protected seatFor(side: Side, frontEnd: FrontEnd<GameFor<H>>): Seat {
    const waters = watersOf(this.#record, side);
    const player = this.#players.find((person) => person.side === side);
    const cpu = this.#machine && attended(this.#machine.attacker, frontEnd);
    return {
      attacker: player
        ? personAttacker(player, frontEnd, () => this.leave())
        : cpu && paced(cpu, frontEnd),
      defender: waters && defenderOf(waters),
    };
  }
}
