import type { Change, Side, Sighting } from '../shot';
import type { Square } from '../square';
import type { Actor, Amounts, EffectRow, Moments, Numbers, Situation } from './hooks';
import { EFFECTS, effectOf, type Setup } from './setup';

/** Shows the player these squares of the enemy's waters or, given none, a square of a ship. */
type Reveal = (squares?: readonly Square[]) => readonly Sighting[];

/** What the player has in a battle, and the refits and rules that change it. */
export class Stores {
  hull: number;
  energy: number;
  shields: number = 0;
  readonly spareShots: Record<Side, number> = { first: 0, second: 0 };
  /** What has changed since `newReport`. */
  report: { changes: Change[]; revealed: Sighting[] } = { changes: [], revealed: [] };
  private readonly effects: readonly { row: EffectRow; numbers: Numbers; actor: Actor }[];

  constructor(
    private readonly setup: Setup,
    private readonly battle: Situation,
    private readonly reveal: Reveal,
  ) {
    this.hull = setup.hull;
    this.energy = setup.energy.start;
    this.effects = setup.effects.map(({ name, numbers }) => ({
      row: EFFECTS[name],
      numbers: effectOf(name, numbers).numbers,
      actor: this.actorCalled(EFFECTS[name].title),
    }));
  }

  get mostEnergy(): number {
    return this.setup.energy.most + this.added('mostEnergy', undefined);
  }

  /** Whether the latest move has ended its side's turn, whatever it hit. */
  get isStopped(): boolean {
    return this.report.changes.some(({ what }) => what === 'stopped' || what === 'blocked');
  }

  newReport(): Stores['report'] {
    return (this.report = { changes: [], revealed: [] });
  }

  /** Lets each effect act on a moment, in the order of the setup. */
  tell<M extends keyof Moments>(moment: M, what: Moments[M]): void {
    for (const { row, numbers, actor } of this.effects) row.on?.[moment]?.(actor, numbers, what);
  }

  /** What all the effects add to an amount. */
  added<A extends keyof Amounts>(amount: A, what: Amounts[A]): number {
    let sum = 0;
    for (const { row, numbers } of this.effects) {
      sum += row.adds?.[amount]?.(this.battle, numbers, what) ?? 0;
    }
    return sum;
  }

  /** Makes a change, as far as the limits allow, and reports it. Returns whether it came to anything. */
  change(cause: string, what: Change['what'], wanted: number): boolean {
    let amount = wanted;
    if (what === 'hull' || what === 'energy') {
      const most = what === 'hull' ? this.setup.fullHull : this.mostEnergy;
      amount = Math.max(-this[what], Math.min(wanted, Math.max(0, most - this[what])));
      this[what] += amount;
    }
    if (what === 'shield') this.shields += amount;
    if (what === 'spare shot') this.spareShots.first += amount;
    if (what === 'enemy shot') this.spareShots.second += amount;
    if (amount !== 0) this.report.changes.push({ cause, what, amount });
    return amount !== 0;
  }

  private actorCalled(title: string): Actor {
    const actor: Actor = {
      battle: this.battle,
      times: 0,
      add: (what, amount) => {
        if (this.change(title, what, amount)) actor.times++;
      },
      show: (squares) => {
        const sightings = this.reveal(squares);
        this.report.revealed.push(...sightings);
        actor.add('shown', sightings.length);
      },
    };
    return actor;
  }
}
