import type { Gunner } from '../../cpu/gunner';
import { seedFrom, streamFor } from '../../cpu/seeds';
import type { Fleet } from '../../domain/placement/placement-validator';
import { pick, shuffled } from '../../domain/random';
import type { Rules } from '../../domain/rules';
import type { BySide } from '../../domain/shot';
import { type Arsenal, TOOL_NAMES, type ToolName } from '../../domain/tools';
import { fleetOf, gunnerOf } from './enemy';
import { OPPONENT_IDS, type OpponentId, OPPONENTS } from './opponents';
import { rulesOn, SEA_IDS, type SeaId, SEAS } from './seas';

export const BATTLES = 5;

export interface Tier {
  readonly name: string;
  readonly lives: number;
  /** Added to every opponent's skill. */
  readonly skill: number;
  /** The enemy's charges on a calm route, by stage. The last stage has only the Admiral's. */
  readonly charges: readonly number[];
}

/** Tier 1 is the first. */
export const TIERS: readonly Tier[] = [
  { name: 'Fair Winds', lives: 3, skill: 0, charges: [0, 0, 0, 0, 2] },
  { name: 'Heavy Seas', lives: 3, skill: 0.3, charges: [0, 1, 1, 2, 5] },
  { name: 'Tempest', lives: 2, skill: 0.6, charges: [1, 2, 2, 2, 6] },
];

export const DANGERS = ['calm', 'risky', 'deadly'] as const;
export type Danger = (typeof DANGERS)[number];

/** What a win brings, besides the choice of a tool. */
export interface Reward {
  readonly lives: number;
  readonly tools: Arsenal;
}

export interface Route {
  readonly opponent: OpponentId;
  readonly sea: SeaId;
  readonly danger: Danger;
  readonly enemyTools: Arsenal;
  readonly reward: Reward;
}

export interface ToolOffer {
  readonly name: ToolName;
  readonly charges: number;
}

/** Each says in full what was chosen, so that `after` does not depend on what is on offer. */
export type RunEvent =
  | { readonly kind: 'route'; readonly route: Route }
  | { readonly kind: 'battle'; readonly won: boolean; readonly left: Arsenal }
  | { readonly kind: 'tool'; readonly tool: ToolOffer };

/** The kind of event that a run waits for, or how it ended. */
export type Phase = RunEvent['kind'] | 'won' | 'lost';

/** A battle of the run that has begun. */
export interface Leg {
  readonly route: Route;
  readonly losses: number;
  readonly won: boolean;
}

/** One try at a battle. The player is the first side. */
export interface Encounter {
  readonly rules: Rules;
  /** For the enemy's aim. */
  readonly seed: string;
  readonly tools: BySide<Arsenal>;
  readonly enemyFleet: Fleet;
  readonly gunner: Gunner;
}

/** What a route adds to the enemy's skill and charges, and the lives and charges that it pays. */
const STAKES = {
  calm: { skill: 0, charges: 0, lives: 0, spoils: 0 },
  risky: { skill: 0.5, charges: 1, lives: 0, spoils: 1 },
  deadly: { skill: 1, charges: 2, lives: 1, spoils: 1 },
};

const TOOLS_OFFERED = 3;
const CHARGES_IN_A_PICK = 2;
const FIRST_TOOLS: Arsenal = { sonar: 1 };

/** A campaign so far. It never changes, and all that it deals follows from its seed, tier and events. */
export class Run {
  readonly events: readonly RunEvent[] = [];
  readonly phase: Phase = 'route';
  /** The battle at hand, from 1. It moves on when the tool for a win is picked. */
  readonly stage: number = 1;
  readonly lives: number;
  readonly tools: Arsenal = FIRST_TOOLS;
  readonly legs: readonly Leg[] = [];

  /** `tier` is from 1 to `TIERS.length`. */
  constructor(
    readonly seed: string,
    readonly tier: number,
  ) {
    this.lives = TIERS[tier - 1].lives;
  }

  get isOver(): boolean {
    return this.phase === 'won' || this.phase === 'lost';
  }

  get wins(): number {
    return this.legs.filter(({ won }) => won).length;
  }

  /** The latest, once a route has been taken. */
  get leg(): Leg {
    return this.legs[this.legs.length - 1];
  }

