import type { Game } from '../../../domain/game';
import { failure, readEach, type Result, success } from '../../../domain/result';
import type { Shot } from '../../../domain/shot';
import type { Square } from '../../../domain/square';
import { parseAnswer } from '../../../formats/answer-text';
import { checked, squareSchema } from '../../../formats/schemas';
import { squareName } from '../../../formats/square-text';
import { quoted } from '../../../formats/words';
import { type Aim, type Attacker, CALLED_OFF, type Defender } from '../../../session/seats';
import type { SentMove } from '../protocol/messages';
import type { Exchange } from './exchange';
import type { MoveRecovery } from './move-recovery';

/** The friend's side of a battle, whose shots and answers arrive over the network. */
export class RemoteSeat implements Attacker, Defender {
  constructor(
    private readonly game: Game,
    private readonly exchange: Exchange,
    private readonly moves: MoveRecovery,
  ) {}

  async aim(_view: unknown, _count: number, signal: AbortSignal): Aim {
    const fire = await this.exchange.until(() => this.moves.dueFire, signal);
    return fire ? readEach(fire.squares, readSquare) : CALLED_OFF;
  }

  async answer(squares: readonly Square[], signal: AbortSignal): Promise<Result<Shot[]>> {
    const { exchange, moves } = this;
    // If the save has lost a shot, the answer to that shot must not be taken for this one's. So
    // wait until the friend has caught up, unless it is a release whose digests rule that out.
    const isSafe = (): boolean =>
      (exchange.isCaughtUp || !!exchange.link.sendsHave) && moves.lacksFrom === undefined;
    if (!(await exchange.until(() => !!this.unanswered || isSafe(), signal))) return CALLED_OFF;
    const names = squares.map(squareName);
    moves.fire(names);
    const answer = await exchange.until(() => moves.dueAnswer, signal);
    return answer ? readShots({ squares: names, answers: answer.answers }) : CALLED_OFF;
  }

  /** This side's shot, if it was sent before the game was last left and has no answer yet. */
  get unanswered(): Result<Square[]> | undefined {
    const fire = this.exchange.said('fire');
    if (fire?.move !== this.game.volleys.length) return undefined;
    return readEach(fire.squares, readSquare);
  }
}

export function readShots({ squares, answers }: SentMove): Result<Shot[]> {
  if (answers.length !== squares.length) return failure('Each shot needs one answer.');
  return readEach(answers, (text, at) => {
    const square = readSquare(squares[at]);
    if (!square.ok) return square;
    const shot = parseAnswer(text, square.value);
    return shot ? success(shot) : failure(`${quoted(text)} is not an answer.`);
  });
}

/** Reads a square only as records write it, not in all the ways that a person may type one. */
function readSquare(text: string): Result<Square> {
  const square = checked(squareSchema, text);
  return square.ok ? square : failure(`${quoted(text)} is not a square.`);
}
