import { Game } from './game';
import type { Rules } from './rules';
import { Tracker } from './target-view';

/** One side fires single shots at a legal fleet, which does not fire back. */
export class Solo extends Game {
  constructor(readonly rules: Rules) {
    const tracker = new Tracker(rules);
    super({ first: tracker, second: tracker });
  }
}
