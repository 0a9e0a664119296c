import { Game, type Refusal } from './game';
import type { Rules } from './rules';
import { type BySide, bySide, opponentOf, type Side, type Volley } from './shot';
import { includesSquare, sameSquare, type Square } from './square';
import { isClosed, type Rumour, Tracker, unhitSquares } from './target-view';
import { type Arsenal, isStrike, reachOf, TOOLS, type ToolUse } from './tools';
import { TURN_RULES, type TurnRule } from './turn-rule';

/** The mines, lost turns and smoke that hold back one side's fire. */
export interface Hindrances {
  /** Mines in the waters that this side fires at. No `TargetView` shows them. */
  readonly mines: readonly Square[];
  readonly lostTurns: number;
  /** For how many more turns a hit earns this side no further shot. */
  readonly smokeTurns: number;
}

const UNHINDERED: Hindrances = { mines: [], lostTurns: 0, smokeTurns: 0 };

/** Two sides that fire at each other's fleets. */
export class Battle extends Game {
  private readonly turnRule: TurnRule;
  private readonly trackers: BySide<Tracker>;
  private readonly arsenals: Record<Side, Arsenal>;
  private readonly hindrances: Record<Side, Hindrances> = bySide(() => UNHINDERED);
  private side: Side = 'first';
  private rounds: number = 1;

  constructor(
    readonly rules: Rules,
    tools: BySide<Arsenal> = { first: {}, second: {} },
    /** What each side is told of the fleet that it fires at. */
    rumours: Partial<BySide<Rumour>> = {},
  ) {
    super();
    this.turnRule = TURN_RULES[rules.turns];
    this.arsenals = { ...tools };
    const { size, ships, touching, land } = rules;
    this.trackers = bySide(
      (side) => new Tracker({ size, ships, touching, land, rumour: rumours[side] }),
    );
  }

  override get turn(): Side {
    return this.side;
  }

  get round(): number {
    return this.rounds;
  }

  override get volleySize(): number {
    const shipsAfloat = this.viewOf(opponentOf(this.side)).afloat.length;
    return Math.min(this.turnRule.volleySize(shipsAfloat), this.view.openSquares);
  }

  override toolsOf(side: Side): Arsenal {
    return this.arsenals[side];
  }

  hindrancesOf(side: Side): Hindrances {
    return this.hindrances[side];
  }

  override checkTool(use: ToolUse): Refusal | undefined {
    const { name: tool, target } = use;
    const refusal = super.checkTool(use);
    if (refusal) return refusal;
    if ((TOOLS[tool].aimedAt === 'nothing') === !!target) return { kind: 'wrong target', tool };
    if (target && !this.rules.size.contains(target)) {
      return { kind: 'off the board', square: target };
    }
    return this.couldHaveEffect(use) ? undefined : { kind: 'no use', tool };
  }

  protected trackerOf(side: Side): Tracker {
    return this.trackers[side];
  }

  protected override takeEffect(volley: Volley): Volley {
    const { side, tool, shots } = volley;
    if (tool) this.spend(tool);
    const { mines, lostTurns } = this.hindrances[side];
    const struck = mines.filter((laid) => shots.some(({ square }) => sameSquare(square, laid)));
    if (struck.length === 0) return volley;
    this.hinder(side, {
      mines: mines.filter((laid) => !struck.includes(laid)),
      lostTurns: lostTurns + struck.length * (TOOLS.mine.turns ?? 0),
    });
    return { ...volley, mine: struck[0] };
  }

  protected override passTurn({ side, tool, shots, mine }: Volley): void {
    if (tool && !isStrike(tool)) return;
    const { smokeTurns } = this.hindrances[side];
    // A strike counts as one shot, which hits if any part of it does.
    const hit = tool && shots.find((shot) => shot.hit);
    const firesAgain = shots.length > 0 && this.turnRule.firesAgain(hit ? [hit] : shots);
    if (firesAgain && !mine && smokeTurns === 0) return;
    if (smokeTurns > 0) this.hinder(side, { smokeTurns: smokeTurns - 1 });
    for (this.changeSides(); this.hindrances[this.side].lostTurns > 0; this.changeSides()) {
      this.hinder(this.side, { lostTurns: this.hindrances[this.side].lostTurns - 1 });
    }
  }

  private changeSides(): void {
    this.side = opponentOf(this.side);
    if (this.side === 'first') this.rounds++;
  }

  /** Whether using the tool could change anything, as far as the side on turn knows. */
  private couldHaveEffect(use: ToolUse): boolean {
    const { view } = this;
    const enemy = opponentOf(this.side);
    const reach = reachOf(use, view.size);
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
          !isClosed(this.viewOf(enemy).knowledge.at(reach[0])) &&
          !includesSquare(this.hindrances[enemy].mines, reach[0])
        );
      case 'blinds':
        return this.rules.turns === 'streak' && this.hindrances[enemy].smokeTurns === 0;
    }
  }

  private spend({ name, target }: ToolUse): void {
    const { side } = this;
    const { effect, turns = 0 } = TOOLS[name];
    const enemy = opponentOf(side);
    this.arsenals[side] = { ...this.arsenals[side], [name]: (this.arsenals[side][name] ?? 0) - 1 };
    if (effect === 'traps' && target) {
      this.hinder(enemy, { mines: [...this.hindrances[enemy].mines, target] });
    }
    if (effect === 'blinds') this.hinder(enemy, { smokeTurns: turns });
  }

  private hinder(side: Side, change: Partial<Hindrances>): void {
    this.hindrances[side] = { ...this.hindrances[side], ...change };
  }
}
