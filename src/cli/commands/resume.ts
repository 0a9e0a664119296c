import { Option } from 'commander';
import { unfinishedLine } from '../../analysis/statistics-text';
import { describeUnreadable, resumeGame } from '../../session/stored-games';
import { CommandFailed, required, UsageError } from '../failures';
import { play } from '../front-ends';
import type { CommandSpec } from '../invocation';

const NONE = 'There is no unfinished game.';

export const command: CommandSpec = {
  argument: ['[file]', 'a game record; the latest save unless given'],
  options: () => [new Option('--list', 'list the unfinished games instead')],
  async run(invocation, file) {
    const { options, games: store } = invocation;
    if (file !== undefined) {
      if (options.list) throw new UsageError('--list takes no file.\nLeave one of them out.');
      return play(invocation, required(resumeGame(file, store)));
    }

    const { games, problems } = required(await invocation.waitFor(store.unfinished()));
    if (options.list) {
      invocation.print(games.map((game) => `${unfinishedLine(game)}  ${game.file}`));
      for (const message of games.length > 0 ? problems : [...problems, NONE]) {
        invocation.warn(message);
      }
      return 0;
    }
    if (games.length === 0) {
      throw new CommandFailed(problems.at(0) ?? `${NONE}\nStart one with "battleship play".`);
    }
    return play(
      invocation,
      required(resumeGame(games[0].file, store)),
      describeUnreadable(problems),
    );
  },
};
