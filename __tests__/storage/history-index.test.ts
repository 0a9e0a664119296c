import { join } from 'node:path';
import { completed } from '../../src/analysis/work';
import { success } from '../../src/domain/result';
import { Invocation } from '../../src/shell/invocation';
import { HistoryIndex } from '../../src/storage/history-index';
import { hostFor } from '../support/command';
import { filesIn, scratchFolder } from '../support/folders';
import { enemyFor, playStored } from '../support/games';
import { valueOf } from '../support/pictures';

test('listing a long history that is all indexed still stops to let keys through', async () => {
  const home = scratchFolder();
  await playStored(home, 'test', enemyFor('test').hits);
  const { games } = new Invocation(hostFor({ home }).host, {});
  const { record } = valueOf(games.open(filesIn(home, 'history')[0]));
  const read = jest.fn(() => success(record));
  const files = Array.from({ length: 200 }, (_, at) => join(home, `${at}.jsonl`));
  const index = new HistoryIndex(join(home, 'long.index'));
  completed(index.listing(files, read));

  const stops = [...index.listing(files, read)].map(({ doing, done }) => `${doing} ${done}`);
  expect(read).toHaveBeenCalledTimes(200);
  expect(stops).toEqual(['Reading finished games 99', 'Reading finished games 199']);
});
