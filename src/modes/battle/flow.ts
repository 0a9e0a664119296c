import { LEVEL_NAMES, levelAbove } from '../../domain/level';
import { success } from '../../domain/result';
import type { BattleHeader } from '../../formats/record/kinds/battle';
import { againstLevel, LEVEL_TITLES } from '../../formats/rules-text';
import { LayoutMemory } from '../../session/layout-memory';
import { dealingStream } from '../../session/new-game';
import { nextGame, type Session } from '../../session/session';
import type { PlacementStart, Stage } from '../../session/stage';
import { CommandFailed, UsageError } from '../../shell/failures';
import { defineCommand, type Resume } from '../../shell/mode';
import {
  isBot,
  levelFrom,
  PLAY_OPTIONS,
  type PlayOptions,
  seedOf,
  termsFrom,
} from '../../shell/options';
import { placementStart } from '../../shell/placement-start';
import { runFlow } from '../../shell/run-flow';
import {
  amongIslands,
  type BattlePlan,
  battleStart,
  hasExtras,
  islandsProblem,
  lastFleet,
  levelSession,
} from './start';

/** Plays battles against a level: placing, the battle and its ending, then any rematches. */
export async function playLevel(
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
  // A layout would not fit the next game's islands, so none is remembered.
  const sea = plan.islands
    ? { terms: amongIslands(plan.rules, plan.seed) }
    : { terms: plan, memory };
  const session = await stage.place(
    { ...sea, lineUp: againstLevel(plan.level), random: dealingStream(plan), start },
    async (fleet) => success(await stage.work(battleStart(plan, fleet, stage.services))),
  );
  memory.forgetOncePlayed(session.game);
  return session;
}

export const resume: Resume<'battle'> = ({ record, saveFile }) =>
  success((stage) => playWithRematches(stage, levelSession(record, saveFile)));

async function playWithRematches(stage: Stage, session: Session<BattleHeader>): Promise<void> {
  const { settings } = stage.services;
  for (;;) {
    const record = await stage.play(session);
    const level = record.outcome.winner === 'first' ? levelAbove(record.level) : undefined;
    const isStepUp =
      level && LEVEL_NAMES.indexOf(level) > LEVEL_NAMES.indexOf(settings.current.level);
    // Only the full screen has a menu, and a script must not change the settings.
    if (isStepUp && stage.hasMenu) settings.update(() => ({ level }));
    const sequel = await stage.ending(record, level && `the ${LEVEL_TITLES[level]}`);
    const rematch = {
      ...nextGame(record),
      level: record.level,
      learn: record.learned !== undefined,
      islands: record.rules.land.length > 0,
      tools: record.tools !== undefined,
    };
    const plan =
      sequel === 'next' && level
        ? { ...rematch, level, learn: settings.current.learn, score: undefined }
        : rematch;
    session = await setUpBattle(
      stage,
      plan,
      plan.islands ? { from: 'nothing' } : lastFleet(record),
    );
  }
}

function checkExtras(options: PlayOptions, start: PlacementStart): void {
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
    const level = levelFrom(options);
    const plan = {
      ...termsFrom(options),
      level,
      learn,
      islands,
      tools,
      seed: seedOf(options, cpu),
    };
    const start = placementStart(invocation);
    if (hasExtras(options)) checkExtras(options, start);
    if (!isBot(cpu)) return runFlow(invocation, (stage) => playLevel(stage, plan, start));
    const { playBot } = await import('./bot-flow');
    return runFlow(invocation, playBot(cpu, invocation, plan, start));
  },
});
