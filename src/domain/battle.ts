import { Game } from './game';
import type { Fleet } from './placement/placement-validator';
import type { Rules } from './rules';
import { opponentOf, type Side, type Volley } from './shot';
import type { TargetView } from './target-view';
import { TURN_RULES, type TurnRule } from './turn-rule';
import { Waters } from './waters';

/** The player against the CPU. The player fires first. */
export class Battle extends Game {
  readonly rules: Rules;
  private readonly turnRule: TurnRule;
  private readonly targets: Readonly<Record<Side, Waters>>;
  private side: Side = 'player';
  private rounds: number = 1;

  constructor(
    readonly playerFleet: Fleet,
    private readonly cpuFleet: Fleet,
  ) {
    super();
    this.rules = playerFleet.rules;
    this.turnRule = TURN_RULES[this.rules.turns];
    this.targets = { player: Waters.hiding(cpuFleet), cpu: Waters.hiding(playerFleet) };
  }

  get turn(): Side {
    return this.side;
  }

  get round(): number {
    return this.rounds;
  }

  get winner(): Side | undefined {
    return this.target.ocean.fleetSunk() ? this.side : undefined;
  }

  get volleySize(): number {
    const shipsAfloat = this.viewOf(opponentOf(this.side)).afloat.length;
    const squaresLeft = this.rules.size.area - this.view.shots.length;
    return Math.min(this.turnRule.volleySize(shipsAfloat), squaresLeft);
  }

  /** The enemy's fleet, once the game is over. */
  get revealedFleet(): Fleet | undefined {
    return this.winner && this.cpuFleet;
  }

  /** What a side knows of its opponent's waters. */
  viewOf(side: Side): TargetView {
    return this.targets[side].view;
  }

  protected get target(): Waters {
    return this.targets[this.side];
  }

  protected conclude(volley: Volley): void {
    if (this.winner || this.turnRule.firesAgain(volley.shots)) return;
    this.side = opponentOf(this.side);
    if (this.side === 'player') this.rounds++;
  }
}
