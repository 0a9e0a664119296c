import { spawnSync } from 'node:child_process';
import { BIN } from '../__tests__/support/folders';
import { RealTerminal } from './real-terminal';
import { median, reportRatio } from './report';

const RUNS = 31;

/** The median of each command. They take turns, so that a busy moment slows all alike. */
async function medians(
  commands: readonly string[],
  time: (command: string) => Promise<number>,
): Promise<number[]> {
  const times = commands.map((): number[] => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [at, command] of commands.entries()) times[at].push(await time(command));
  }
  return times.map(median);
}

export async function startUp(): Promise<void> {
  const terminal = await RealTerminal.open();
  const [bare, menu, play] = await medians(
    ['bench/bare-screen.js', BIN, `${BIN} play`],
    async (command) => {
      const time = await terminal.launch(command);
      await terminal.quit();
      return time;
    },
  );
  terminal.close();
  reportRatio('Spawn to first frame, menu', menu, bare, 1.05, 'ms');
  reportRatio('Spawn to first frame, play', play, bare, 1.05, 'ms');

  const commands = ['--version', 'check fleets/classic.txt', 'hunt fleets/example-ocean.txt'];
  const [node, ...times] = await medians(['', ...commands], async (command) => {
    const start = performance.now();
    spawnSync(process.execPath, command ? [BIN, ...command.split(' ')] : ['-e', '0'], {
      input: '4 7\n',
    });
    return performance.now() - start;
  });
  commands.forEach((command, at) =>
    reportRatio(`${command}, against node -e 0`, times[at], node, 1.75, 'ms'),
  );
}
