import { setTimeout as sleep } from 'node:timers/promises';
import { startBattle } from '../__tests__/support/emulated-game';
import { BIN } from '../__tests__/support/folders';
import { enemyFor } from '../__tests__/support/games';
import { rematchSeed } from '../src/session/new-game';
import { RealTerminal } from './real-terminal';
import { quantile, report, reportRatio } from './report';

const MOVES = 1000;
const TIMED_FRAMES = 4;
const IDLE_MS = 3000;
const PLAY = `${BIN} play --fleet random --seed test --delay 0`;
// eslint-disable-next-line no-control-regex -- a frame ends by restoring the cursor
const FRAME = /\x1b8$/;

async function moveCursor(terminal: RealTerminal): Promise<{ times: number[]; bytes: number[] }> {
  const [times, bytes] = [[], []];
  for (let move = 0; move < MOVES; move++) {
    times.push(await terminal.send(move % 10 === 9 ? 'j' : 'l', FRAME));
    bytes.push(Buffer.byteLength(terminal.output));
  }
  return { times, bytes };
}

/** Explosions and sinkings on a large terminal, and the quiet after them. */
async function animating(terminal: RealTerminal): Promise<void> {
  await terminal.send('stty rows 55 cols 200\n', /ready>/);
  await terminal.launch(`${BIN} play --fleet random --seed test --delay 1`);
  await terminal.send('\r', FRAME);
  const costs = [];
  for (const square of enemyFor('test').hits.slice(0, -1)) {
    await terminal.send(`:${square}\r`, FRAME);
    // Frames come by the clock, so what one costs is the CPU time since the one before.
    for (let frame = 0; frame < TIMED_FRAMES; frame++) {
      const before = terminal.cpuMilliseconds;
      await terminal.send('', FRAME);
      costs.push(terminal.cpuMilliseconds - before);
    }
  }
  const detail = `median ${quantile(costs, 0.5).toFixed(1)}, worst ${quantile(costs, 1).toFixed(1)}`;
  report('A frame of animation, 200x55, p95', quantile(costs, 0.95), 16, ' ms', detail);
  await waiting(terminal, 'After animation, waiting');
  await terminal.quit();
}

async function waiting(terminal: RealTerminal, label: string): Promise<void> {
  // Node's compiler and collector finish their work in the first moments.
  await sleep(IDLE_MS);
  await terminal.send('', /^/);
  const before = terminal.cpuMilliseconds;
  await sleep(IDLE_MS);
  report(`${label} ${IDLE_MS} ms: CPU`, terminal.cpuMilliseconds - before, 1, ' ms');
  report(`${label} ${IDLE_MS} ms: output`, terminal.output.length, 0, ' B');
}

export async function playing(): Promise<void> {
  const terminal = await RealTerminal.open();
  await terminal.launch('bench/bare-screen.js');
  const bare = terminal.peakMegabytes;
  await terminal.quit();

  const { hits, water } = enemyFor('test');
  const fireAt = async (squares: string[]): Promise<void> => {
    for (const square of squares) await terminal.send(`:${square}\r`, FRAME);
  };
  await terminal.launch(PLAY);
  await terminal.send('\r', FRAME);
  await fireAt([...water.slice(0, 20), ...hits.slice(0, 15)]);
  await waiting(terminal, 'Waiting');
  await fireAt(hits.slice(15));
  reportRatio(
    'Peak memory in a classic game, chart included',
    terminal.peakMegabytes,
    bare,
    1.3,
    'MB',
  );
  await terminal.quit();

  for (const side of [10, 99]) {
    await terminal.launch(`${PLAY} --size ${side}`);
    await terminal.send('\r', FRAME);
    await fireAt([...water.slice(0, 20), ...hits.slice(0, 15)]);
    const { times, bytes } = await moveCursor(terminal);
    report(`Key to frame, ${side}x${side}, median`, quantile(times, 0.5), 2, ' ms');
    report(`Key to frame, ${side}x${side}, p99`, quantile(times, 0.99), 16, ' ms');
    if (side === 10)
      report(
        'Bytes for a cursor move, 10x10, worst',
        quantile(bytes, 1),
        300,
        ' B',
        `median ${quantile(bytes, 0.5)}`,
      );
    await terminal.quit();
  }
  await animating(terminal);
  terminal.close();
}

export async function rematches(): Promise<void> {
  const game = await startBattle();
  let seed = 'test';
  const heapAfter = async (count: number): Promise<number> => {
    for (let match = 0; match < count; match++) {
      await game.fireAt(enemyFor(seed).hits);
      await game.shows('You win.');
      await game.press('r enter');
      seed = rematchSeed(seed);
    }
    gc();
    return process.memoryUsage().heapUsed / 1024;
  };
  // The first games fill caches and compile code.
  const settled = await heapAfter(200);
  const later = await heapAfter(200);
  reportRatio('Live heap after 200 more rematches', later, settled, 1.02, 'KB');
  await game.press('q');
}
