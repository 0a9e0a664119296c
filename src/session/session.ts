import { gunnerFor } from '../cpu/levels';
import { bySide, type Side } from '../domain/shot';
import { factsOf, type GameFacts } from '../formats/record/game-facts';
import {
  asFinished,
  type FinishedRecord,
  type GameRecord,
  type Header,
  type HuntHeader,
  type SoloHeader,
  type TwoSidedHeader,
} from '../formats/record/game-record';
import { gameOf, watersOf, type GameFor } from '../formats/record/recorded-game';
import type { Entrant } from './contestant';
import type { FrontEnd } from './front-end';
import { Match } from './match';
import { Player } from './player';
import type { Journal } from './ports';
import { farewellOf, Recorder } from './recorder';
import { attackerOf, attended, defenderOf, paced, personAttacker } from './seats/local-seats';
import type { Attacker, Seat } from './seats/seat';

export type AnySession = Session<TwoSidedHeader> | Session<SoloHeader> | Session<HuntHeader>;

/** A game in progress, recorded as it goes. Its secrets come out only when it is over. */
export class Session<H extends Header = Header> {
  readonly game: GameFor<H>;
  readonly facts: GameFacts;
  // These are private at run time too.
  readonly #record: GameRecord<H>;
  readonly #recorder: Recorder;
  readonly #journal: Journal | undefined;
  readonly #players: readonly Player<GameFor<H>>[];
  readonly #bot: Entrant | undefined;
  #match: Match | undefined;

  constructor(record: GameRecord<H>, journal?: Journal, bot?: Entrant) {
    const whole: GameRecord = record;
    this.game = gameOf(record);
    this.facts = factsOf(record);
    this.#record = record;
    // As the game's first observer, it saves each move before any other can show it.
    this.#recorder = new Recorder(record, this.game, journal);
    this.#journal = journal;
    this.#bot = bot;
    bot?.watch(this.game, 'second');
    this.#players = this.facts.people.map((side) => {
      const fleet = whole.kind === 'hunt' ? undefined : whole.fleets[side];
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
  get farewell(): string | undefined {
    const command = `battleship resume${this.#bot ? ' --cpu bot:COMMAND' : ''}`;
    return farewellOf(this.#journal, this.game.outcome ? undefined : command);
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
    const cpu = this.#bot ? attended(this.#bot.attacker, frontEnd) : cpuOf(this.#record);
    return {
      attacker: player
        ? personAttacker(player, frontEnd, () => this.leave())
        : cpu && paced(cpu, frontEnd),
      defender: waters && defenderOf(waters),
    };
  }
}

export function isHunt(session: AnySession): session is Session<HuntHeader> {
  return session.facts.kind === 'hunt';
}

export function isSolo(session: AnySession): session is Session<SoloHeader> {
  return session.facts.kind === 'solo';
}

function cpuOf(header: Header): Attacker | undefined {
  if (header.kind !== 'battle') return undefined;
  const { level, rules, learned, seed } = header;
  return attackerOf(() => gunnerFor(level, rules, learned), seed);
}
