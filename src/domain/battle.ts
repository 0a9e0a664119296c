import { Game } from './game';
import type { Rules } from './rules';
import { bySide, opponentOf, type BySide, type Side, type Volley } from './shot';
import { Tracker } from './target-view';
import { TURN_RULES, type TurnRule } from './turn-rule';

/** Two sides that fire at each other's fleets. */
export class Battle extends Game {
  private readonly turnRule: TurnRule;
  private readonly trackers: BySide<Tracker>;
  private side: Side = 'first';
  private rounds: number = 1;

  constructor(readonly rules: Rules) {
    super();
    this.turnRule = TURN_RULES[rules.turns];
    this.trackers = bySide(() => new Tracker(rules));
  }

  override get turn(): Side {
    return this.side;
  }

  get round(): number {
    return this.rounds;
  }

  override get volleySize(): number {
    const shipsAfloat = this.viewOf(opponentOf(this.side)).afloat.length;
    const squaresLeft = this.rules.size.area - this.view.shots.length;
    return Math.min(this.turnRule.volleySize(shipsAfloat), squaresLeft);
  }

  protected trackerOf(side: Side): Tracker {
    return this.trackers[side];
  }

  protected override passTurn(volley: Volley): void {
    if (this.turnRule.firesAgain(volley.shots)) return;
    this.side = opponentOf(this.side);
    if (this.side === 'first') this.rounds++;
  }
}
