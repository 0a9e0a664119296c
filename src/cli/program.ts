import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { quoted } from '../formats/words';
import { arenaCommand } from './commands/arena';
import { checkCommand } from './commands/check';
import { generateCommand } from './commands/generate';
import { hotseatCommand } from './commands/hotseat';
import { huntCommand } from './commands/hunt';
import { playCommand } from './commands/play';
import { replayCommand } from './commands/replay';
import { resumeCommand } from './commands/resume';
import { statsCommand } from './commands/stats';
import { CommandFailed, UsageError } from './failures';
import { openFullScreen } from './front-ends';
import { OutputClosed, type Host } from './host';
import { asText, Invocation, type CommandSpec } from './invocation';
import { displayOptions, type Options } from './options';
import { cureForStrays } from './stray-arguments';

export const COMMANDS: readonly CommandSpec[] = [
  playCommand,
  hotseatCommand,
  huntCommand,
  checkCommand,
  generateCommand,
  arenaCommand,
  resumeCommand,
  replayCommand,
  statsCommand,
];

const SEE_HELP = 'See "battleship --help".';

/** Runs a command line, and returns its exit status. */
export async function run(args: readonly string[], host: Host): Promise<number> {
  let status = 0;
  try {
    await buildProgram(host, (ended) => (status = ended)).parseAsync(args, { from: 'user' });
    await host.drained();
    return status;
  } catch (error) {
    const isDone =
      error instanceof OutputClosed || (error instanceof CommanderError && error.exitCode === 0);
    if (isDone) return 0;
    const failure = explain(error);
    host.stderr(asText(`battleship: ${failure.message}`.split('\n')));
    return failure.status;
  }
}

function buildProgram(host: Host, setStatus: (status: number) => void): Command {
  const program = new Command('battleship')
    .description(
      'Battleship for the terminal. With no command it opens the menu; with options of play, it plays.',
    )
    .usage('[command] [options]')
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ writeOut: (text) => host.stdout(text), writeErr: () => {} });

  for (const spec of COMMANDS) {
    const command = program.command(spec.name).description(spec.summary);
    if (spec.argument) command.argument(...spec.argument);
    for (const option of [...spec.options(), ...displayOptions()]) command.addOption(option);
    command.allowExcessArguments().action(async () => {
      const options = { ...inherited(program, command), ...given(command) };
      const strays = command.args.slice(spec.argument ? 1 : 0);
      if (strays.length > 0) {
        const cure = cureForStrays(strays, options, command) ?? SEE_HELP;
        throw new UsageError(
          `${spec.name} does not know what ${quoted(strays[0])} is for.\n${cure}`,
        );
      }
      const invocation = new Invocation(host, options);
      setStatus((await spec.run(invocation, command.args[0])) ?? 0);
    });
  }

  for (const option of playCommand.options()) program.addOption(option.hideHelp());
  for (const option of displayOptions()) program.addOption(option);
  return program
    .helpCommand(true)
    .allowExcessArguments()
    .action(async () => {
      const [unknown] = program.args;
      if (program.args.length > 0) {
        const cure =
          cureForStrays(program.args, given(program), program) ??
          `A file goes after "hunt" or "play --fleet". ${SEE_HELP}`;
        throw new UsageError(`There is no command ${quoted(unknown)}.\n${cure}`);
      }
      const invocation = new Invocation(host, given(program));
      const plays = playCommand
        .options()
        .some((option) => option.attributeName() in invocation.options);
      const ended =
        plays || invocation.isPlain ? playCommand.run(invocation) : openFullScreen(invocation);
      setStatus((await ended) ?? 0);
    });
}

/** Without commander's defaults, which would hide whether an option was given. */
function given(command: Command): Options {
  const entries = Object.entries(command.opts());
  return Object.fromEntries(
    entries.filter(([name]) => command.getOptionValueSource(name) === 'cli'),
  );
}

/** Options may also stand before the command, if it has them. */
function inherited(program: Command, command: Command): Options {
  const options = given(program);
  const stray = Object.keys(options).find(
    (name) => !command.options.some((option) => option.attributeName() === name),
  );
  if (stray) throw new UsageError(`${command.name()} has no option --${stray}.\n${SEE_HELP}`);
  return options;
}

function explain(error: unknown): CommandFailed {
  if (error instanceof CommandFailed) return error;
  if (error instanceof CommanderError) {
    const cause =
      error.code === 'commander.help'
        ? 'there is no such command'
        : error.message.replace(/^error: /, '');
    return new UsageError(`${cause.replaceAll('\n', ' ')}\n${SEE_HELP}`);
  }
  const message = error instanceof Error ? error.message : String(error);
  return new CommandFailed(
    `internal error: ${message.replaceAll('\n', ' ')}\nThis is a bug. Any saved game is safe.`,
  );
}
