import { unfinishedGameLine } from '../analysis/statistics-text';
import type { GameKind } from '../formats/record/kinds';
import { MODES, savesFor } from '../modes';
import { describeUnreadable, openUnfinishedGame } from '../session/stored-games';
import { CommandFailed, valueOrFail, UsageError } from '../shell/failures';
import type { Invocation } from '../shell/invocation';
import { defineCommand } from '../shell/mode';
import { type OptionValues, textOption } from '../shell/option-table';
import { MOVE_TIME_OPTION, opponentOption } from '../shell/options';
import { runFlow } from '../shell/run-flow';

const NO_SAVES = 'There is no unfinished game.';

const RESUME_OPTIONS = {
  list: { help: 'list the unfinished games instead' },
  at: {
    ...textOption('<address>', "where a network game's host is now, as ADDRESS[:PORT]"),
    conflicts: ['list'],
  },
  abandon: {
    help: 'close a network game instead; once shots are fired, that resigns',
    conflicts: ['list', 'at'],
  },
  cpu: { ...opponentOption('the bot to go on against, as bot:COMMAND'), value: '<bot>' },
  moveTime: MOVE_TIME_OPTION,
};
type ResumeOptions = OptionValues<typeof RESUME_OPTIONS>;

export const resume = defineCommand({
  argument: ['[file]', 'a game record; the latest save unless given'],
  options: RESUME_OPTIONS,
  async run(invocation, file) {
    const { options, games: store } = invocation;
    if (file !== undefined) {
      if (options.list) throw new UsageError('--list takes no file.\nLeave one of them out.');
      return resumeFile(invocation, file);
    }

    const { games, problems } = valueOrFail(await invocation.waitFor(store.unfinished()));
    if (options.list) {
      invocation.print(games.map((game) => `${unfinishedGameLine(game)}  ${game.file}`));
      for (const message of games.length > 0 ? problems : [...problems, NO_SAVES]) {
        invocation.warn(message);
      }
      return 0;
    }
    if (games.length === 0) {
      throw new CommandFailed(problems.at(0) ?? `${NO_SAVES}\nStart one with "battleship play".`);
    }
    const latest = games.find(({ kind }) => !unsuitableOptionProblem(kind, options)) ?? games[0];
    return resumeFile(invocation, latest.file, describeUnreadable(problems));
  },
});

async function resumeFile(
  invocation: Invocation<ResumeOptions>,
  file: string,
  notice?: string,
): Promise<number | void> {
  const { options, games } = invocation;
  const save = valueOrFail(openUnfinishedGame(file, games));
  const problem = unsuitableOptionProblem(save.record.kind, options);
  if (problem) throw new UsageError(problem);
  const saves = await savesFor(save.record.kind);
  if (options.abandon && saves.abandon) {
    return invocation.print([valueOrFail(await saves.abandon(save, invocation))]);
  }
  return runFlow(invocation, valueOrFail(await saves.resume(save, invocation, options)), notice);
}

/** The error for an option that does not suit this kind of save, or undefined if all suit it. */
function unsuitableOptionProblem(kind: GameKind, options: ResumeOptions): string | undefined {
  for (const mode of Object.values(MODES)) {
    const given = mode.resumeOptions?.names.find((name) => name in options);
    if (given && mode !== MODES[kind]) {
      return `${mode.resumeOptions?.refusal}\nLeave out --${given}, or see "resume --list".`;
    }
  }
  return undefined;
}
