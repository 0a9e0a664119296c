import type { EncounterChange, Side, Sighting } from '../shot';
import type { Square } from '../square';
import type {
  EffectActions,
  AdjustableAmounts,
  EffectRow,
  EffectTriggers,
  Numbers,
  BattleSituation,
} from './hooks';
import { EFFECTS, createEffect, type EncounterSetup } from './setup';

/** Shows the player these squares of the enemy's board or, given none, one square of a ship. */
type RevealSquares = (squares?: readonly Square[]) => readonly Sighting[];

/** The hull, energy, shields and spare shots in a battle, and the effects that change them. */
export class BattleResources {
  hull: number;
  energy: number;
  shields: number = 0;
  readonly spareShots: Record<Side, number> = { first: 0, second: 0 };
  /** What has changed during the current move. */
  moveReport: { changes: EncounterChange[]; revealed: Sighting[] } = { changes: [], revealed: [] };
  private readonly effects: readonly { row: EffectRow; numbers: Numbers; actor: EffectActions }[];

  constructor(
    private readonly setup: EncounterSetup,
    private readonly battle: BattleSituation,
    private readonly reveal: RevealSquares,
  ) {
    this.hull = setup.hull;
    this.energy = setup.energy.start;
    this.effects = setup.effects.map(({ name, numbers }) => ({
      row: EFFECTS[name],
      numbers: createEffect(name, numbers).numbers,
      actor: this.createEffectActions(EFFECTS[name].title),
    }));
  }

  get maxEnergy(): number {
    return this.setup.energy.most + this.addedByEffects('mostEnergy', undefined);
  }

  /** Whether an effect or a shield has ended the turn, even if the latest move was a hit. */
  get isTurnCutShort(): boolean {
    return this.moveReport.changes.some(({ what }) => what === 'stopped' || what === 'blocked');
  }

  startMoveReport(): BattleResources['moveReport'] {
    return (this.moveReport = { changes: [], revealed: [] });
  }

  /** Calls each effect's hook for this event, in the order in which the setup lists the effects. */
  triggerEffects<M extends keyof EffectTriggers>(moment: M, what: EffectTriggers[M]): void {
    for (const { row, numbers, actor } of this.effects) row.on?.[moment]?.(actor, numbers, what);
  }

  /** What all the effects add to an amount. */
  addedByEffects<A extends keyof AdjustableAmounts>(amount: A, what: AdjustableAmounts[A]): number {
    let sum = 0;
    for (const { row, numbers } of this.effects) {
      sum += row.adds?.[amount]?.(this.battle, numbers, what) ?? 0;
    }
    return sum;
  }

  /** Makes a change, within the limits, and reports it. Returns whether anything changed. */
  applyChange(cause: string, what: EncounterChange['what'], wanted: number): boolean {
    let amount = wanted;
    if (what === 'hull' || what === 'energy') {
      const most = what === 'hull' ? this.setup.fullHull : this.maxEnergy;
      amount = Math.max(-this[what], Math.min(wanted, Math.max(0, most - this[what])));
      this[what] += amount;
    }
    if (what === 'shield') this.shields += amount;
    if (what === 'spare shot') this.spareShots.first += amount;
    if (what === 'enemy shot') this.spareShots.second += amount;
    if (amount !== 0) this.moveReport.changes.push({ cause, what, amount });
    return amount !== 0;
  }

  private createEffectActions(title: string): EffectActions {
    const actor: EffectActions = {
      battle: this.battle,
      times: 0,
      add: (what, amount) => {
        if (this.applyChange(title, what, amount)) actor.times++;
      },
      show: (squares) => {
        const sightings = this.reveal(squares);
        this.moveReport.revealed.push(...sightings);
        actor.add('shown', sightings.length);
      },
    };
    return actor;
  }
}
