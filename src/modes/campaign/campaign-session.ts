import { isDeepStrictEqual } from 'node:util';
import type { Battle } from '../../domain/battle';
import type { Fleet } from '../../domain/placement/placement-validator';
import { failure, type Result, success } from '../../domain/result';
import { gameOf, type GameRecord } from '../../formats/record/game-record';
import { endOf } from '../../formats/record/record-kind';
import type { BattleHeader } from '../../formats/record/kinds/battle';
import {
  type CampaignEntry,
  campaignKind,
  type CampaignRecord,
  type RunChoice,
  stepsOf,
} from '../../formats/record/kinds/campaign';
import { RecordWriter } from '../../formats/record/record-writer';
import { asFinished } from '../../formats/record/shots';
import { layoutJson } from '../../formats/schemas';
import { counted, quoted } from '../../formats/words';
import { now } from '../../session/new-game';
import type { GameStore, SaveFile, StoredGame } from '../../session/ports';
import { exitMessageOf } from '../../session/recorder';
import { armed, attackerOf } from '../../session/seats/local-seats';
import { Session } from '../../session/session';
import type { ActiveGame, Placing } from '../../session/stage';
import { nameOf } from './opponents';
import { BATTLES, Run, type RunEvent, TIERS } from './run';

/** How a stage tells a run. Each choice is an index into what the run offers. */
export interface CampaignView {
  chooseRoute(run: Run): Promise<number>;
  pickTool(run: Run): Promise<number>;
  place(run: Run, placing: Placing): Promise<Fleet>;
  /** The battle, and what came of it. */
  fight(run: Run, session: Session<BattleHeader>, isResumed: boolean): Promise<void>;
  /** Gives the tier of another run, if one is asked for. */
  ending(run: Run, hints: number): Promise<number | undefined>;
}

/** A run in progress. Each choice and move is saved before anything follows from it. */
export class CampaignSession implements ActiveGame {
  private readonly writer: RecordWriter;
  private session: Session<BattleHeader> | undefined;

  private constructor(
    private state: Run,
    private readonly record: CampaignRecord,
    private readonly saveFile: SaveFile | undefined,
    /** A battle that the record leaves unfinished. */
    unfinished?: GameRecord<BattleHeader>,
  ) {
    this.writer = new RecordWriter(record);
    if (unfinished) this.join(unfinished);
  }

  /** It is saved at once, so that leaving deals no other routes. */
  static begin(seed: string, tier: number, games: GameStore): CampaignSession {
    const header = { kind: 'campaign', started: now(), seed, tier, battles: BATTLES } as const;
    const campaign = new CampaignSession(
      new Run(seed, tier),
      { ...header, entries: [] },
      games.newSaveFile(),
    );
    campaign.add();
    return campaign;
  }

  /** Plays the record through the run's rules, which its reader does not know. */
  static resume({ record, saveFile }: StoredGame<'campaign'>): Result<CampaignSession> {
    const refused = (cause: string): Result<never> =>
      failure(
        `That run cannot go on: ${cause}.\nIts record was edited, or is from another version.`,
      );
    if (record.tier > TIERS.length || record.battles !== BATTLES) {
      return refused(`there is no tier ${record.tier} of ${counted(record.battles, 'battle')}`);
    }
    let run = new Run(record.seed, record.tier);
    for (const step of stepsOf(record)) {
      if ('chose' in step) {
        const event = choicesIn(run).find((one) => isDeepStrictEqual(choiceOf(one), step));
        if (!event) return refused(`the ${step.chose} ${quoted(step.name)} was not on offer`);
        run = run.after(event);
        continue;
      }
      const { battle, lives } = step;
      if (lives !== run.lives || !isDealtBy(run, battle)) {
        return refused(`battle ${run.stage} is not the one that it dealt`);
      }
      if (!asFinished(battle)) return success(new CampaignSession(run, record, saveFile, battle));
      run = run.after(resultOf(gameOf(battle)));
    }
    return success(new CampaignSession(run, record, saveFile));
  }

  get run(): Run {
    return this.state;
  }

  /** The battle at hand, once the player's fleet is placed. */
  get battle(): Session<BattleHeader> | undefined {
    return this.session;
  }

  /** In all of its battles. */
  get hints(): number {
    return campaignKind.summary(this.record).hints;
  }

  get exitMessage(): string | undefined {
    return exitMessageOf(this.saveFile, this.run.isOver ? undefined : 'battleship resume');
  }

  leave(): void {
    this.session?.leave();
  }

  /** `index` is among the routes or the tools that the run offers now. */
  choose(index: number): void {
    const event = choicesIn(this.run)[index];
    this.add(choiceOf(event));
    this.state = this.run.after(event);
  }

  launch(first: Fleet): Session<BattleHeader> {
    const { rules, tools, enemyFleet: second } = this.run.encounter();
    const battle: BattleHeader = {
      kind: 'battle',
      started: now(),
      seed: this.run.seed,
      rules,
      level: NOMINAL_LEVEL,
      title: nameOf(this.run.leg.route.opponent),
      fleets: { first, second },
      tools,
    };
    this.add({ battle, lives: this.run.lives });
    return this.join({ ...battle, entries: [] });
  }

  /** Moves a run that is over to the history. */
  close(): void {
    if (!this.run.isOver || endOf(this.record)) return;
    const end = { finished: now(), won: this.run.phase === 'won' };
    this.add(end);
    this.saveFile?.finish({ ...this.record, ...end });
  }

  /** An ordinary session, whose saveFile is a part of the run's. */
  private join(battle: GameRecord<BattleHeader>): Session<BattleHeader> {
    const { gunner, seed } = this.run.encounter();
    let saved = battle.entries.length;
    const saveFile: SaveFile = {
      // The run tells its own exit message, and a battle's end is never undone.
      isSaved: false,
      hasFile: true,
      flush: () => undefined,
      replace: () => undefined,
      save: () => {
        this.add(...battle.entries.slice(saved).map((move) => ({ move })));
        saved = battle.entries.length;
      },
      finish: () => {
        this.state = this.run.after(resultOf(session.game));
        this.session = undefined;
        this.close();
      },
    };
    const session = new Session(battle, saveFile, armed(attackerOf(() => gunner, seed)));
    return (this.session = session);
  }

  private add(...entries: CampaignEntry[]): void {
    this.record.entries.push(...entries);
    for (const entry of entries) this.writer.add(entry);
    this.saveFile?.save(this.writer.lines);
  }
}

/** A battle's header must name a level, though an opponent fires in a manner of its own. */
const NOMINAL_LEVEL = 'captain';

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

function resultOf(battle: Battle): RunEvent {
  return { kind: 'battle', won: battle.outcome?.winner === 'first', left: battle.toolsOf('first') };
}

function isDealtBy(run: Run, { rules, tools, fleets }: BattleHeader): boolean {
  if (run.phase !== 'battle') return false;
  const dealt = run.encounter();
  const enemy = fleets.second && layoutJson(fleets.second.layout);
  return isDeepStrictEqual(
    [rules.key, tools, enemy],
    [dealt.rules.key, dealt.tools, layoutJson(dealt.enemyFleet.layout)],
  );
}
