import type { Change, Side, Sighting } from '../shot';
import type { Square } from '../square';
import type { Actor, Amounts, EffectRow, Moments, Numbers, Situation } from './hooks';
import { EFFECTS, effectOf, type Setup } from './setup';

/** Shows the player these squares of the enemy's board or, given none, one square of a ship. */
type Reveal = (squares?: readonly Square[]) => readonly Sighting[];

/** The hull, energy, shields and spare shots in a battle, and the effects that change them. */
export class Stores {
  hull: number;
  energy: number;
  shields: number = 0;
  readonly spareShots: Record<Side, number> = { first: 0, second: 0 };
  /** What has changed during the current move. */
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

  /** Whether an effect or a shield has ended the turn, even if the latest move was a hit. */
  get isStopped(): boolean {
    return this.report.changes.some(({ what }) => what === 'stopped' || what === 'blocked');
  }

  newReport(): Stores['report'] {
    return (this.report = { changes: [], revealed: [] });
  }

  /** Calls each effect's hook for this event, in the order in which the setup lists the effects. */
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

  /** Makes a change, within the limits, and reports it. Returns whether anything changed. */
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
