import { Battle } from '../battle';
import type { Contradiction } from '../contradiction';
import type { Outcome, Refusal } from '../game';
import type { Fleet } from '../placement/placement-validator';
import { failure, type Result } from '../result';
import type { Ship } from '../ship';
import {
  type BySide,
  type EncounterChange,
  opponentOf,
  type Side,
  type Sighting,
  type Volley,
} from '../shot';
import { includesSquare, sameSquare, type Square } from '../square';
import { type Rumour, type TargetView, unhitSquares } from '../target-view';
import {
  type ToolCharges,
  isStrike,
  isToolUse,
  type Move,
  type Tool,
  type ToolName,
  type ToolUse,
} from '../tools';
import { Waters } from '../waters';
import { bestEscape, certainHitIn, withShipMoved, movesOf } from './manoeuvres';
import type { EncounterSetup } from './setup';
import { BattleResources } from './stores';
import { type ShipSystem, toolForSystem } from './systems';

/** Picks the enemy's next shot. It uses only the enemy's view, so it can be called early. */
export type EnemyAim = (view: TargetView, isJammed: boolean) => Square;

/** The enemy's next shot, the ship that it will hit, and the hull that this will cost. */
interface ShownShot {
  readonly square: Square;
  readonly ship?: Ship;
  readonly hullCost: number;
}

/** A system's present state. Its cost includes the changes made by refits and rules. */
export interface SystemState extends ShipSystem {
  readonly ship: Ship;
  readonly isAfloat: boolean;
  /** Why the system cannot be used now, wherever it is aimed. */
  readonly refusal?: Refusal;
}

/** A battle of a campaign. The player is the first side, and has hull, energy and systems. */
export class Encounter extends Battle {
  /** Optional, since a record can be checked and replayed without choosing the enemy's shots. */
  enemyAim: EnemyAim | undefined;
  /** What the refits and rules changed before the first move. */
  readonly opening: readonly EncounterChange[];
  systemsUsedThisTurn: number = 0;
  jammedShots: number = 0;
  // These two could reveal the enemy's fleet, so they are private at run time too.
  readonly #fleets: Record<Side, Fleet>;
  readonly #stores: BattleResources;
  private cachedEnemyTarget: Square | undefined;

  constructor(
    fleets: BySide<Fleet>,
    readonly setup: EncounterSetup,
    rumour?: Rumour,
  ) {
    super(fleets.second.rules, undefined, { first: rumour }, fleets.first.rules.ships);
    this.#fleets = { ...fleets };
    this.#stores = new BattleResources(setup, this, (squares) => this.#revealEnemySquares(squares));
    this.opening = this.#stores.moveReport.changes;
    this.#stores.triggerEffects('start', undefined);
    this.#stores.triggerEffects('turn', undefined);
  }

  override get outcome(): Outcome | undefined {
    return this.#stores.hull > 0 ? super.outcome : { winner: 'second', by: 'sinking' };
  }

