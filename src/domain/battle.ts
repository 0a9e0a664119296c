import { Game, type Refusal } from './game';
import { Hindrances } from './hindrances';
import type { Rules } from './rules';
import type { ShipClass } from './ship';
import { type BySide, bySide, opponentOf, type Side, type Volley } from './shot';
import { includesSquare } from './square';
import { isClosedToShots, type Rumour, Tracker, unhitSquares } from './target-view';
import { type ToolCharges, isStrike, type ToolName, TOOLS, type ToolUse } from './tools';
import { TURN_RULES, type TurnRule } from './turn-rule';

/** Two sides that fire at each other's fleets. */
export class Battle extends Game {
  private readonly turnRule: TurnRule;
  private readonly arsenals: Record<Side, ToolCharges>;
  private readonly hindrances: BySide<Hindrances> = bySide(() => new Hindrances());
  private currentSide: Side = 'first';
  private roundNumber: number = 1;
  /** Whether a mine made a side lose its turn after the last move. */
  wasTurnLost: boolean = false;

  constructor(
    readonly rules: Rules,
    tools: BySide<ToolCharges> = { first: {}, second: {} },
    /** What each side is told of the fleet that it fires at. */
    rumours: Partial<BySide<Rumour>> = {},
    /** The first side's ships, where they differ from those of the rules. */
    firstShips: readonly ShipClass[] = rules.ships,
  ) {
    super({
      first: new Tracker({ ...rules, rumour: rumours.first }),
      second: new Tracker({ ...rules, ships: firstShips, rumour: rumours.second }),
    });
    this.turnRule = TURN_RULES[rules.turns];
    this.arsenals = { ...tools };
  }

  override get turn(): Side {
    return this.currentSide;
  }

  get round(): number {
    return this.roundNumber;
  }

  override get volleySize(): number {
    const shipsAfloat = this.viewOf(opponentOf(this.currentSide)).afloat.length;
    return Math.min(this.turnRule.volleySize(shipsAfloat), this.view.openSquares);
  }

  override toolChargesOf(side: Side): ToolCharges {
    return this.arsenals[side];
  }

  hindrancesOf(side: Side): Readonly<Pick<Hindrances, 'mines' | 'lostTurns' | 'smokeTurns'>> {
    return this.hindrances[side];
  }

  override checkTool(use: ToolUse): Refusal | undefined {
    const { name: tool, target } = use;
    const refusal = super.checkTool(use);
    if (refusal) return refusal;
    const needsTarget = TOOLS[tool].aimedAt !== 'nothing';
    if (needsTarget !== Boolean(target)) return { kind: 'wrong target', tool };
    if (target && !this.rules.size.contains(target)) {
      return { kind: 'off the board', square: target };
    }
    return this.couldHaveEffect(use) ? undefined : { kind: 'no use', tool };
  }

  protected override applySideEffects(volley: Volley): Volley {
    const { side, tool } = volley;
    if (tool) {
      this.payForTool(tool.name);
      this.hindrances[opponentOf(side)].addMineOrSmoke(this.toolNamed(tool.name), tool.target);
    }
    return this.hindrances[side].setOffMines(volley);
  }

  protected override passTurn(volley: Volley): void {
    this.wasTurnLost = false;
    if (this.keepsTurn(volley)) return;
    this.hindrances[volley.side].endTurn();
    this.changeSides();
    while (this.hindrances[this.currentSide].lostTurns > 0) {
      this.hindrances[this.currentSide].lostTurns--;
      this.wasTurnLost = true;
      this.changeSides();
    }
    this.beginTurn();
  }

  /** Whether the side that made this move goes again. */
  protected keepsTurn(volley: Volley): boolean {
    const { side, tool, shots } = volley;
    if (tool && !isStrike(tool)) return true;
    // A torpedo or air strike counts as one shot, which hits if any part of it hits.
    const strikeHit = tool && shots.find((shot) => shot.hit);
    const firesAgain =
      shots.length > 0 && this.turnRule.firesAgain(strikeHit ? [strikeHit] : shots);
    return firesAgain && this.hindrances[side].allowsShotAfter(volley);
  }

  /** A subclass overrides this if something happens at the start of each turn. */
  protected beginTurn(): void {}

  protected payForTool(name: ToolName): void {
    const { currentSide } = this;
    this.arsenals[currentSide] = {
      ...this.arsenals[currentSide],
      [name]: (this.arsenals[currentSide][name] ?? 0) - 1,
    };
  }

  /** Whether using the tool could change anything, as far as the current side knows. */
  protected couldHaveEffect(use: ToolUse): boolean {
    const { view } = this;
    const enemy = opponentOf(this.currentSide);
    const reach = this.reachOf(use);
    switch (TOOLS[use.name].effect) {
      case 'shows':
        return reach.some((square) => view.knowledge.at(square) === 'unknown');
      case 'shows a ship':
        return unhitSquares(view) > view.sighted.length;
      case 'fires':
      case 'fires until a hit':
        return reach.some((square) => ['unknown', 'sighted'].includes(view.knowledge.at(square)));
      case 'traps':
        return (
          !isClosedToShots(this.viewOf(enemy).knowledge.at(reach[0])) &&
          !includesSquare(this.hindrances[enemy].mines, reach[0])
        );
      case 'blinds':
        return this.rules.turns === 'streak' && this.hindrances[enemy].smokeTurns === 0;
      case 'guards':
        return false;
    }
  }

  private changeSides(): void {
    this.currentSide = opponentOf(this.currentSide);
    if (this.currentSide === 'first') this.roundNumber++;
  }
}
