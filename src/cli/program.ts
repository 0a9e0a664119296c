import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { catalogueOfModes, MODES } from '../modes';
import { CommandFailed, UsageError } from '../shell/failures';
import { commandsIn, type CommandSpec, type ListedCommand, PURPOSE_HEADINGS } from '../shell/mode';
import type { OptionTable, ValueOption } from '../shell/option-table';
import { DISPLAY_OPTIONS, PLAY_OPTIONS } from '../shell/options';
import { joinPrintableLines, OutputClosed, type System } from '../shell/system';
import {
  refuseExtraWords,
  refuseFlagsAsValues,
  SEE_HELP_ADVICE,
  rejoinListArguments,
} from './stray-arguments';

/** The modes' commands and the shared commands, in the order of `--help`. */
export const COMMANDS: readonly ListedCommand[] = sortedByPurpose([
  ...Object.values(MODES).flatMap(({ commands = [] }) => commands),
  ...commandsIn(() => import('./resume'), {
    resume: { purpose: 'classic', summary: 'go on with an unfinished game' },
  }),
  ...commandsIn(() => import('./history'), {
    replay: { purpose: 'learn', summary: 'step through a finished game, and review it' },
    stats: { purpose: 'learn', summary: 'sum up your finished battles' },
  }),
  ...commandsIn(() => import('./check'), {
    check: {
      purpose: 'files',
      summary: 'show how a fleet file is read, and whether it can be played',
    },
  }),
]);

/** Opens the menu. With an option of `play`, or in plain mode, it starts a battle instead. */
const DEFAULT_COMMAND: CommandSpec = {
  options: {},
  async run(invocation) {
    const hasPlayOptions = Object.keys(PLAY_OPTIONS).some((name) => name in invocation.options);
    if (hasPlayOptions || invocation.isPlainMode) {
      const play = await COMMANDS[0].load();
      return play.run(invocation);
    }
    const { openFullScreen } = await import('../shell/run-flow');
    return openFullScreen(invocation);
  },
};

/** Runs a command line, and returns its exit status. */
export async function runCommandLine(args: readonly string[], system: System): Promise<number> {
  let status = 0;
  const setStatus = (returned: number): void => {
    status = returned;
  };
  try {
    await buildProgram(system, setStatus)
      .hook('preAction', (_, command) => refuseFlagsAsValues(args, command))
      .parseAsync(rejoinListArguments(args), { from: 'user' });
    await system.flushOutput();
    return status;
  } catch (error) {
    const isDone =
      error instanceof OutputClosed || (error instanceof CommanderError && error.exitCode === 0);
    if (isDone) return 0;
    const failure = toCommandFailure(error);
    system.stderr(joinPrintableLines(`battleship: ${failure.message}`.split('\n')));
    return failure.exitStatus;
  }
}

function sortedByPurpose(commands: readonly ListedCommand[]): ListedCommand[] {
  return Object.keys(PURPOSE_HEADINGS).flatMap((wanted) =>
    commands.filter(({ purpose }) => purpose === wanted),
  );
}

