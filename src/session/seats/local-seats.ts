import type { Gunner } from '../../cpu/gunner';
import { chooseTool, type Tactics } from '../../cpu/tactics';
import { Battle } from '../../domain/battle';
import type { Game } from '../../domain/game';
import { success } from '../../domain/result';
import type { Answerer } from '../../domain/waters';
import { attend, type FrontEnd } from '../front-end';
import type { Player } from '../player';
import { type Aim, type Attacker, CALLED_OFF, type Defender } from './seat';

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
export function withToolUse(
  gunnery: Attacker,
  tactics?: Tactics,
): { readonly attacker: Attacker; watch(game: Game): void } {
  let watched: Game | undefined;
  return {
    watch: (game) => (watched = game),
    attacker: {
      aim: (view, count, signal): Aim => {
        const tool = watched instanceof Battle && chooseTool(watched, tactics);
        return tool ? Promise.resolve(success(tool)) : gunnery.aim(view, count, signal);
      },
    },
  };
}

/** Aims by keys or typed lines. A person who leaves instead forfeits nothing. */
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

/** Lets the front end pause before each of an attacker's moves. */
export function withPause(attacker: Attacker, frontEnd: Pick<FrontEnd<Game>, 'pause'>): Attacker {
  return {
    aim: async (view, count, signal): Aim => {
      await frontEnd.pause(signal);
      return signal.aborted ? CALLED_OFF : attacker.aim(view, count, signal);
    },
  };
}

/** Lets the front end attend to its player while an attacker elsewhere makes up its mind. */
export function attended(attacker: Attacker, frontEnd: Pick<FrontEnd<Game>, 'attend'>): Attacker {
  return {
    aim: (view, count, signal): Aim => attend(frontEnd, attacker.aim(view, count, signal)),
  };
}
