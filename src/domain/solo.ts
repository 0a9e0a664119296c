import { Game } from './game';
import type { Rules } from './rules';
import { Tracker } from './target-view';

/** One side fires single shots at a legal fleet, which does not fire back. */
export class Solo extends Game {
  private readonly tracker: Tracker;

  constructor(readonly rules: Rules) {
    super();
    this.tracker = new Tracker(rules);
  }

  protected trackerOf(): Tracker {
    return this.tracker;
  }
}
