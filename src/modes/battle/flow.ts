import { LEARNING_LEVEL, LEVEL_NAMES, levelAbove, type LevelName } from '../../domain/level';
import { success } from '../../domain/result';
import type { BattleHeader } from '../../formats/record/kinds/battle';
import { againstLevel, LEVEL_TITLES } from '../../formats/rules-text';
import { LayoutMemory } from '../../session/layout-memory';
import { dealingStream, nextGame } from '../../session/new-game';
import type { SettingsStore } from '../../session/ports';
import type { Session } from '../../session/session';
import type { PlacementStart, Stage } from '../../session/stage';
import type { CommandSpec, Resume } from '../../shell/mode';
import { isBot, levelFrom, playOptions, seedOf, termsFrom } from '../../shell/options';
import { perform } from '../../shell/perform';
import { placementStart } from '../../shell/placement-start';
import { type BattlePlan, battleStart, lastFleet, levelSession } from './start';

/** Battles against a level: place, play, ending, and again. */
export async function playLevel(
  stage: Stage,
  plan: BattlePlan,
  start: PlacementStart,
): Promise<void> {
  return playOn(stage, await muster(stage, plan, start));
}

export const resume: Resume<'battle'> = ({ record, journal }) =>
  success((stage) => playOn(stage, levelSession(record, journal)));

async function muster(
  stage: Stage,
  plan: BattlePlan,
  start: PlacementStart,
): Promise<Session<BattleHeader>> {
  const { games, settings, warnings } = stage.services;
  const memory = new LayoutMemory(settings);
  const session = await stage.place(
    { terms: plan, lineUp: againstLevel(plan.level), random: dealingStream(plan), start, memory },
    async (fleet) => success(await stage.work(battleStart(plan, fleet, games, warnings))),
  );
  memory.forgetOncePlayed(session.game);
  return session;
}

async function playOn(stage: Stage, session: Session<BattleHeader>): Promise<void> {
  for (;;) {
    const record = await stage.play(session);
    const level = record.outcome.winner === 'first' ? levelAbove(record.level) : undefined;
    // Only the full screen has a menu, and a script must not change the settings.
    if (level && 'app' in stage) promote(stage.services.settings, level);
    const sequel = await stage.ending(record, level && `the ${LEVEL_TITLES[level]}`);
    const rematch = {
      ...nextGame(record),
      level: record.level,
      learn: record.learned !== undefined,
    };
    const learn = level === LEARNING_LEVEL && stage.services.settings.current.learn;
    const plan =
      sequel === 'next' && level ? { ...rematch, level, learn, score: undefined } : rematch;
    session = await muster(stage, plan, lastFleet(record));
  }
}

/** Makes a level the next opponent, unless that would be a step down. */
function promote(settings: SettingsStore, level: LevelName): void {
  const isStepUp = LEVEL_NAMES.indexOf(level) > LEVEL_NAMES.indexOf(settings.current.level);
  if (isStepUp) settings.update(() => ({ level }));
}

export const play: CommandSpec = {
  options: playOptions,
  async run(invocation) {
    const { options } = invocation;
    const level = levelFrom(options);
    const plan = {
      ...termsFrom(options),
      level,
      learn: options.learn ?? false,
      seed: seedOf(options),
    };
    const start = placementStart(invocation);
    if (!isBot(options.cpu)) return perform(invocation, (stage) => playLevel(stage, plan, start));
    const { playBot } = await import('./bot-flow');
    return perform(invocation, playBot(options.cpu, invocation, plan, start));
  },
};
