import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { scratchFolder } from '../__tests__/support/folders';

const PATIENCE_MS = 20_000;

/** A shell on a real 80×24 pseudo-terminal, by way of util-linux's `script`. */
export class RealTerminal {
  private readonly shell = spawn('script', ['-qfc', 'sh', '/dev/null'], {
    env: {
      ...process.env,
      TERM: 'xterm-256color',
      LANG: 'C.UTF-8',
      TMUX: undefined,
      BATTLESHIP_HOME: scratchFolder(),
    },
  });
  private pid = '';
  /** What has come since the last `send`. */
  output = '';

  static async open(): Promise<RealTerminal> {
    const terminal = new RealTerminal();
    terminal.shell.stdout.setEncoding('utf8').on('data', (text) => (terminal.output += text));
    await terminal.send("stty rows 24 cols 80 -echo; PS1='rea''dy> '\n", /ready>/);
    return terminal;
  }

  /** Returns the milliseconds until the output matches. */
  async send(keys: string, awaited: RegExp): Promise<number> {
    this.output = '';
    const start = performance.now();
    this.shell.stdin.write(keys);
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!awaited.test(this.output)) {
      await once(this.shell.stdout, 'data', { signal }).catch(() => {
        throw new Error(
          `After ${JSON.stringify(keys)} came only ${JSON.stringify(this.output.slice(-200))}`,
        );
      });
    }
    return performance.now() - start;
  }

  /** Returns the milliseconds until the first frame, whose last line ends with "quit". */
  async launch(args: string): Promise<number> {
    const time = await this.send(`sh -c 'echo pid $$; exec ${process.execPath} ${args}'\n`, /quit/);
    this.pid = /pid (\d+)/.exec(this.output)[1];
    return time;
  }

  async quit(): Promise<void> {
    // On a large board, q names a row and would wait for Enter.
    await this.send('\x03', /ready>/);
  }

  get peakMegabytes(): number {
    return (
      Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${this.pid}/status`, 'utf8'))[1]) / 1024
    );
  }

  /** The time that the program's main thread has run. */
  get cpuMilliseconds(): number {
    return Number(readFileSync(`/proc/${this.pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6;
  }

  close(): void {
    this.shell.stdin.end('exit\n');
  }
}
