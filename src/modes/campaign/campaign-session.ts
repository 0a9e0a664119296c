import type { Gunner } from '../../cpu/gunner';
import { Run, type RunEvent } from '../../domain/campaign/run';
import type { Fleet } from '../../domain/placement/placement-validator';
import { failure, type Result, success } from '../../domain/result';
import { battlesOf, campaignKind, type CampaignRecord } from '../../formats/record/kinds/campaign';
import type { EncounterHeader } from '../../formats/record/kinds/encounter';
import { RunPlay } from '../../formats/record/kinds/campaign-lines';
import { quoted } from '../../formats/words';
import { now } from '../../session/new-game';
import type { GameStore, StoredGame } from '../../session/ports';
import { SavedGame } from '../../session/saved-game';
import { Session } from '../../session/session';
import type { ActiveGame, PlacementRequest } from '../../session/stage';
import { BATTLES_IN_A_RUN, dealBattle } from './dealer';
import { campaignEnemy, opponentGunner } from './enemy';
import type { FleetId } from './fleets';
import { startFromRecord } from './migration';
import { isOpponentId, opponentName, opponentAt } from './opponents';
import { TIERS } from './tiers';

/** How the full screen or plain mode shows a run. */
export interface CampaignView {
  /** Returns the index of the chosen lane in the run's `lanes`. */
  chooseRoute(run: Run): Promise<number>;
  /** Returns an index into the run's `offers`, or undefined if the player declines them all. */
  choosePrize(run: Run): Promise<number | undefined>;
  placeFleet(run: Run, placing: PlacementRequest): Promise<Fleet>;
  /** Plays one battle, and shows its result. */
  fight(run: Run, session: Session<EncounterHeader>, isResumed: boolean): Promise<void>;
  /** Returns the tier of the next run, if the player asks for another run. */
  showRunEnd(run: Run, hints: number): Promise<number | undefined>;
}

export interface NewRunOptions {
  readonly seed: string;
  readonly tier: number;
  readonly fleet: FleetId;
}

/** The skill given to opponents in version 3 records, which store no skill. */
const VERSION_3_ENEMY_SKILL = 0.5;

/** A run in progress. Each choice and move is saved before its result is shown. */
export class CampaignSession implements ActiveGame {
  private latestBattleSession: Session<EncounterHeader> | undefined;

  private constructor(private readonly saved: SavedGame<CampaignRecord, RunPlay>) {
    if (saved.playable.isInBattle) this.openBattleSession();
    else if (saved.record.entries.length === 0) this.dealMapIfMissing();
  }

  /** Saves the new run at once, so that a player cannot leave to get a different map. */
  static begin(choice: NewRunOptions, games: GameStore): CampaignSession {
    const header = {
      kind: 'campaign',
      started: now(),
      ...choice,
      battles: BATTLES_IN_A_RUN,
    } as const;
    const record: CampaignRecord = { ...header, entries: [] };
    const saved = new SavedGame(record, games.newSaveFile(), () => new RunPlay(header));
    return new CampaignSession(saved);
  }

  /** Fails if the record names an unknown tier or opponent. The record reader checks the rest. */
  static resume({ record, saveFile }: StoredGame<'campaign'>): Result<CampaignSession> {
    const saved = new SavedGame(record, saveFile, () => new RunPlay(record));
    const stranger = [
      ...(saved.playable.run?.map.flat() ?? []).map(({ opponent }) => opponent),
      ...campaignKind.summary(record).met.map(({ opponent }) => opponent),
    ].find((opponent) => !isOpponentId(opponent));
    if (!stranger && record.tier <= TIERS.length) return success(new CampaignSession(saved));
    const missing = stranger ? `opponent ${quoted(stranger)}` : `tier ${record.tier}`;
    return failure(
      `That run cannot go on: there is no ${missing}.\nIts record was edited, or is from another version.`,
    );
  }

  /** The current run. A version 3 run is returned as it would be after migration. */
  get run(): Run {
    const { record, playable } = this.saved;
    return playable.run ?? new Run(record.seed, record.tier, startFromRecord(record));
  }

  /** Whether this is a run from a version 3 record, which has no map yet. */
  get needsMigration(): boolean {
    return !this.saved.playable.run;
  }

  get result(): 'won' | 'lost' | undefined {
    return this.saved.playable.result;
  }

  /** The battle in progress. Undefined until the player's fleet is placed. */
  get battle(): Session<EncounterHeader> | undefined {
    return this.saved.playable.isInBattle ? this.latestBattleSession : undefined;
  }

  /** The hints that were used in all of the run's battles. */
  get hintsUsed(): number {
    return campaignKind.summary(this.saved.record).hints;
  }

  get exitMessage(): string | undefined {
    return this.saved.exitMessage;
  }

  leave(): void {
    this.battle?.leave();
  }

  /** Applies and saves an event. A battle's result is no event here, as its moves decide it. */
  applyEvent(event: Exclude<RunEvent, { kind: 'battle' }>): void {
    this.saved.applyAndSave(event);
  }

  launch(first: Fleet): Session<EncounterHeader> {
    const { seed, leg } = this.run;
    const { setup, enemyFleet: second } = dealBattle(this.run);
    const { rules, opponent } = leg.stop;
    const title = opponentName(opponent);
    const fleets = { first, second };
    this.saved.applyAndSave({
      battle: { kind: 'encounter', started: now(), seed, rules, title, fleets, setup },
    });
    return this.openBattleSession();
  }

  /** Deals the map, unless the run already has a map or is over. */
  dealMapIfMissing(): void {
    const { playable, record } = this.saved;
    if (!playable.run && !playable.result) {
      this.saved.applyAndSave({ start: startFromRecord(record) });
    }
  }

  /** Moves the run to the history if the run is over. */
  finishIfOver(): void {
    this.saved.finishIfOver();
  }

  /** Opens a session for the latest battle. Its moves are saved in the run's record. */
  private openBattleSession(): Session<EncounterHeader> {
    const [battle] = battlesOf(this.saved.record).slice(-1);
    const { run } = this.saved.playable;
    const { gunner, seed } = run ? dealBattle(run) : oldEnemyIn(battle);
    this.latestBattleSession = new Session(battle, undefined, campaignEnemy(gunner, seed));
    this.latestBattleSession.forwardEntries((move) => this.saved.applyAndSave({ move }));
    return this.latestBattleSession;
  }
}

function oldEnemyIn({ title, rules, seed }: EncounterHeader): { gunner: Gunner; seed: string } {
  const opponent = opponentAt({ opponent: title.toLowerCase() });
  return { gunner: opponentGunner(opponent, rules, VERSION_3_ENEMY_SKILL), seed };
}
