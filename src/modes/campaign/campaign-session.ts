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
import type { ActiveGame, Placing } from '../../session/stage';
import { BATTLES, dealBattle } from './dealer';
import { campaignEnemy, gunnerOf } from './enemy';
import type { FleetId } from './fleets';
import { startAfter } from './migration';
import { isOpponent, nameOf, opponentAt } from './opponents';
import { TIERS } from './tiers';

/** How the full screen or plain mode shows a run. */
export interface CampaignView {
  /** Gives an index into the run's `lanes`. */
  chooseRoute(run: Run): Promise<number>;
  /** Gives an index into the run's `offers`, or nothing to decline them. */
  choosePrize(run: Run): Promise<number | undefined>;
  place(run: Run, placing: Placing): Promise<Fleet>;
  /** The battle, and what came of it. */
  fight(run: Run, session: Session<EncounterHeader>, isResumed: boolean): Promise<void>;
  /** Gives the tier of another run, if one is asked for. */
  ending(run: Run, hints: number): Promise<number | undefined>;
}

export interface NewRun {
  readonly seed: string;
  readonly tier: number;
  readonly fleet: FleetId;
}

/** A record of version 3 does not say how well its opponents search. */
const OLD_SKILL = 0.5;

/** A run in progress. Each choice and move is saved before anything follows from it. */
export class CampaignSession implements ActiveGame {
  private session: Session<EncounterHeader> | undefined;

  private constructor(private readonly saved: SavedGame<CampaignRecord, RunPlay>) {
    if (saved.rules.isInBattle) this.join();
    else if (saved.record.entries.length === 0) this.start();
  }

  /** A new run is saved at once, so that leaving deals no other map. */
  static begin(choice: NewRun, games: GameStore): CampaignSession {
    const header = { kind: 'campaign', started: now(), ...choice, battles: BATTLES } as const;
    const record: CampaignRecord = { ...header, entries: [] };
    const saved = new SavedGame(record, games.newSaveFile(), () => new RunPlay(header));
    return new CampaignSession(saved);
  }

  /** The record's reader has checked its rules, but does not know the tiers or the opponents. */
  static resume({ record, saveFile }: StoredGame<'campaign'>): Result<CampaignSession> {
    const saved = new SavedGame(record, saveFile, () => new RunPlay(record));
    const stranger = [
      ...(saved.rules.run?.map.flat() ?? []).map(({ opponent }) => opponent),
      ...campaignKind.summary(record).met.map(({ opponent }) => opponent),
    ].find((opponent) => !isOpponent(opponent));
    if (!stranger && record.tier <= TIERS.length) return success(new CampaignSession(saved));
    const missing = stranger ? `opponent ${quoted(stranger)}` : `tier ${record.tier}`;
    return failure(
      `That run cannot go on: there is no ${missing}.\nIts record was edited, or is from another version.`,
    );
  }

  /** For a run that `isOld`, this is what it would become. */
  get run(): Run {
    const { record, rules } = this.saved;
    return rules.run ?? new Run(record.seed, record.tier, startAfter(record));
  }

  /** Whether it is a run of record version 3 that has no map yet. */
  get isOld(): boolean {
    return !this.saved.rules.run;
  }

  get result(): 'won' | 'lost' | undefined {
    return this.saved.rules.result;
  }

  /** The battle at hand, once the player's fleet is placed. */
  get battle(): Session<EncounterHeader> | undefined {
    return this.saved.rules.isInBattle ? this.session : undefined;
  }

  /** The hints that were used in all of the run's battles. */
  get hints(): number {
    return campaignKind.summary(this.saved.record).hints;
  }

  get exitMessage(): string | undefined {
    return this.saved.exitMessage;
  }

  leave(): void {
    this.battle?.leave();
  }

  /** A battle's result is not played: it follows from the battle's moves. */
  play(event: Exclude<RunEvent, { kind: 'battle' }>): void {
    this.saved.play(event);
  }

  launch(first: Fleet): Session<EncounterHeader> {
    const { seed, leg } = this.run;
    const { setup, enemyFleet: second } = dealBattle(this.run);
    const { rules, opponent } = leg.stop;
    const title = nameOf(opponent);
    const fleets = { first, second };
    this.saved.play({
      battle: { kind: 'encounter', started: now(), seed, rules, title, fleets, setup },
    });
    return this.join();
  }

  /** Deals the map, unless the record has one or is over. */
  start(): void {
    const { rules, record } = this.saved;
    if (!rules.run && !rules.result) this.saved.play({ start: startAfter(record) });
  }

  /** Moves a run that is over to the history. */
  close(): void {
    this.saved.finishIfOver();
  }

  /** Starts an ordinary session with no save of its own. Its entries go into the run's record. */
  private join(): Session<EncounterHeader> {
    const [battle] = battlesOf(this.saved.record).slice(-1);
    const { run } = this.saved.rules;
    const { gunner, seed } = run ? dealBattle(run) : oldEnemyIn(battle);
    this.session = new Session(battle, undefined, campaignEnemy(gunner, seed));
    this.session.forwardEntries((move) => this.saved.play({ move }));
    return this.session;
  }
}

function oldEnemyIn({ title, rules, seed }: EncounterHeader): { gunner: Gunner; seed: string } {
  const opponent = opponentAt({ opponent: title.toLowerCase() });
  return { gunner: gunnerOf(opponent, rules, OLD_SKILL), seed };
}
