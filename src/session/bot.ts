import { createHmac, scryptSync } from 'node:crypto';
import type { Game } from '../domain/game';
import type { Fleet } from '../domain/placement/placement-validator';
import { failure, success, type Result } from '../domain/result';
import type { Rules } from '../domain/rules';
import type { Side, Volley } from '../domain/shot';
import type { Square } from '../domain/square';
import type { TargetView } from '../domain/target-view';
import {
  excerpt,
  faultText,
  gameLine,
  GREETING,
  readAim,
  readFleet,
  readReady,
  resultLine,
  UNNAMED_BOT,
} from '../formats/bot-protocol';
import { describeRefusal } from '../formats/game-text';
import { squareName } from '../formats/square-text';
import type { Contestant, Entrant } from './contestant';
import { type Aim, type Attacker, CALLED_OFF } from './seats';

/** A bot has this many times as long to start as to move. */
const START_FACTOR = 5;
const QUIT_MS = 1000;
/** In hexadecimal, few enough for a bot in any language to hold as a whole number. */
const SEED_DIGITS = 12;

/** The lines to and from one running bot. */
export interface BotLink {
  tell(line: string): void;
  /** One question at a time. A fault since the last answer is this one's problem. */
  ask(line: string, limitMs: number): Promise<Result<string>>;
  /** Ends it, with all that it started. `graceMs` is how long it has to exit by itself. */
  end(graceMs?: number): Promise<void>;
  /** The last lines on its stderr. */
  readonly stderrLines: readonly string[];
}

/** Somebody's program. It runs from game to game, and is started afresh after a fault. */
export class Bot implements Contestant {
  name: string = UNNAMED_BOT;
  private talk: Conversation | undefined;
  private seedKey: Buffer | undefined;
  private isClosed: boolean = false;

  constructor(
    private readonly start: () => BotLink,
    private readonly moveTimeMs: number,
  ) {}

  async enter(rules: Rules, seed: string): Promise<Result<Entrant>> {
    // The last game may have ended while the bot was thinking.
    await this.talk?.idle;
    if (this.isClosed) return CALLED_OFF;
    if (!this.talk || this.talk.hasFailed) {
      this.talk = new Conversation(this.start(), this.moveTimeMs);
      const name = await this.talk.ask(GREETING, readReady, START_FACTOR);
      if (!name.ok) return name;
      this.name = name.value;
    }
    this.talk.tell(gameLine(rules, this.disguise(seed)));
    return success(new BotEntrant(this.talk, rules));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.talk?.close();
  }

  /**
   * The game's seed deals fleets, so the bot is told a digest of it. scrypt makes each guess at the
   * seed too slow for trying them all, and is paid for only once in a run.
   */
  private disguise(seed: string): string {
    this.seedKey ??= scryptSync(seed, 'battleship bot', 32);
    return createHmac('sha256', this.seedKey).update(seed).digest('hex').slice(0, SEED_DIGITS);
  }
}

/** Questions to one process of a bot, until its first fault. */
class Conversation {
  hasFailed: boolean = false;
  /** Settles when no answer is due. */
  idle: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly link: BotLink,
    private readonly moveTimeMs: number,
  ) {}

  tell(line: string): void {
    this.link.tell(line);
  }

  ask<T>(
    question: string,
    read: (line: string) => Result<T>,
    moves: number = 1,
  ): Promise<Result<T>> {
    const answer = this.link
      .ask(question, moves * this.moveTimeMs)
      .then(async (line): Promise<Result<T>> => {
        if (!line.ok) return this.fail(line.problem);
        const value = read(line.value);
        if (value.ok) return value;
        return this.fail(
          `It answered "${question}" with "${excerpt(line.value)}". ${value.problem}`,
        );
      });
    this.idle = answer;
    return answer;
  }

  close(): Promise<void> {
    this.link.tell('quit');
    return this.link.end(QUIT_MS);
  }

  private async fail(reason: string): Promise<Result<never>> {
    this.hasFailed = true;
    await this.link.end();
    return failure(faultText(reason, this.link.stderrLines));
  }
}

class BotEntrant implements Entrant, Attacker {
  readonly attacker: Attacker = this;
  readonly resumeWith: string = '--cpu bot:COMMAND';
  private game: Game | undefined;

  constructor(
    private readonly talk: Conversation,
    private readonly rules: Rules,
  ) {}

  place(): Promise<Result<Fleet>> {
    return this.talk.ask('place', (line) => readFleet(line, this.rules));
  }

  watch(game: Game, side: Side): void {
    this.game = game;
    const onVolley = (volley: Volley): void => {
      for (const shot of volley.shots) {
        this.talk.tell(
          volley.side === side ? resultLine(shot) : `enemy ${squareName(shot.square)}`,
        );
      }
    };
    game.volleys.forEach(onVolley);
    game.subscribe({
      onVolley,
      onGameOver: ({ winner }) => this.talk.tell(`end ${winner === side ? 'won' : 'lost'}`),
    });
  }

  aim(_view: TargetView, count: number, signal: AbortSignal): Aim {
    return new Promise((resolve, reject) => {
      const callOff = (): void => resolve(CALLED_OFF);
      signal.addEventListener('abort', callOff);
      this.talk
        .ask(`fire ${count}`, (line) => (signal.aborted ? success([]) : this.legalAim(line)))
        .finally(() => signal.removeEventListener('abort', callOff))
        .then(resolve, reject);
    });
  }

  /** The match would refuse a wrong aim too, but could not show the line or start the bot afresh. */
  private legalAim(line: string): Result<Square[]> {
    const squares = readAim(line, this.rules.size);
    const refusal = squares.ok && this.game?.checkAim(squares.value);
    return refusal ? failure(describeRefusal(refusal)) : squares;
  }
}
