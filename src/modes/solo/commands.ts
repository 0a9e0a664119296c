import { calendarLines, streakNotes, streakText } from '../../analysis/daily-log';
import { parseName } from '../../formats/player-names';
import { parseDay, today } from '../../formats/days';
import { dailyLog } from '../../session/dailies';
import { required, UsageError } from '../../shell/failures';
import type { Invocation } from '../../shell/invocation';
import { defineCommand } from '../../shell/mode';
import { textOption } from '../../shell/option-table';
import {
  FLEET,
  playableRules,
  RULES_OPTIONS,
  SAVE,
  SEED,
  seedOf,
  termsFrom,
} from '../../shell/options';
import { placementStart } from '../../shell/placement-start';
import { runFlow } from '../../shell/run-flow';
import { parseChallenge } from './challenge-code';
import { dailyGame } from './daily';
import { playSolo } from './flow';
import { hideFleet } from './hide-fleet';
import { type SoloGame, startChallenge, startRandomSolo } from './start';

export const solo = defineCommand({
  options: {
    // A challenge code brings its own rules.
    code: {
      ...textOption('<code...>', "play the fleet in a friend's challenge"),
      conflicts: Object.keys(RULES_OPTIONS),
    },
    seed: SEED,
    save: SAVE,
    ...RULES_OPTIONS,
  },
  run(invocation) {
    const { options, games } = invocation;
    if (options.code !== undefined) {
      const sent = parseChallenge(options.code);
      if (!sent.ok) throw new UsageError(sent.problem);
      return play(invocation, startChallenge(sent.value, games));
    }
    const rules = playableRules(options);
    return play(invocation, startRandomSolo(rules, seedOf(options), games));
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
    const log = await invocation.waitFor(dailyLog('solo', invocation));
    if (list) {
      if (log.warning) invocation.warn(log.warning);
      const streak = log.streak(today());
      return invocation.print([
        ...calendarLines(log, date),
        ...streakNotes(streak),
        streakText(streak),
      ]);
    }
    const game = required(dailyGame(date, log, invocation.games));
    return play(
      invocation,
      game,
      [game.notice, log.warning].filter(Boolean).join(' ') || undefined,
    );
  },
});

export const challenge = defineCommand({
  options: {
    fleet: FLEET,
    name: { value: '<text>', help: 'who the challenge is from', parse: parseName },
    seed: SEED,
    ...RULES_OPTIONS,
  },
  run(invocation) {
    const { options } = invocation;
    const plan = { ...termsFrom(options), seed: seedOf(options), from: options.name };
    const start = placementStart(invocation);
    return runFlow(invocation, (stage) => hideFleet(stage, plan, start));
  },
});

function play(invocation: Invocation, game: SoloGame, notice?: string): Promise<number> {
  return runFlow(invocation, (stage) => playSolo(stage, game), notice);
}