  /** Giving up costs 1 for each hit that it avoids. */
  get hull(): number {
    const forfeited =
      this.outcome && this.outcome.by !== 'sinking' && this.outcome.winner === 'second';
    return Math.max(0, this.#stores.hull - (forfeited ? unhitSquares(this.viewOf('second')) : 0));
  }

  get energy(): number {
    return this.#stores.energy;
  }

  get maxEnergy(): number {
    return this.#stores.maxEnergy;
  }

  get shields(): number {
    return this.#stores.shields;
  }

  get spareShots(): BySide<number> {
    return this.#stores.spareShots;
  }

  /** The player's ships, where they lie now. */
  get fleet(): Fleet {
    return this.#fleets.first;
  }

  get systems(): SystemState[] {
    return this.setup.ships.map((_, index) => this.systemOnShip(index));
  }

  /** The square that the enemy fires at next, whether or not it is shown. */
  get enemyTarget(): Square {
    if (!this.enemyAim) throw new Error('The enemy has no gunner.');
    return (this.cachedEnemyTarget ??= this.enemyAim(this.viewOf('second'), this.jammedShots > 0));
  }

  /** Missing when a rule hides it. */
  get shownShot(): ShownShot | undefined {
    if (!this.enemyAim || this.outcome || this.#stores.addedByEffects('hidesShot', undefined) > 0) {
      return undefined;
    }
    const square = this.enemyTarget;
    const ship = this.ownShipAt(square);
    return { square, ship, hullCost: ship && this.shields === 0 ? this.damageAt(square, ship) : 0 };
  }

  get engineMoves(): ToolUse[] {
    return this.fleet.ships.flatMap((ship) => this.movesOf(ship));
  }

  /** The best engine move to dodge the shown shot, if it would hit a ship that can escape. */
  get evasion(): ToolUse | undefined {
    const shot = this.shownShot;
    return shot?.ship && bestEscape(this.movesOf(shot.ship), shot.square, this.viewOf('second'));
  }

  get certainHit(): Square | undefined {
    return certainHitIn(this.viewOf('first'));
  }

  override fleetNow(side: Side): Fleet | undefined {
    return side === 'first' ? this.fleet : undefined;
  }

  /** Gives one charge to each system that can be used now, and none to the others. */
  override toolChargesOf(side: Side): ToolCharges {
    const names = side === 'first' ? this.setup.ships.map(({ system }) => system.name) : [];
    return Object.fromEntries(names.map((name) => [name, this.systemNamed(name)?.refusal ? 0 : 1]));
  }

  /** Makes a move for the current side, working out its hits and misses from the fleets. */
  makeMove(move: Move): Result<Volley, Refusal | Contradiction> {
    const refusal = isToolUse(move) ? this.checkTool(move) : this.checkAim(move);
    if (refusal) return failure(refusal);
    const waters = this.#watersFiredAtBy(this.turn);
    if (!isToolUse(move)) return this.play(move.map((square) => waters.answer(square)));
    return this.useTool(move, waters.resolveTool(move, this.view, this.reachOf(move)));
  }

  protected override toolNamed(name: ToolName): Tool {
    const system = this.systemNamed(name);
    return system ? toolForSystem(system) : super.toolNamed(name);
  }

  protected override checkCanPayFor(tool: ToolName): Refusal | undefined {
    const system = this.turn === 'first' && this.systemNamed(tool);
    return system ? system.refusal : { kind: 'no charge', tool };
  }

  protected override couldHaveEffect(use: ToolUse): boolean {
    const { name, target, to } = use;
    if (name === 'engines') {
      const ship = target && this.ownShipAt(target);
      const isWanted = ({ to: legal = [] }: ToolUse): boolean =>
        legal.length === to?.length && legal.every((square) => includesSquare(to, square));
      return !!ship && this.movesOf(ship).some(isWanted);
    }
    if (name === 'jammer') return this.jammedShots === 0;
    return name === 'shield' || super.couldHaveEffect(use);
  }

  protected override payForTool(name: ToolName): void {
    const cost = this.systemNamed(name)?.cost ?? 0;
    if (cost > this.energy) this.#stores.applyChange('Short of energy', 'hull', -1);
    this.#stores.energy = Math.max(0, this.energy - cost);
    this.systemsUsedThisTurn++;
  }

  protected override applySideEffects(move: Volley): Volley {
    const report = this.#stores.startMoveReport();
    const volley = super.applySideEffects(move);
    if (volley.side === 'first') this.afterOwnMove(volley);
    else this.afterEnemyShot(volley);
    const timed = volley.mine ? 'mine' : volley.tool?.name;
    return { ...volley, ...report, turns: timed && this.systemNamed(timed)?.power };
  }

  protected override keepsTurn(volley: Volley): boolean {
    const { side, tool, shots, mine } = volley;
    const stores = this.#stores;
    if (tool && !isStrike(tool)) return true;
    // A sinking ends the turn, so that no run of hits can win a battle unanswered.
    if (mine || stores.isTurnCutShort || shots.some(({ sunk }) => sunk)) return false;
    if (shots.some(({ hit }) => hit)) return super.keepsTurn(volley);
    if (stores.spareShots[side] === 0) return false;
    stores.applyChange('', side === 'first' ? 'spare shot' : 'enemy shot', -1);
    if (side === 'first') stores.triggerEffects('spareShotSpent', undefined);
    return true;
  }

  protected override beginTurn(): void {
    const stores = this.#stores;
    if (this.turn === 'second') return stores.triggerEffects('enemyTurn', undefined);
    this.systemsUsedThisTurn = 0;
    stores.energy = Math.min(stores.maxEnergy, stores.energy + this.setup.energy.perTurn);
    stores.triggerEffects('turn', undefined);
  }

  private afterOwnMove(volley: Volley): void {
    const { tool, shots } = volley;
    const stores = this.#stores;
    if (tool) {
      this.applyCampaignSystem(tool);
      stores.triggerEffects('use', volley);
    }
    for (const { square, hit, sunk } of shots) {
      if (hit || !tool) stores.triggerEffects(hit ? 'hit' : 'miss', square);
      if (!sunk) continue;
      stores.applyChange('Sinking', 'energy', this.setup.energy.perSinking);
      stores.triggerEffects('sinking', sunk);
    }
    if (this.outcome?.winner === 'first') stores.triggerEffects('won', undefined);
  }

  /** Applies the shield, the jammer or the engines, which only a campaign has. */
  private applyCampaignSystem({ name, target, to }: ToolUse): void {
    const power = this.systemNamed(name)?.power ?? 0;
    if (name === 'shield') this.#stores.shields += power;
    if (name === 'jammer') {
      this.jammedShots = power;
      this.cachedEnemyTarget = undefined;
    }
    const ship = name === 'engines' && target && this.ownShipAt(target);
    if (ship && to) this.#fleets.first = withShipMoved(this.fleet, ship, to);
  }

  private afterEnemyShot({ shots: [{ square, sunk }] }: Volley): void {
    const stores = this.#stores;
    const ship = this.ownShipAt(square);
    if (ship && stores.shields > 0) {
      stores.shields--;
      stores.applyChange('Shield', 'blocked', 1);
      stores.triggerEffects('blocked', undefined);
    } else if (ship) {
      stores.applyChange('Hit', 'hull', -this.damageAt(square, ship));
      stores.triggerEffects('hitTaken', ship);
    }
    if (sunk) stores.triggerEffects('shipLost', sunk);
    this.jammedShots = Math.max(0, this.jammedShots - 1);
    this.cachedEnemyTarget = undefined;
  }

  private damageAt(hit: Square, ship: Ship): number {
    const { knowledge } = this.viewOf('second');
    const others = ship.squares.filter((square) => !sameSquare(square, hit));
    const earlierHits = others.filter((square) => knowledge.at(square) !== 'unknown').length;
    return Math.max(0, 1 + this.#stores.addedByEffects('damage', { ship, earlierHits }));
  }

  /** If two ships carry the same system, the system works while either ship is afloat. */
  private systemNamed(name: ToolName): SystemState | undefined {
    const carried = this.setup.ships.flatMap(({ system }, index) =>
      system.name === name ? this.systemOnShip(index) : [],
    );
    return carried.find(({ isAfloat }) => isAfloat) ?? carried.at(0);
  }

  private systemOnShip(index: number): SystemState {
    const stores = this.#stores;
    const { system } = this.setup.ships[index];
    const { name } = system;
    const ship = this.fleet.ships[index];
    const isAfloat = this.viewOf('second').knowledge.at(ship.squares[0]) !== 'sunk';
    const cost = Math.max(0, system.cost + stores.addedByEffects('cost', name));
    const credit = stores.hull > 1 ? stores.addedByEffects('paysWithHull', undefined) : 0;
    let refusal: Refusal | undefined;
    if (!isAfloat && stores.addedByEffects('savesSystems', undefined) <= 0) {
      refusal = { kind: 'system sunk', tool: name };
    } else if (this.systemsUsedThisTurn > 0) {
      refusal = { kind: 'no more systems', tool: name };
    } else if (cost > stores.energy + credit) refusal = { kind: 'no energy', tool: name, cost };
    return { ...system, cost, ship, isAfloat, refusal };
  }

  private ownShipAt(square: Square): Ship | undefined {
    return this.fleet.ships.find(({ squares }) => includesSquare(squares, square));
  }

  private movesOf(ship: Ship): ToolUse[] {
    const engines = this.systemNamed('engines');
    return engines ? movesOf(ship, this.fleet, this.viewOf('second'), engines.power) : [];
  }

  #watersFiredAtBy(side: Side): Waters {
    return Waters.forFleet(this.#fleets[opponentOf(side)], this.viewOf(side).shots);
  }

  #revealEnemySquares(squares?: readonly Square[]): readonly Sighting[] {
    const view = this.trackers.first;
    if (unhitSquares(view) <= view.sighted.length) return [];
    const reach = squares?.filter((square) => view.size.contains(square)) ?? [];
    const use = { name: squares ? 'sonar' : 'spy' } as const;
    const found = this.#watersFiredAtBy('first').resolveTool(use, view, reach);
    view.recordMove(found);
    return found.sightings ?? [];
  }
}
