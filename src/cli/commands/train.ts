import { playTraining } from '../../plain/plain-training';
import { Training } from '../../session/training';
import { openFullScreen } from '../front-ends';
import type { CommandSpec } from '../invocation';
import { saveOption, seedOption } from '../options';
import { StreamIo } from '../stream-io';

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
