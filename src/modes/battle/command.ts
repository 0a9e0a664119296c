import type { CommandSpec } from '../../shell/mode';
import { isBot, levelFrom, playOptions, seedOf, termsFrom } from '../../shell/options';
import { perform } from '../../shell/perform';
import { placementStart } from '../../shell/placement-start';
import { playLevel } from './flow';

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
