import { playTraining } from './lines';
import { Training } from './training';
import { openFullScreen } from '../../shell/perform';
import type { CommandSpec } from '../../shell/invocation';
import { saveOption, seedOption } from '../../shell/options';
import { StreamIo } from '../../shell/stream-io';

export const command: CommandSpec = {
  options: () => [seedOption(), saveOption()],
  async run(invocation) {
    const { seed } = invocation.options;
    if (!invocation.isPlain) {
      const { openTraining } = await import('../../tui/train-routes');
      return openFullScreen(invocation, (_, app) => openTraining(app, seed));
    }
    await playTraining(new Training(invocation, seed), new StreamIo(invocation));
    return 0;
  },
};
