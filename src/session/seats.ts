import type { Gunner } from '../cpu/gunner';
import { chooseTool, type Tactics } from '../cpu/tactics';
import { Battle } from '../domain/battle';
import type { Game } from '../domain/game';
import { failure, type Result, success } from '../domain/result';
import type { MoveResult, Shot, Side } from '../domain/shot';
import type { Square } from '../domain/square';
import type { TargetView } from '../domain/target-view';
import type { Move, ToolUse } from '../domain/tools';
import type { Answerer } from '../domain/waters';
import type { Player } from './player';

// A seat that cannot aim or answer returns a failure with the reason, and so forfeits the game.
// Once `signal` is aborted it must return soon, and what it returns is ignored.

export type Aim = Promise<Result<Move>>;

export interface Attacker {
  aim(view: TargetView, count: number, signal: AbortSignal): Aim;
}

export interface Defender {
  answer(squares: readonly Square[], signal: AbortSignal): Promise<Result<readonly Shot[]>>;
  /** Only waters on this machine can have a tool used on them. */
  resolveTool?(tool: ToolUse, known: TargetView, reach: readonly Square[]): MoveResult;
}

/** Whoever decides for one side. In a game for one, a side only attacks or only defends. */
export interface Seat {
  readonly attacker?: Attacker;
  readonly defender?: Defender;
}

/** A side that fires by itself: a level or a bot. */
export interface Machine {
  readonly attacker: Attacker;
  /** Lets it follow the game. This must be called before its first aim. */
  watch(game: Game, side: Side): void;
  /** The options that `battleship resume` needs to go on against this opponent. */
  readonly resumeWith?: string;
}

/** What a seat answers once its signal has aborted. The answer is ignored. */
export const CALLED_OFF: Result<never> = failure('It was called off.');

/** What a session needs of the full screen or of plain mode. Each wait ends when `signal` aborts. */
export interface FrontEnd<G extends Game> {
  /** A person's move, or undefined if the person has left. */
  aim(player: Player<G>, signal: AbortSignal): Promise<Move | undefined>;
  /** Comes before each move of a CPU, so that people can follow it. */
  pause(signal: AbortSignal): Promise<void>;
  /** Wraps each wait for a bot or a friend, so that the player can still type meanwhile. */
  attend?<T>(waiting: Promise<T>): Promise<T>;
}

/** Waits through the front end's `attend`, if it has one. */
export function attend<T>(frontEnd: FrontEnd<never>, waiting: Promise<T>): Promise<T> {
  return frontEnd.attend?.(waiting) ?? waiting;
}

/** Answers for a fleet that is kept on this machine. */
export function defenderOf(waters: Answerer): Defender {
  return {
    answer: (squares) => Promise.resolve(success(squares.map((square) => waters.answer(square)))),
    resolveTool: (...use) => waters.resolveTool(...use),
  };
}

/** Aims as a level does. Learning takes time, so the gunner is made only for its first shot. */
export function attackerOf(makeGunner: () => Gunner, seed: string): Attacker {
  let gunner: Gunner | undefined;
  return {
    aim: (view, count): Aim => {
      gunner ??= makeGunner();
      return Promise.resolve(success(gunner.aim(view, count, seed)));
    },
  };
}

/** A machine that uses its tools when they are worth it, and otherwise leaves the aim to `gunnery`. */
export function withToolUse(gunnery: Attacker, tactics?: Tactics): Machine {
  let watched: Game | undefined;
  return {
    watch(game): void {
      watched = game;
    },
    attacker: {
      aim: (view, count, signal): Aim => {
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
    aim: async (_view, _count, signal): Aim => {
      const move = await frontEnd.aim(player, signal);
      // A resignation ends the aiming too, but nobody has left.
      if (!move && !signal.aborted) leave();
      return move ? success(move) : CALLED_OFF;
    },
  };
}

/** Lets the front end pause before a level or a bot moves, and take input while it thinks. */
export function machineAttacker(attacker: Attacker, frontEnd: FrontEnd<never>): Attacker {
  return {
    aim: async (view, count, signal): Aim => {
      await frontEnd.pause(signal);
      return signal.aborted ? CALLED_OFF : attend(frontEnd, attacker.aim(view, count, signal));
    },
  };
}