function buildProgram(system: System, setStatus: (status: number) => void): Command {
  const program = new Command('battleship')
    .description(
      'Battleship for the terminal. With no command it opens the menu; with options of play, it plays.',
    )
    .usage('[command] [options]')
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ writeOut: (text) => system.stdout(text), writeErr: () => {} });

  const perform = async (spec: CommandSpec, command: Command): Promise<void> => {
    const options = optionsTypedByUser(command);
    refuseExtraWords(command, options);
    // Imported late, so that `--version` and `--help` load none of the game's code.
    const { Invocation } = await import('../shell/invocation');
    const invocation = new Invocation(system, options, catalogueOfModes);
    try {
      setStatus((await spec.run(invocation, ...command.args)) ?? 0);
    } finally {
      invocation.home.removeTemporaryFiles();
    }
  };
  const loadCommand = async (command: Command): Promise<void> => {
    const listed = COMMANDS.find(({ name }) => name === command.name());
    if (!listed) return;
    const spec = await listed.load();
    if (spec.argument) command.argument(...spec.argument);
    const options = commanderOptions({ ...spec.options, ...DISPLAY_OPTIONS });
    for (const option of options) command.addOption(option);
    command.allowExcessArguments().action(() => perform(spec, command));
  };
  for (const { name, summary, purpose } of COMMANDS) {
    program.command(name).description(summary).helpGroup(PURPOSE_HEADINGS[purpose]);
  }
  program
    .command('help [command]', { hidden: true })
    .description('display help for a command')
    .action(async (name?: string) => {
      const command = name ? program.commands.find((other) => other.name() === name) : program;
      if (!command) throw new UsageError(`there is no such command\n${SEE_HELP_ADVICE}`);
      await loadCommand(command);
      command.help();
    });

  for (const option of commanderOptions(PLAY_OPTIONS)) program.addOption(option.hideHelp());
  for (const option of commanderOptions(DISPLAY_OPTIONS)) program.addOption(option);
  return program
    .hook('preSubcommand', async (_, command) => {
      await loadCommand(command);
      if (command.name() !== 'help') passOptionsToCommand(program, command);
    })
    .allowExcessArguments()
    .action(() => perform(DEFAULT_COMMAND, program));
}

export function commanderOptions(table: OptionTable): Option[] {
  return Object.entries(table).flatMap(([name, spec]) => {
    const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    const options: Option[] = [];
    if ('parse' in spec) options.push(commanderValueOption(flag, spec));
    else if (spec.help) options.push(new Option(`--${flag}`, spec.help));
    if (spec.helpForNo) options.push(new Option(`--no-${flag}`, spec.helpForNo));
    for (const option of options) {
      if (spec.conflicts) option.conflicts([...spec.conflicts]);
      if (spec.group) option.helpGroup(spec.group);
    }
    return options;
  });
}

function commanderValueOption(flag: string, spec: ValueOption<unknown>): Option {
  const { value, help, choices, parse } = spec;
  const option = new Option(`--${flag} ${value}`, help);
  if (choices) option.choices(choices);
  return option.argParser((word, earlier: unknown = '') => {
    // The commander library passes a value of several words one word at a time.
    const result = parse(option.variadic ? `${String(earlier)} ${word}` : word);
    if (!result.ok) throw new InvalidArgumentError(result.problem);
    return result.value;
  });
}

/** The options that the user typed, without the defaults that commander adds. */
function optionsTypedByUser(command: Command): object {
  const entries = Object.entries(command.opts());
  return Object.fromEntries(
    entries.filter(([name]) => command.getOptionValueSource(name) === 'cli'),
  );
}

/** Hands a command the options typed before its name, and refuses any that it does not take. */
function passOptionsToCommand(program: Command, command: Command): void {
  for (const [name, value] of Object.entries(optionsTypedByUser(program))) {
    const isNamed = (option: Option): boolean => option.attributeName() === name;
    if (!command.options.some(isNamed)) {
      const typed = program.options
        .filter(isNamed)
        .find(({ negate }) => negate === (value === false));
      throw new UsageError(`${command.name()} has no option ${typed?.long}.\n${SEE_HELP_ADVICE}`);
    }
    command.setOptionValueWithSource(name, value, 'cli');
  }
}

function toCommandFailure(error: unknown): CommandFailed {
  if (error instanceof CommandFailed) return error;
  if (error instanceof CommanderError) {
    const cause = error.message.replace(/^error: /, '');
    return new UsageError(`${cause.replaceAll('\n', ' ')}\n${SEE_HELP_ADVICE}`);
  }
  const message = error instanceof Error ? error.message : String(error);
  return new CommandFailed(
    `internal error: ${message.replaceAll('\n', ' ')}\nThis is a bug. Any saved game is safe.`,
  );
}
