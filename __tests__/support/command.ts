import { join } from 'node:path';
import { runCommandLine } from '../../src/cli/program';
import { ROOT, scratchFolder } from './folders';

/** A host whose streams are strings. Everything else, the disk included, is real. */
export function hostFor({
  stdin = '',
  home = scratchFolder(),
  cwd = ROOT,
  platform = 'linux',
  env = {},
  terminals = [],
  tty = undefined,
}) {
  const written = { stdout: '', stderr: '' };
  const host = {
    platform,
    env: { BATTLESHIP_HOME: home, ...env },
    workingFolder: cwd,
    samplesFolder: join(ROOT, 'fleets'),
    isTerminal: (stream) => terminals.includes(stream),
    stdin: () => (typeof stdin === 'string' ? [Buffer.from(stdin)] : stdin),
    stdout: (text) => void (written.stdout += text),
    stderr: (text) => void (written.stderr += text),
    flushOutput: async () => {},
    onInterrupt: () => () => {},
    beforeSignalEnds: () => () => {},
    tty: () => tty,
  };
  return { host, written, home };
}

export const argumentsOf = (command) =>
  Array.isArray(command) ? command : command.split(' ').filter(Boolean);

/** Runs a command line, given as one string or as its arguments. */
export async function battleship(command, options = {}) {
  const { host, written } = hostFor(options);
  const status = await runCommandLine(argumentsOf(command), host);
  return { status, ...written, lines: written.stdout.split('\n').slice(0, -1) };
}

export const typed = (lines) => lines.map((line) => `${line}\n`).join('');
export const shotLines = (stdout) => stdout.split('\n').filter((line) => / fires? at /.test(line));
