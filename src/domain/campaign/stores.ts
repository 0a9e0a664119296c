import type { Change, Side, Sighting } from '../shot';
import type { Square } from '../square';
import type { Amounts, Deeds, EffectRow, Moments, Numbers, Situation } from './hooks';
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
  private readonly effects: readonly { row: EffectRow; numbers: Numbers; deeds: Deeds }[];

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
      deeds: this.deedsOf(EFFECTS[name].title),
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
    for (const { row, numbers, deeds } of this.effects) row.on?.[moment]?.(deeds, numbers, what);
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

  private deedsOf(title: string): Deeds {
    const deed =
      (what: Change['what']) =>
      (amount: number): void => {
        if (this.change(title, what, amount)) deeds.times++;
      };
    const show = (squares?: readonly Square[]): void => {
      const sightings = this.reveal(squares);
      this.report.revealed.push(...sightings);
      deed('shown')(sightings.length);
    };
    const deeds = {
      battle: this.battle,
      times: 0,
      hull: deed('hull'),
      energy: deed('energy'),
      shields: deed('shield'),
      spareShots: deed('spare shot'),
      enemyShots: deed('enemy shot'),
      endTurn: (): void => deed('stopped')(1),
      show,
      showShip: show,
    };
    return deeds;
  }
}
