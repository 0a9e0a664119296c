import { Option } from 'commander';
import { calendarLines, streakNotes, streakText } from '../../analysis/daily-log';
import { parseName } from '../../formats/player-names';
import { parseDay, today } from '../../formats/days';
import { dailyLog } from '../../session/dailies';
import { required, UsageError } from '../../shell/failures';
import type { Invocation } from '../../shell/invocation';
import type { CommandSpec } from '../../shell/mode';
import {
  fleetOption,
  parsedBy,
  playableRules,
  rulesOptions,
  saveOption,
  seedOf,
  seedOption,
  termsFrom,
} from '../../shell/options';
import { perform } from '../../shell/perform';
import { placementStart } from '../../shell/placement-start';
import { parseChallenge } from './challenge-code';
import { dailyGame } from './daily';
import { playSolo } from './flow';
import { hideFleet } from './hide-fleet';
import { type SoloGame, startChallenge, startRandomSolo } from './start';

/** A code that was typed with spaces comes as several words. It brings its own rules. */
function codeOption(): Option {
  return new Option('--code <code...>', "play the fleet in a friend's challenge")
    .argParser((word, before: string = '') => `${before} ${word}`)
    .conflicts(rulesOptions().map((option) => option.attributeName()));
}

export const solo: CommandSpec = {
  options: () => [codeOption(), seedOption(), saveOption(), ...rulesOptions()],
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
};

export const daily: CommandSpec = {
  options: () => [
    new Option('--date <YYYY-MM-DD>', "practise on an earlier day's fleet").argParser(
      parsedBy(parseDay),
    ),
    new Option('--list', "print the month's calendar and your streak instead"),
    saveOption(),
  ],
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
};

export const challenge: CommandSpec = {
  options: () => [
    fleetOption(),
    new Option('--name <text>', 'who the challenge is from').argParser(parsedBy(parseName)),
    seedOption(),
    ...rulesOptions(),
  ],
  run(invocation) {
    const { options } = invocation;
    const plan = { ...termsFrom(options), seed: seedOf(options), from: options.name };
    const start = placementStart(invocation);
    return perform(invocation, (stage) => hideFleet(stage, plan, start));
  },
};

function play(invocation: Invocation, game: SoloGame, notice?: string): Promise<number> {
  return perform(invocation, (stage) => playSolo(stage, game), notice);
}
