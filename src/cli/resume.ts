import { Option } from 'commander';
import { unfinishedLine } from '../analysis/statistics-text';
import { describeUnreadable, sessionOf, unfinishedGame } from '../session/stored-games';
import { CommandFailed, required, UsageError } from '../shell/failures';
import { play } from '../shell/perform';
import type { CommandSpec, Invocation } from '../shell/invocation';
import { isBot, levelOption, moveTimeOption } from '../shell/options';

const NONE = 'There is no unfinished game.';

export const command: CommandSpec = {
  argument: ['[file]', 'a game record; the latest save unless given'],
  options: () => [
    new Option('--list', 'list the unfinished games instead'),
    new Option('--at <address>', "where a network game's host is now, as ADDRESS[:PORT]").conflicts(
      'list',
    ),
    new Option('--abandon', 'close a network game instead, as neither won nor lost').conflicts([
      'list',
      'at',
    ]),
    levelOption('--cpu <bot>', 'the bot to go on against, as bot:COMMAND'),
    moveTimeOption(),
  ],
  async run(invocation, file) {
    const { options, games: store } = invocation;
    if (file !== undefined) {
      if (options.list) throw new UsageError('--list takes no file.\nLeave one of them out.');
      return resume(invocation, file);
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
    const isForFriend = options.at !== undefined || options.abandon;
    const latest = (isForFriend && games.find(({ kind }) => kind === 'network')) || games[0];
    return resume(invocation, latest.file, describeUnreadable(problems));
  },
};

async function resume(invocation: Invocation, file: string, notice?: string): Promise<number> {
  const { cpu, at, abandon } = invocation.options;
  const stored = required(unfinishedGame(file, invocation.games));
  const { record, journal } = stored;
  if ((at !== undefined || abandon) && record.kind !== 'network') {
    throw new UsageError(
      `That is not a network game.\nLeave out ${abandon ? '--abandon' : '--at'}, or see "resume --list".`,
    );
  }
  // These two have messages of their own to open with.
  if (notice && ['bot', 'network'].includes(record.kind)) invocation.warn(notice);
  if (record.kind === 'bot' && isBot(cpu)) {
    return (await import('./bot-play')).resumeBot(cpu, record, journal, invocation);
  }
  if (cpu && record.kind !== 'bot') {
    throw new UsageError(
      'That game is not against a bot.\nLeave out --cpu, or see "resume --list".',
    );
  }
  if (record.kind === 'assist') {
    const { Assist } = await import('../modes/assist/assist');
    const { playAssist } = await import('./assist-play');
    return playAssist(new Assist(record, journal), invocation, notice);
  }
  if (record.kind === 'network') {
    return (await import('../modes/network/flow')).resumeFriend(stored, invocation);
  }
  return play(invocation, required(sessionOf(stored)), notice);
}
