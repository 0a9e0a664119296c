import { printReplay } from '../plain/plain-replay';
import { describeUnreadable, finishedGame } from '../session/stored-games';
import { CommandFailed, required } from '../shell/failures';
import type { CommandSpec } from '../shell/mode';
import { openFullScreen } from '../shell/perform';

export const command: CommandSpec = {
  argument: ['[file]', 'a game record; the latest finished game unless given'],
  options: () => [],
  async run(invocation, file) {
    const { games, problems } =
      file === undefined
        ? required(await invocation.waitFor(invocation.games.finished()))
        : { games: [{ file }], problems: [] };
    const latest = games.at(-1);
    if (!latest) {
      throw new CommandFailed(
        problems.at(0) ?? 'There is no finished game.\nPlay one to its end first.',
      );
    }

    const record = required(finishedGame(latest.file, invocation.games));
    const notice = describeUnreadable(problems);
    if (!invocation.isPlain) {
      const { ReplayScreen } = await import('../tui/screens/replay-screen');
      return openFullScreen(
        invocation,
        ({ app }) => app.push(new ReplayScreen(app, record)),
        notice,
      );
    }
    if (notice) invocation.warn(notice);
    await invocation.waitFor(
      printReplay(record, invocation.reviews, (lines) => invocation.print(lines)),
    );
    return 0;
  },
};
