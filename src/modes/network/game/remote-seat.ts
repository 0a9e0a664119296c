import type { Game } from '../../../domain/game';
import { failure, readEach, type Result, success } from '../../../domain/result';
import type { Shot } from '../../../domain/shot';
import type { Square } from '../../../domain/square';
import { parseAnswer } from '../../../formats/answer-text';
import { checked, squareSchema } from '../../../formats/schemas';
import { squareName } from '../../../formats/square-text';
import { quoted } from '../../../formats/words';
import { type Aim, type Attacker, CALLED_OFF, type Defender } from '../../../session/seats/seat';
import type { MessageOf, Move } from '../protocol/messages';
import type { Exchange } from './exchange';
import type { Mending } from './mending';

/** A person elsewhere, who aims and answers over the connection. Moves go by their number. */
export class RemoteSeat implements Attacker, Defender {
  constructor(
    private readonly game: Game,
    private readonly exchange: Exchange,
    private readonly mending: Pick<Mending, 'isBehind' | 'proof'>,
  ) {}

  async aim(_view: unknown, _count: number, signal: AbortSignal): Aim {
    const fire = await this.await('fire', signal);
    return fire ? readEach(fire.squares, readSquare) : CALLED_OFF;
  }

  async answer(squares: readonly Square[], signal: AbortSignal): Promise<Result<Shot[]>> {
    const { exchange, mending } = this;
    // If this move was made before and lost, the answer to that one must not pass for its own.
    const isDue = (): boolean => !!this.unanswered || (exchange.isCaughtUp && !mending.isBehind);
    if (!(await exchange.until(isDue, signal))) return CALLED_OFF;
    const [move, names] = [this.game.volleys.length, squares.map(squareName)];
    exchange.say({ type: 'fire', move, squares: names, proof: mending.proof(names) });
    exchange.recheck();
    const answers = (await this.await('answer', signal))?.answers;
    return answers ? readShots({ squares: names, answers }) : CALLED_OFF;
  }

  /** The local side's move that was sent, and not answered, before the game was last left. */
  get unanswered(): Result<Square[]> | undefined {
    const fire = this.exchange.said('fire');
    if (fire?.move !== this.game.volleys.length) return undefined;
    return readEach(fire.squares, readSquare);
  }

  private await<T extends 'fire' | 'answer'>(
    type: T,
    signal: AbortSignal,
  ): Promise<MessageOf<T> | undefined> {
    return this.exchange.until(() => {
      const message = this.exchange.heard(type);
      const { move } = (message ?? {}) as { move?: number };
      return move === this.game.volleys.length && message;
    }, signal);
  }
}

export function readShots({ squares, answers }: Move): Result<Shot[]> {
  if (answers.length !== squares.length) return failure('Each shot needs one answer.');
  return readEach(answers, (text, at) => {
    const square = readSquare(squares[at]);
    if (!square.ok) return square;
    const shot = parseAnswer(text, square.value);
    return shot ? success(shot) : failure(`${quoted(text)} is not an answer.`);
  });
}

/** Only as a record has it, not in all the ways that a person may type one. */
function readSquare(text: string): Result<Square> {
  const square = checked(squareSchema, text);
  return square.ok ? square : failure(`${quoted(text)} is not a square.`);
}
