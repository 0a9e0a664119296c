import type { Gunner } from '../cpu/gunner';
import { chooseTool, type ToolTactics } from '../cpu/tactics';
import { Battle } from '../domain/battle';
import type { Game } from '../domain/game';
import { failure, type Result, success } from '../domain/result';
import type { MoveResult, Shot, Side } from '../domain/shot';
import type { Square } from '../domain/square';
import type { TargetView } from '../domain/target-view';
import type { Move, ToolUse } from '../domain/tools';
import type { ShotAnswerer } from '../domain/waters';
import type { Player } from './player';

// A seat that cannot aim or answer returns a failure with the reason, and so forfeits the game.
// Once `signal` is aborted it must return soon, and what it returns is ignored.

export type PendingMove = Promise<Result<Move>>;

export interface Attacker {
  aim(view: TargetView, count: number, signal: AbortSignal): PendingMove;
}

export interface Defender {
  answer(squares: readonly Square[], signal: AbortSignal): Promise<Result<readonly Shot[]>>;
  /** Missing for a fleet on another computer, where tools cannot be used. */
  resolveTool?(tool: ToolUse, known: TargetView, reach: readonly Square[]): MoveResult;
}

/** Whoever plays one side. In a one-player game, each side only attacks or only defends. */
export interface Seat {
  readonly attacker?: Attacker;
  readonly defender?: Defender;
}

/** A side that the computer plays: a CPU level or a bot. */
export interface ComputerPlayer {
  readonly attacker: Attacker;
  /** Gives this player the game to observe. Call it before the player's first aim. */
  watch(game: Game, side: Side): void;
  /** The options that `battleship resume` needs to go on against this opponent. */
  readonly resumeWith?: string;
}

/** The result that a seat returns after its signal is aborted. The result is ignored. */
export const CANCELLED: Result<never> = failure('It was called off.');

/** What a session needs of the full screen or of plain mode. Each wait ends when `signal` aborts. */
export interface FrontEnd<G extends Game> {
  /** A person's move, or undefined if the person has left. */
  aim(player: Player<G>, signal: AbortSignal): Promise<Move | undefined>;
  /** Waits before each computer move, so that people can follow the game. */
  pauseBeforeCpuMove(signal: AbortSignal): Promise<void>;
  /** Wraps each wait for a bot or a friend, so that the player can still type meanwhile. */
  acceptInputWhile?<T>(waiting: Promise<T>): Promise<T>;
}

/** Awaits a promise, and lets the player type meanwhile if the front end supports that. */
export function waitAcceptingInput<T>(frontEnd: FrontEnd<never>, waiting: Promise<T>): Promise<T> {
  return frontEnd.acceptInputWhile?.(waiting) ?? waiting;
}

/** Answers shots at a fleet that is on this computer. */
export function localDefender(waters: ShotAnswerer): Defender {
  return {
    answer: (squares) => Promise.resolve(success(squares.map((square) => waters.answer(square)))),
    resolveTool: (...use) => waters.resolveTool(...use),
  };
}

/** Aims for a CPU level. Learning is slow, so the gunner is not made until the first shot. */
export function cpuAttacker(makeGunner: () => Gunner, seed: string): Attacker {
  let gunner: Gunner | undefined;
  return {
    aim: (view, count): PendingMove => {
      gunner ??= makeGunner();
      return Promise.resolve(success(gunner.aim(view, count, seed)));
    },
  };
}

/** A computer player that uses a tool when one is worth using, and otherwise lets `gunnery` aim. */
export function withToolUse(gunnery: Attacker, tactics?: ToolTactics): ComputerPlayer {
  let watched: Game | undefined;
  return {
    watch(game): void {
      watched = game;
    },
    attacker: {
      aim: (view, count, signal): PendingMove => {
        const tool = watched instanceof Battle && chooseTool(watched, tactics);
        return tool ? Promise.resolve(success(tool)) : gunnery.aim(view, count, signal);
      },
    },
  };
}

/** Aims by keys or typed lines. If the person leaves, the game stops and is not forfeited. */
export function personAttacker<G extends Game>(
  player: Player<G>,
  frontEnd: FrontEnd<G>,
  leave: () => void,
): Attacker {
  return {
    aim: async (_view, _count, signal): PendingMove => {
      const move = await frontEnd.aim(player, signal);
      // Resigning also returns no move, but it aborts the signal and does not count as leaving.
      if (!move && !signal.aborted) leave();
      return move ? success(move) : CANCELLED;
    },
  };
}

/** Wraps a CPU level or bot, so that the front end pauses first and takes input while it thinks. */
export function computerAttacker(attacker: Attacker, frontEnd: FrontEnd<never>): Attacker {
  return {
    aim: async (view, count, signal): PendingMove => {
      await frontEnd.pauseBeforeCpuMove(signal);
      return signal.aborted
        ? CANCELLED
        : waitAcceptingInput(frontEnd, attacker.aim(view, count, signal));
    },
  };
}
