import { spawnSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { hostFor } from '../__tests__/support/command';
import { BIN, filesIn, scratchFolder } from '../__tests__/support/folders';
import { enemyFor, playStored } from '../__tests__/support/games';
import { valueOf } from '../__tests__/support/pictures';
import { completed } from '../src/analysis/work';
import { Invocation } from '../src/cli/invocation';
import { BoardSize } from '../src/domain/board-size';
import { Grid } from '../src/domain/grid';
import { startHunt } from '../src/session/new-game';
import { Warnings } from '../src/session/warnings';
import { DiskFiles } from '../src/storage/disk-files';
import { DiskGameStore } from '../src/storage/disk-game-store';
import { Home } from '../src/storage/home';
import { RealTerminal } from './real-terminal';
import { median, report, reportRatio } from './report';

const GAMES = 10_000;

function timed(action: () => unknown): number {
  const start = performance.now();
  action();
  return performance.now() - start;
}

export async function history(): Promise<void> {
  const home = scratchFolder();
  const { hits, water } = enemyFor('test');
  await playStored(home, 'test', [...water.slice(0, 25), ...hits]);
  const [record] = filesIn(home, 'history');
  for (let copy = 1; copy < GAMES; copy++)
    copyFileSync(record, join(home, 'history', `${copy}.jsonl`));

  const start = performance.now();
  spawnSync(process.execPath, [BIN, 'stats'], { env: { ...process.env, BATTLESHIP_HOME: home } });
  console.log(
    `     (indexing ${GAMES} records that were copied in took ${(performance.now() - start).toFixed(0)} ms, once)`,
  );

  const services = () => new Invocation(hostFor({ home }).host, {});
  const { games, reviews } = services();
  const listed = valueOf(completed(games.finished())).games;
  report(
    'Reviewing a 10×10 game',
    timed(() => completed(reviews.judge(listed[0]))),
    1000,
    ' ms',
  );
  for (const game of listed) completed(reviews.judge(game));
  const later = services().reviews;
  const reading = timed(() => listed.map((game) => later.verdictOn(game).skill));
  report(`Reading the skill of ${GAMES} games`, reading, 1000, ' ms');

  const terminal = await RealTerminal.open();
  const [empty, full, opening] = [[], [], []];
  for (let run = 0; run < 15; run++) {
    for (const folder of [scratchFolder(), home]) {
      await terminal.send(`BATTLESHIP_HOME=${folder}\n`, /ready>/);
      (folder === home ? full : empty).push(await terminal.launch(BIN));
      if (folder === home) opening.push(await terminal.send('jjjj\r', /latest/));
      await terminal.quit();
    }
  }
  terminal.close();
  reportRatio(`Start-up with ${GAMES} games, against none`, median(full), median(empty), 1.1, 'ms');
  report(`Opening the statistics of ${GAMES} games`, median(opening), 1000, ' ms');
}

export async function saving(): Promise<void> {
  const folder = scratchFolder();
  const store = new DiskGameStore(
    new Home(folder, new Warnings(console.error)),
    new DiskFiles(folder, folder),
    () => true,
  );
  const board = Grid.filled(new BoardSize(99), '~');
  board.set({ row: 98, column: 98 }, '#');
  const squares = board.size.squares().slice(0, 9000);
  const moments = [];
  await startHunt('test', store, { board, source: 'ocean' }).play({
    aim: async () => {
      const square = squares[moments.push(performance.now()) - 1];
      return square && [square];
    },
    pause: async () => {},
  });
  const times = moments.slice(1).map((moment, at) => (moment - moments[at]) * 1000);
  reportRatio(
    'Saving the last of 9000 moves, against the first',
    median(times.slice(-100)),
    median(times.slice(0, 100)),
    1.2,
    'µs',
  );
}
