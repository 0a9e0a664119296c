import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';

/** The platform, environment and folder in which a command line is run. */
export interface ProcessSetup {
  readonly platform: NodeJS.Platform;
  readonly env: NodeJS.ProcessEnv;
  readonly workingFolder: string;
}

/** A running command and all its child processes, which can be killed together. */
export interface ProcessTree {
  readonly root: ChildProcessWithoutNullStreams;
  /** The command's exit status, when `root` is only the shell script that wraps the command. */
  exitStatus?: number;
  kill(): void;
}

/**
 * Runs the command in $1 beside a watcher, which kills their whole process group when the pipe on
 * descriptor 3 closes. The system closes it however the game ends, so no signal need be caught.
 *
 * Node's pipes are sockets, which Linux will not open as /dev/stdin, /dev/stdout or /dev/stderr.
 * So a `cat` passes each on through a true pipe, and the command's status comes on descriptor 3.
 */
const WATCHED_COMMAND_SCRIPT = `
(read _ <&3; kill -s KILL 0) >/dev/null 2>&1 &
exec 5<&0
{ cat <&5 & } |
  { { (exec /bin/sh -c "$1" 2>&1 >&4 3>&- 4>&- 5<&-); echo $? >&3; } | cat >&2; } 4>&1 |
  cat`;
/** How long to wait for the command's last output, if a child process keeps the pipes open. */
const FINAL_OUTPUT_WAIT_MS = 250;

export function startProcessTree(command: string, setup: ProcessSetup): ProcessTree {
  const { platform, env, workingFolder: cwd } = setup;
  // Where the system allows it, this hides --seed from the process list, which a bot could read.
  process.title = 'battleship';
  const tree = (platform === 'win32' ? startOnWindows : startInProcessGroup)(command, { cwd, env });
  tree.root.on('exit', () => tree.kill());
  return tree;
}

type SpawnOptions = { readonly cwd: string; readonly env: NodeJS.ProcessEnv };

function startInProcessGroup(command: string, options: SpawnOptions): ProcessTree {
  const root = spawn('/bin/sh', ['-c', WATCHED_COMMAND_SCRIPT, 'sh', command], {
    ...options,
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  let group = root.pid;
  const kill = (): void => {
    try {
      if (group) process.kill(-group, 'SIGKILL');
    } catch {
      // The process group has already exited.
    }
    // The system may reuse the group's id, so it must not be killed twice.
    group = undefined;
  };
  const tree: ProcessTree = { root, kill };
  root.stdio[3]?.once('data', (status: Buffer) => {
    tree.exitStatus = Number(status.toString());
    setTimeout(kill, FINAL_OUTPUT_WAIT_MS).unref();
  });
  return tree;
}

/** The processes share the game's console, so Ctrl-C or closing the window ends them all. */
function startOnWindows(command: string, options: SpawnOptions): ProcessTree {
  const root = spawn(command, { ...options, shell: true });
  const kill = (): void => {
    process.off('exit', kill);
    if (root.pid && root.exitCode === null) {
      spawnSync('taskkill', ['/pid', String(root.pid), '/t', '/f']);
    }
  };
  process.on('exit', kill);
  return { root, kill };
}
