import { Option } from 'commander';
import { parseChallenge } from './challenge-code';
import { startChallenge, startRandomSolo } from './start';
import { UsageError } from '../../shell/failures';
import { play } from '../../shell/perform';
import type { CommandSpec } from '../../shell/invocation';
import { playableRules, rulesOptions, saveOption, seedOf, seedOption } from '../../shell/options';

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
