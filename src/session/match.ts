import type { Game } from '../domain/game';
import { type BySide, opponentOf, type Side } from '../domain/shot';
import { sameSquare } from '../domain/square';
import { isToolUse, type ToolUse } from '../domain/tools';
import { describeRefusal } from '../formats/game-text';
import type { Defender, Seat } from './seats';

interface Forfeit {
  readonly side: Side;
  readonly reason: string;
}

/** The turn loop for all modes: one side aims, the other answers, and `Game` checks both. */
export class Match {
  private readonly abortController: AbortController = new AbortController();

  constructor(
    private readonly game: Game,
    private readonly seats: BySide<Seat>,
  ) {}

  /** Plays until the game is over for any reason, or until `stop` is called. */
  async run(): Promise<void> {
    const { game } = this;
    const { signal } = this.abortController;
    const unsubscribe = game.subscribe({ onGameOver: () => this.stop() });
    while (!game.outcome && !signal.aborted) {
      const fault = await this.playTurn(signal);
      if (fault && !signal.aborted) game.forfeit(fault.side, fault.reason);
    }
    unsubscribe();
  }

  stop(): void {
    this.abortController.abort('stopped');
  }

  private async playTurn(signal: AbortSignal): Promise<Forfeit | undefined> {
    const { game } = this;
    const shooter = game.turn;
    const target = opponentOf(shooter);
    const { attacker } = this.seats[shooter];
    const { defender } = this.seats[target];
    if (!attacker || !defender) throw new Error('A seat is empty.');

    const aim = await attacker.aim(game.view, game.volleySize, signal);
    if (signal.aborted) return undefined;
    if (!aim.ok) return { side: shooter, reason: aim.problem };
    if (isToolUse(aim.value)) return this.useTool(aim.value, defender);
    const squares = aim.value;
    const refusal = game.checkAim(squares);
    if (refusal) return { side: shooter, reason: describeRefusal(refusal) };

    const answer = await defender.answer(squares, signal);
    if (signal.aborted) return undefined;
    if (!answer.ok) return { side: target, reason: answer.problem };
    const shots = answer.value;
    if (
      shots.length !== squares.length ||
      shots.some(({ square }, at) => !sameSquare(square, squares[at]))
    ) {
      return { side: target, reason: 'The answers were not for the squares fired at.' };
    }
    const volley = game.play(shots);
    return volley.ok ? undefined : { side: target, reason: describeRefusal(volley.problem) };
  }

  private useTool(tool: ToolUse, defender: Defender): Forfeit | undefined {
    const { game } = this;
    const refusal = game.checkTool(tool);
    if (refusal) return { side: game.turn, reason: describeRefusal(refusal) };
    if (!defender.resolveTool) throw new Error('A tool was used on waters that are elsewhere.');
    game.useTool(tool, defender.resolveTool(tool, game.view, game.reachOf(tool)));
    return undefined;
  }
}
