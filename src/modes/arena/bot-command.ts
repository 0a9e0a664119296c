import { LEVEL_NAMES } from '../../domain/level';
import { LONGEST_BOT_LINE, wordsOf } from '../../formats/bot-protocol';
import { streamLines } from '../../formats/text-lines';
import { quoted } from '../../formats/words';
import { UsageError } from '../../shell/failures';
import type { CommandSpec } from '../../shell/mode';
import { LevelServer } from './level-server';

export const command: CommandSpec = {
  argument: ['<level>', LEVEL_NAMES.join(', ')],
  options: () => [],
  async run(invocation, name = '') {
    const { host } = invocation;
    const level = LEVEL_NAMES.find((known) => known === name.toLowerCase());
    if (!level) {
      throw new UsageError(
        `${quoted(name)} is no level.\nAllowed choices are ${LEVEL_NAMES.join(', ')}.`,
      );
    }
    const server = new LevelServer(level);
    for await (const { text } of streamLines(host.stdin(), LONGEST_BOT_LINE)) {
      const words = wordsOf(text);
      if (words[0] === 'quit') return;
      const reply = server.reply(words);
      if (!reply.ok) invocation.warn(`${quoted(text)} is ignored. ${reply.problem}`);
      else if (reply.value) invocation.print([reply.value]);
      await host.drained();
    }
  },
};
