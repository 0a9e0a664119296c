import { createHmac, scryptSync } from 'node:crypto';
import type { Game } from '../domain/game';
import { failure, success, type Result } from '../domain/result';
import type { Rules } from '../domain/rules';
import type { Volley } from '../domain/shot';
import type { Square } from '../domain/square';
import {
  writeGameLine,
  BOT_GREETING,
  readAimLine,
  readFleetLine,
  readReady,
  resultLine,
  DEFAULT_BOT_NAME,
} from '../formats/bot-protocol';
import { describeRefusal } from '../formats/game-text';
import { squareName } from '../formats/square-text';
import type { Contestant, GameParticipant } from '../session/contestant';
import { type Attacker, CANCELLED } from '../session/seats';
import { BotProcess } from './bot-process';
import type { ProcessSetup } from './process-tree';

/** A bot's time limit for starting is this many times its limit for a move. */
const START_FACTOR = 5;
const QUIT_WAIT_MS = 1000;
/** How many hex digits a bot's seed has: few enough to fit an integer in any language. */
const SEED_DIGITS = 12;

/** An external program that plays. One process serves many games, and restarts after a failure. */
export class Bot implements Contestant {
  name: string = DEFAULT_BOT_NAME;
  private process: BotProcess | undefined;
  private seedHashKey: Buffer | undefined;
  private isClosed: boolean = false;

  constructor(
    private readonly command: string,
    private readonly setup: ProcessSetup,
    private readonly moveTimeMs: number,
  ) {}

  async joinGame(rules: Rules, seed: string): Promise<Result<GameParticipant>> {
    // The last game may have ended while the bot was thinking.
    await this.process?.whenIdle;
    if (this.isClosed) return CANCELLED;
    if (!this.process || this.process.hasFailed) {
      this.process = new BotProcess(this.command, this.setup);
      const name = await this.process.ask(BOT_GREETING, readReady, START_FACTOR * this.moveTimeMs);
      if (!name.ok) return name;
      this.name = name.value;
    }
    this.process.tell(writeGameLine(rules, this.hashedSeed(seed)));
    return success(this.makeParticipant(this.process, rules));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.process?.tell('quit');
    await this.process?.end(QUIT_WAIT_MS);
  }

  private makeParticipant(bot: BotProcess, rules: Rules): GameParticipant & { resumeWith: string } {
    let watched: Game | undefined;
    // `Match` also checks the aim, but it cannot quote the bot's line or restart the bot.
    const legalAim = (line: string): Result<Square[]> => {
      const squares = readAimLine(line, rules.size);
      const refusal = squares.ok && watched?.checkAim(squares.value);
      return refusal ? failure(describeRefusal(refusal)) : squares;
    };
    const aim: Attacker['aim'] = (_view, count, signal) =>
      new Promise((resolve, reject) => {
        const callOff = (): void => resolve(CANCELLED);
        signal.addEventListener('abort', callOff);
        const read: typeof legalAim = (line) => (signal.aborted ? success([]) : legalAim(line));
        const answer = bot.ask(`fire ${count}`, read, this.moveTimeMs);
        answer.finally(() => signal.removeEventListener('abort', callOff)).then(resolve, reject);
      });
    return {
      resumeWith: '--cpu bot:COMMAND',
      attacker: { aim },
      place: () => bot.ask('place', (line) => readFleetLine(line, rules), this.moveTimeMs),
      watch(game, side): void {
        watched = game;
        const onVolley = (volley: Volley): void => {
          for (const shot of volley.shots) {
            bot.tell(volley.side === side ? resultLine(shot) : `enemy ${squareName(shot.square)}`);
          }
        };
        game.volleys.forEach(onVolley);
        game.subscribe({
          onVolley,
          onGameOver: ({ winner }) => bot.tell(`end ${winner === side ? 'won' : 'lost'}`),
        });
      },
    };
  }

  /**
   * The seed would give away the other fleet, so the bot gets only a hash of it. scrypt makes it
   * too slow to try every seed, and runs only once for each bot.
   */
  private hashedSeed(seed: string): string {
    this.seedHashKey ??= scryptSync(seed, 'battleship bot', 32);
    return createHmac('sha256', this.seedHashKey).update(seed).digest('hex').slice(0, SEED_DIGITS);
  }
}
