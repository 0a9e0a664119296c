import { LEVEL_NAMES, levelAbove, type LevelName } from '../../domain/level';
import { success } from '../../domain/result';
import type { FinishedRecord } from '../../formats/record/game-record';
import type { BattleHeader } from '../../formats/record/kinds/battle';
import { againstLevelText, LEVEL_TITLES } from '../../formats/rules-text';
import { LayoutMemory } from '../../session/layout-memory';
import { playerFleetRandom } from '../../session/new-game';
import type { Services } from '../../session/ports';
import { rematchSetup, type Session } from '../../session/session';
import type { PlacementStart, PlacementRequest, Stage } from '../../session/stage';
import { CommandFailed, UsageError } from '../../shell/failures';
import { defineCommand, type Resume } from '../../shell/mode';
import {
  isBot,
  levelFromOptions,
  PLAY_OPTIONS,
  type PlayOptions,
  seedOf,
  termsFrom,
} from '../../shell/options';
import { placementStartFromOptions } from '../../shell/placement-start';
import { runFlow } from '../../shell/run-flow';
import {
  constraintsWithIslands,
  type BattlePlan,
  startBattle,
  hasIslandsOrTools,
  islandsProblem,
  startFromLastFleet,
  sessionAgainstLevel,
} from './start';

/** Plays battles against a level: placing, the battle and its ending, then any rematches. */
export async function playAgainstLevel(
  stage: Stage,
  plan: BattlePlan,
  start: PlacementStart,
): Promise<void> {
  return playWithRematches(stage, await setUpBattle(stage, plan, start));
}

async function setUpBattle(
  stage: Stage,
  plan: BattlePlan,
  start: PlacementStart,
): Promise<Session<BattleHeader>> {
  const memory = new LayoutMemory(stage.services.settings);
  const placing: PlacementRequest = {
    terms: plan.islands ? constraintsWithIslands(plan.rules, plan.seed) : plan,
    // The next game has other islands, so this game's layout is not remembered.
    memory: plan.islands ? undefined : memory,
    lineUp: againstLevelText(plan.level),
    random: playerFleetRandom(plan),
    start,
  };
  const session = await stage.place(placing, async (fleet) =>
    success(await stage.work(startBattle(plan, fleet, stage.services))),
  );
  memory.forgetOncePlayed(session.game);
  return session;
}

export const resume: Resume<'battle'> = ({ record, saveFile }) =>
  success((stage) => playWithRematches(stage, sessionAgainstLevel(record, saveFile)));

async function playWithRematches(stage: Stage, session: Session<BattleHeader>): Promise<void> {
  const { settings } = stage.services;
  for (;;) {
    const record = await stage.playBattle(session);
    const nextLevel = record.outcome.winner === 'first' ? levelAbove(record.level) : undefined;
    // Only the full screen has a menu, and a script must not change the settings.
    if (nextLevel && stage.hasMenu) raiseMenuLevel(settings, nextLevel);
    const sequel = await stage.showEnding(record, nextLevel && `the ${LEVEL_TITLES[nextLevel]}`);
    let plan = rematchPlan(record);
    if (sequel === 'next' && nextLevel) {
      plan = { ...plan, level: nextLevel, learn: settings.current.learn, score: undefined };
    }
    const start: PlacementStart = plan.islands ? { from: 'nothing' } : startFromLastFleet(record);
    session = await setUpBattle(stage, plan, start);
  }
}

/** Saves `level` as the menu's opponent, if that level is stronger than the saved level. */
function raiseMenuLevel(settings: Services['settings'], level: LevelName): void {
  const isStepUp = LEVEL_NAMES.indexOf(level) > LEVEL_NAMES.indexOf(settings.current.level);
  if (isStepUp) settings.update(() => ({ level }));
}

function rematchPlan(record: FinishedRecord<BattleHeader>): BattlePlan {
  return {
    ...rematchSetup(record),
    level: record.level,
    learn: record.learned !== undefined,
    islands: record.rules.land.length > 0,
    tools: record.tools !== undefined,
  };
}

/** Refuses options that cannot go with `--islands` or `--tools`. */
function checkIslandAndToolOptions(options: PlayOptions, start: PlacementStart): void {
  const { cpu, learn, islands } = options;
  const flag = islands ? '--islands' : '--tools';
  if (isBot(cpu)) {
    throw new UsageError(`A bot knows nothing of islands or tools.\nUse ${flag} against a level.`);
  }
  if (learn) {
    throw new UsageError(
      `The Admiral does not learn with islands or tools.\nLeave out --learn or ${flag}.`,
    );
  }
  if (!islands) return;
  if (start.from === 'file') {
    throw new UsageError(
      'Islands are dealt before the ships are placed, so a fleet file cannot allow for them.\nUse --fleet random, or place the ships yourself.',
    );
  }
  const problem = islandsProblem(termsFrom(options).rules);
  if (problem) throw new CommandFailed(problem);
}

export const play = defineCommand({
  options: PLAY_OPTIONS,
  async run(invocation) {
    const { options } = invocation;
    const { cpu, learn, islands, tools } = options;
    const level = levelFromOptions(options);
    const seed = seedOf(options, cpu);
    const plan = { ...termsFrom(options), level, learn, islands, tools, seed };
    const start = placementStartFromOptions(invocation);
    if (hasIslandsOrTools(options)) checkIslandAndToolOptions(options, start);
    if (!isBot(cpu)) return runFlow(invocation, (stage) => playAgainstLevel(stage, plan, start));
    const { playAgainstBot } = await import('./bot-flow');
    return runFlow(invocation, playAgainstBot(cpu, invocation, plan, start));
  },
});
