import { Option } from 'commander';
import { parseChallenge } from '../../formats/challenge-code';
import { startChallenge, startRandomSolo } from '../../session/solo';
import { UsageError } from '../failures';
import { play } from '../front-ends';
import type { CommandSpec } from '../invocation';
import { playableRules, rulesOptions, saveOption, seedOf, seedOption } from '../options';

/** A code that was typed with spaces comes as several words. It brings its own rules. */
function codeOption(): Option {
  return new Option('--code <code...>', "play the fleet in a friend's challenge")
    .argParser((word, before: string = '') => `${before} ${word}`)
    .conflicts(rulesOptions().map((option) => option.attributeName()));
}

export const command: CommandSpec = {
  options: () => [codeOption(), seedOption(), saveOption(), ...rulesOptions()],
  run(invocation) {
    const { options, games } = invocation;
    if (options.code !== undefined) {
      const challenge = parseChallenge(options.code);
      if (!challenge.ok) throw new UsageError(challenge.problem);
      return play(invocation, startChallenge(challenge.value, games));
    }
    const rules = playableRules(options);
    return play(invocation, startRandomSolo(rules, seedOf(options), games));
  },
};