  /** The safest first. The last battle has only one, which is taken without asking. */
  get routes(): Route[] {
    const random = streamFor(this.seed, 'routes', this.stage);
    const seas = shuffled(
      random,
      SEA_IDS.filter((id) => SEAS[id].stage === this.stage),
    );
    const usual = TIERS[this.tier - 1].charges[this.stage - 1];
    if (this.stage === BATTLES) {
      const [enemyTools, reward] = [arsenalOf('admiral', usual), { lives: 0, tools: {} }];
      return [{ opponent: 'admiral', sea: seas[0], danger: 'deadly', enemyTools, reward }];
    }
    const met = [
      'admiral',
      ...this.legs.slice(0, this.stage - 1).map(({ route }) => route.opponent),
    ];
    const opponents = shuffled(random, OPPONENT_IDS).filter((id) => !met.includes(id));
    const prize = pick(random, TOOL_NAMES);
    return DANGERS.map((danger, at) => {
      const { charges, lives, spoils } = STAKES[danger];
      return {
        opponent: opponents[at],
        sea: seas[at],
        danger,
        enemyTools: arsenalOf(opponents[at], usual + charges),
        reward: { lives, tools: joined({ [prize]: spoils }) },
      };
    });
  }

  get offers(): ToolOffer[] {
    return shuffled(streamFor(this.seed, 'tools', this.stage), TOOL_NAMES)
      .slice(0, TOOLS_OFFERED)
      .map((name) => ({ name, charges: CHARGES_IN_A_PICK }));
  }

  rulesOf({ sea }: Route): Rules {
    return rulesOn(sea, streamFor(this.seed, 'sea', sea));
  }

  /** The try at hand, while the run waits for a battle. */
  encounter(): Encounter {
    const { route, losses } = this.leg;
    const rules = this.rulesOf(route);
    const seed = seedFrom(
      streamFor(this.seed, 'battle', this.tier, this.stage, route.opponent, losses),
    );
    const skill = TIERS[this.tier - 1].skill + STAKES[route.danger].skill;
    return {
      rules,
      seed,
      tools: { first: this.tools, second: route.enemyTools },
      enemyFleet: fleetOf(route.opponent, rules, streamFor(seed, 'cpu fleet')),
      gunner: gunnerOf(route.opponent, rules, skill),
    };
  }

  /** The event's kind must be the run's `phase`. */
  after(event: RunEvent): Run {
    if (event.kind !== this.phase) {
      throw new Error(`A run in the phase ${this.phase} was given a ${event.kind}.`);
    }
    const events = [...this.events, event];
    return Object.assign(new Run(this.seed, this.tier), this, { events }, this.changesBy(event));
  }

  private changesBy(event: RunEvent): Partial<Run> {
    if (event.kind === 'route') {
      return {
        phase: 'battle',
        legs: [...this.legs, { route: event.route, losses: 0, won: false }],
      };
    }
    if (event.kind === 'tool') {
      const tools = joined(this.tools, { [event.tool.name]: event.tool.charges });
      return { phase: 'route', stage: this.stage + 1, tools };
    }
    const { won, left } = event;
    const { route, losses } = this.leg;
    if (!won) {
      // The player's charges are likely spent, so a new try against an armed enemy would be hopeless.
      const leg = { route: { ...route, enemyTools: {} }, won, losses: losses + 1 };
      const [lives, legs] = [this.lives - 1, this.legs.with(-1, leg)];
      return { phase: lives > 0 ? 'battle' : 'lost', legs, lives, tools: joined(left) };
    }
    return {
      phase: this.stage === BATTLES ? 'won' : 'tool',
      legs: this.legs.with(-1, { route, won, losses }),
      lives: this.lives + route.reward.lives,
      tools: joined(left, route.reward.tools),
    };
  }
}

function arsenalOf(opponent: OpponentId, charges: number): Arsenal {
  const { tools } = OPPONENTS[opponent];
  return joined(...Array.from({ length: charges }, (_, at) => ({ [tools[at % tools.length]]: 1 })));
}

/** Without the tools that have no charge. */
function joined(...arsenals: Arsenal[]): Arsenal {
  const totals = TOOL_NAMES.map(
    (name) => [name, arsenals.reduce((sum, held) => sum + (held[name] ?? 0), 0)] as const,
  );
  return Object.fromEntries(totals.filter(([, charges]) => charges > 0));
}
