import { isDeepStrictEqual } from 'node:util';
import type { Fleet } from '../../domain/placement/placement-validator';
import { failure, type Result, success } from '../../domain/result';
import { type GameRecord, newPlay, type PlayFor } from '../../formats/record/game-record';
import type { EncounterHeader } from '../../formats/record/kinds/encounter';
import {
  battlesOf,
  type CampaignEntry,
  type CampaignHeader,
  campaignKind,
  type CampaignRecord,
  type RunChoice,
} from '../../formats/record/kinds/campaign';
import type { Playable } from '../../formats/record/record-kind';
import { layoutJson } from '../../formats/schemas';
import { counted, quoted } from '../../formats/words';
import { now } from '../../session/new-game';
import type { GameStore, StoredGame } from '../../session/ports';
import { SavedGame } from '../../session/saved-game';
import { withToolUse, attackerOf } from '../../session/seats/local-seats';
import { Session } from '../../session/session';
import type { ActiveGame, Placing } from '../../session/stage';
import { nameOf } from './opponents';
import { BATTLES, type Encounter, Run, type RunEvent, TIERS } from './run';

/** How the full screen or plain mode shows a run. Each choice is an index into what the run offers. */
export interface CampaignView {
  chooseRoute(run: Run): Promise<number>;
  pickTool(run: Run): Promise<number>;
  place(run: Run, placing: Placing): Promise<Fleet>;
  /** The battle, and what came of it. */
  fight(run: Run, session: Session<EncounterHeader>, isResumed: boolean): Promise<void>;
  /** Gives the tier of another run, if one is asked for. */
  ending(run: Run, hints: number): Promise<number | undefined>;
}

/** The rules of a run, fed with the entries of its record: choices, battles and their moves. */
class RunRules implements Playable<CampaignEntry> {
  run: Run;
  /** The battle that is being fought, if one is. */
  battle: { readonly encounter: Encounter; readonly play: PlayFor<EncounterHeader> } | undefined;

  constructor({ seed, tier }: CampaignHeader) {
    this.run = new Run(seed, tier);
  }

  apply(entry: CampaignEntry): string | undefined {
    const { run } = this;
    if ('chose' in entry) {
      const event = choicesIn(run).find((one) => isDeepStrictEqual(choiceOf(one), entry));
      if (!event) return `the ${entry.chose} ${quoted(entry.name)} was not on offer`;
      this.run = run.after(event);
    } else if ('battle' in entry) {
      const encounter = run.phase === 'battle' && entry.lives === run.lives && run.encounter();
      if (!encounter || !isDealtBy(encounter, entry.battle)) {
        return `battle ${run.stage} is not the one that it dealt`;
      }
      this.battle = { encounter, play: newPlay(entry.battle) };
    } else if ('move' in entry && this.battle) {
      const { play } = this.battle;
      if (!('outcome' in entry.move)) return play.apply(entry.move);
      const won = entry.move.outcome.winner === 'first';
      this.run = run.after({ kind: 'battle', won, left: play.game.toolsOf('first') });
      this.battle = undefined;
    }
    return undefined;
  }

  ending(finished: string): CampaignEntry | undefined {
    return this.run.isOver ? { finished, won: this.run.phase === 'won' } : undefined;
  }
}

/** A run in progress. Each choice and move is saved before anything follows from it. */
export class CampaignSession implements ActiveGame {
  private session: Session<EncounterHeader> | undefined;

  private constructor(private readonly saved: SavedGame<CampaignRecord, RunRules>) {
    const latest = battlesOf(saved.record).at(-1);
    if (latest && saved.rules.battle) this.join(latest);
  }

  /** A new run is saved at once, so that leaving deals no other routes. */
  static begin(seed: string, tier: number, games: GameStore): CampaignSession {
    const header = { kind: 'campaign', started: now(), seed, tier, battles: BATTLES } as const;
    const record: CampaignRecord = { ...header, entries: [] };
    const saved = new SavedGame(record, games.newSaveFile(), () => new RunRules(header));
    saved.save();
    return new CampaignSession(saved);
  }

  /** Plays the record through the run's rules, which its reader does not know. */
  static resume({ record, saveFile }: StoredGame<'campaign'>): Result<CampaignSession> {
    const saved =
      record.tier > TIERS.length || record.battles !== BATTLES
        ? failure(`there is no tier ${record.tier} of ${counted(record.battles, 'battle')}`)
        : SavedGame.open(record, saveFile, () => new RunRules(record));
    if (saved.ok) return success(new CampaignSession(saved.value));
    return failure(
      `That run cannot go on: ${saved.problem}.\nIts record was edited, or is from another version.`,
    );
  }

  get run(): Run {
    return this.saved.rules.run;
  }

  /** The battle at hand, once the player's fleet is placed. */
  get battle(): Session<EncounterHeader> | undefined {
    return this.saved.rules.battle && this.session;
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

  /** `index` is among the routes or the tools that the run offers now. */
  choose(index: number): void {
    this.saved.play(choiceOf(choicesIn(this.run)[index]));
  }

  launch(first: Fleet): Session<EncounterHeader> {
    const { rules, tools, enemyFleet: second } = this.run.encounter();
    const battle: EncounterHeader = {
      kind: 'encounter',
      started: now(),
      seed: this.run.seed,
      rules,
      title: nameOf(this.run.leg.route.opponent),
      fleets: { first, second },
      tools,
    };
    this.saved.play({ battle, lives: this.run.lives });
    return this.join({ ...battle, entries: [] });
  }

  /** Moves a run that is over to the history. */
  close(): void {
    this.saved.finishIfOver();
  }

  /** Starts an ordinary session with no save of its own. Its entries go into the run's record. */
  private join(battle: GameRecord<EncounterHeader>): Session<EncounterHeader> {
    const { gunner, seed } = this.saved.rules.battle?.encounter ?? this.run.encounter();
    this.session = new Session(battle, undefined, withToolUse(attackerOf(() => gunner, seed)));
    this.session.forwardEntries((move) => this.saved.play({ move }));
    return this.session;
  }
}

type Choosing = Exclude<RunEvent, { kind: 'battle' }>;

function choicesIn(run: Run): Choosing[] {
  if (run.phase === 'route') return run.routes.map((route) => ({ kind: 'route', route }));
  return run.phase === 'tool' ? run.offers.map((tool) => ({ kind: 'tool', tool })) : [];
}

function choiceOf(event: Choosing): RunChoice {
  return {
    chose: event.kind,
    name: event.kind === 'route' ? event.route.opponent : event.tool.name,
  };
}

function isDealtBy(dealt: Encounter, { rules, tools, fleets }: EncounterHeader): boolean {
  const enemy = fleets.second && layoutJson(fleets.second.layout);
  return isDeepStrictEqual(
    [rules.key, tools, enemy],
    [dealt.rules.key, dealt.tools, layoutJson(dealt.enemyFleet.layout)],
  );
}
