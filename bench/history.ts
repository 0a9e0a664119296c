import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hostFor } from '../__tests__/support/command';
import { BIN, filesIn, scratchFolder } from '../__tests__/support/folders';
import { enemyFor, playStored } from '../__tests__/support/games';
import { valueOf } from '../__tests__/support/pictures';
import { completed } from '../src/domain/steps';
import { BoardSize } from '../src/domain/board-size';
import { Grid } from '../src/domain/grid';
import { RecordWriter } from '../src/formats/record/record-writer';
import { asFinished } from '../src/formats/record/shots';
import { startHunt } from '../src/modes/hunt/start';
import { Warnings } from '../src/session/ports';
import { Invocation } from '../src/shell/invocation';
import { DiskFiles } from '../src/storage/disk-files';
import { DiskGameStore } from '../src/storage/disk-game-store';
import { DiskReviews } from '../src/storage/disk-reviews';
import { StorageHome } from '../src/storage/home';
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
  const services = () => new Invocation(hostFor({ home }).host, {});
  const record = valueOf(services().games.open(filesIn(home, 'history')[0])).record;
  const { finished, outcome } = asFinished(record);
  for (let copy = 1; copy < GAMES; copy++) {
    const earlier = new Date(Date.parse(finished) - copy * 60_000).toISOString();
    const entries = record.entries.with(-1, { finished: earlier, outcome });
    const { lines } = new RecordWriter({ ...record, started: earlier, entries });
    writeFileSync(join(home, 'history', `${copy}.jsonl`), lines.join(''));
  }

  const env = { ...process.env, BATTLESHIP_HOME: home };
  const stats = () => timed(() => execFileSync(process.execPath, [BIN, 'stats'], { env }));
  console.log(
    `     (indexing ${GAMES} records that were copied in took ${stats().toFixed(0)} ms, once)`,
  );

  const terminal = await RealTerminal.open();
  const opening = async (): Promise<number> => {
    await terminal.send(`BATTLESHIP_HOME=${home}\n`, /ready>/);
    const times = [];
    for (let run = 0; run < 5; run++) {
      await terminal.launch(BIN);
      times.push(await terminal.send('k\rkk\r', /latest/));
      await terminal.quit();
    }
    return median(times);
  };
  report(`Opening the statistics of ${GAMES} unrated games`, await opening(), 1000, ' ms');

  const { games } = services();
  const listed = valueOf(completed(games.finished())).games;
  const reviews = services().reviews as DiskReviews;
  const reviewing = timed(() => completed(reviews.reviewAndSummarise(listed[0])));
  report('Reviewing a 10×10 game', reviewing, 1000, ' ms');
  // The copies have the same shots, and so the same verdict.
  const verdict = reviews.storedSummaryOf(listed[0]);
  for (const game of listed) reviews.storeSummary(game, verdict);
  report(`Opening the statistics of ${GAMES} rated games`, await opening(), 1000, ' ms');
  report(`Printing them with stats`, median([stats(), stats(), stats()]), 1000, ' ms');

  const [empty, full] = [[], []];
  for (let run = 0; run < 15; run++) {
    for (const folder of [scratchFolder(), home]) {
      await terminal.send(`BATTLESHIP_HOME=${folder}\n`, /ready>/);
      (folder === home ? full : empty).push(await terminal.launch(BIN));
      await terminal.quit();
    }
  }
  terminal.close();
  reportRatio(`Start-up with ${GAMES} games, against none`, median(full), median(empty), 1.1, 'ms');
}

export async function saving(): Promise<void> {
  const folder = scratchFolder();
  const store = new DiskGameStore(
    new StorageHome(folder, new Warnings(console.error)),
    new DiskFiles(folder, folder),
    () => true,
  );
  const board = Grid.filled(new BoardSize(99), '~');
  board.set({ row: 98, column: 98 }, '#');
  const squares = board.size.squares().slice(0, 9000);
  const moments = [];
  await startHunt({ seed: 'test', board, source: 'ocean' }, store).play({
    aim: async () => {
      const square = squares[moments.push(performance.now()) - 1];
      return square && [square];
    },
    pauseBeforeCpuMove: async () => {},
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
