import { calendarLines, extraStreakLines, streakText } from '../../analysis/daily-log';
import { success } from '../../domain/result';
import { parseDay, today } from '../../formats/days';
import { parsePlayerName } from '../../formats/player-names';
import { readDailyLog, GIVE_UP_TRY } from '../../session/dailies';
import type { StoredGame } from '../../session/ports';
import { Session } from '../../session/session';
import { valueOrFail, UsageError } from '../../shell/failures';
import { defineCommand, type Flow, onStage, type Resume } from '../../shell/mode';
import { textOption } from '../../shell/option-table';
import { FLEET, RULES_OPTIONS, SAVE, SEED_OPTION, seedOf, termsFrom } from '../../shell/options';
import { placementStartFromOptions, requirePlayableRules } from '../../shell/placement-start';
import { runFlow } from '../../shell/run-flow';
import type { DiscardPrompt } from '../../tui/catalogue';
import { parseChallenge } from './challenge-code';
import { hideFleetForChallenge } from './hide-fleet';
import { soloInLines } from './lines';
import { dailyGame, resumeSolo, type SoloGame, startChallenge, startRandomSolo } from './start';

/** Plays against a fleet that does not fire back: random, daily or a friend's challenge. */
function playSolo(game: SoloGame): Flow {
  return async (stage) =>
    onStage(stage, {
      plain: (stage) => soloInLines(stage, game),
      screen: async (stage) => (await import('./menu')).showSolo(stage, game),
    });
}

export const resume: Resume<'solo'> = ({ record, saveFile, savePath }) => {
  // A daily game from outside the player's own saves is someone else's, so it is only practice.
  const isBorrowed = record.daily !== undefined && !savePath;
  const game = resumeSolo(isBorrowed ? { ...record, practice: true } : record, saveFile);
  return success(playSolo(game));
};

export function discarding({ record, saveFile }: StoredGame<'solo'>): DiscardPrompt | undefined {
  if (!record.daily) return undefined;
  return {
    question: GIVE_UP_TRY,
    discard: () => void new Session(record, saveFile).onlyPlayer?.resign(),
  };
}

export const solo = defineCommand({
  options: {
    // A challenge code brings its own rules.
    code: {
      ...textOption('<code...>', "play the fleet in a friend's challenge"),
      conflicts: Object.keys(RULES_OPTIONS),
    },
    seed: SEED_OPTION,
    save: SAVE,
    ...RULES_OPTIONS,
  },
  run(invocation) {
    const { options, games } = invocation;
    if (options.code === undefined) {
      const game = startRandomSolo(requirePlayableRules(options), seedOf(options), games);
      return runFlow(invocation, playSolo(game));
    }
    const sent = parseChallenge(options.code);
    if (!sent.ok) throw new UsageError(sent.problem);
    return runFlow(invocation, playSolo(startChallenge(sent.value, games)));
  },
});

export const daily = defineCommand({
  options: {
    date: { value: '<YYYY-MM-DD>', help: "practise on an earlier day's fleet", parse: parseDay },
    list: { help: "print the month's calendar and your streak instead" },
    save: SAVE,
  },
  async run(invocation) {
    const { date = today(), list } = invocation.options;
    if (!list) {
      const game = valueOrFail(await invocation.waitFor(dailyGame(date, invocation)));
      return runFlow(invocation, playSolo(game), game.notice);
    }
    const log = await invocation.waitFor(readDailyLog('solo', invocation));
    if (log.warning) invocation.warn(log.warning);
    const streak = log.streakOn(today());
    return invocation.print([
      ...calendarLines(log, date),
      ...extraStreakLines(streak),
      streakText(streak),
    ]);
  },
});

export const challenge = defineCommand({
  options: {
    fleet: FLEET,
    name: { value: '<text>', help: 'who the challenge is from', parse: parsePlayerName },
    seed: SEED_OPTION,
    ...RULES_OPTIONS,
  },
  run(invocation) {
    const { options } = invocation;
    const plan = { ...termsFrom(options), seed: seedOf(options), from: options.name };
    const start = placementStartFromOptions(invocation);
    return runFlow(invocation, (stage) => hideFleetForChallenge(stage, plan, start));
  },
});
