import { copyFileSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { REVIEW_WORK_PER_SHOT } from '../../src/analysis/advice';
import { REVIEW_VERSION } from '../../src/analysis/review';
import { completed } from '../../src/domain/steps';
import { Invocation } from '../../src/shell/invocation';
import { openFirstFinishedGame } from '../../src/session/stored-games';
import { battleship, hostFor } from '../support/command';
import { filesIn, fixture, scratchFolder } from '../support/folders';
import { valueOf } from '../support/pictures';

let home, file;
beforeEach(() => {
  home = scratchFolder();
  file = join(home, 'history', 'battle-won.jsonl');
  mkdirSync(join(home, 'history'));
  copyFileSync(fixture('version-1', 'battle-won.jsonl'), file);
});

const start = () => new Invocation(hostFor({ home }).host, {});
const listed = ({ games }) => valueOf(completed(games.finished())).games;
const change = (path, changes) =>
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), ...changes }));

describe('the history index', () => {
  test.each([{ game: { kind: 'chess' } }, { game: null }, { key: 'another file' }])(
    'is rebuilt if it says %j',
    (damage) => {
      const truth = listed(start());
      const index = join(home, 'history.index');
      const text = readFileSync(index, 'utf8');
      change(index, damage);
      expect(listed(start())).toEqual(truth);
      expect(readFileSync(index, 'utf8')).toBe(text);
    },
  );

  test('of an older shape is rebuilt', () => {
    copyFileSync(fixture('version-1', 'hunt.jsonl'), join(home, 'history', 'hunt.jsonl'));
    const old = readFileSync(fixture('version-1', 'history.index'), 'utf8');
    const rekeyed = old.replace(/([\w-]+\.jsonl) [^"]+/g, (_, name) => {
      const { size, mtimeMs } = statSync(join(home, 'history', name));
      return `${name} ${size} ${mtimeMs}`;
    });
    writeFileSync(join(home, 'history.index'), rekeyed);
    expect([...start().games.finished()]).toHaveLength(2);
    expect([...start().games.finished()]).toHaveLength(0);
    expect(listed(start()).map(({ kind }) => kind)).toEqual(['battle', 'hunt']);
  });

  test('is not kept in memory, and so has what another process has added', () => {
    const services = start();
    listed(services);
    copyFileSync(file, join(home, 'history', 'copy.jsonl'));
    listed(start());
    expect([...services.games.finished()]).toEqual([]);
  });

  test('keeps what was read before the work was called off', () => {
    for (const name of 'ab') copyFileSync(file, join(home, 'history', `${name}.jsonl`));
    const work = start().games.finished();
    expect([work.next().value.done, work.next().value.done]).toEqual([0, 1]);
    expect([...start().games.finished()].map(({ done }) => done)).toEqual([1, 2]);
  });
});

describe('a review', () => {
  const reviewIn = ({ games, reviews }) =>
    reviews.reviewOf(valueOf(openFirstFinishedGame(file, games)), 'first');
  const kept = () => filesIn(home, 'reviews', String(REVIEW_VERSION))[0];

  test('has the figures of its method, so that a change to the odds shows kept ones stale', () => {
    expect([REVIEW_VERSION, completed(reviewIn(start()).steps())]).toEqual([
      3,
      { admiralShots: 8, luck: expect.closeTo(1.032797, 5), skill: expect.closeTo(0.484444, 5) },
    ]);
  });

  test('goes on where it was left, and is then kept on disk', () => {
    const services = start();
    const review = reviewIn(services);
    review.steps().next();
    expect(reviewIn(services).steps().next().value.done).toBe(2);
    completed(review.steps());
    expect(reviewIn(start())).toMatchObject({
      isComplete: true,
      shots: review.shots,
      admiralShots: review.admiralShots,
    });
  });

  test('is worked out again if what was kept is impossible, or gone', async () => {
    const truth = await battleship('replay', { home });
    const { odds } = JSON.parse(readFileSync(kept(), 'utf8'));
    for (const spoil of [
      () => change(kept(), { admiralShots: 2 }),
      () => change(kept(), { odds: odds.slice(1) }),
      () => change(kept(), { odds: odds.with(0, [3, 0, 3, 1]) }),
      () => change(kept(), { odds: odds.with(0, [0.5, 16, 0.5, 1]) }),
      () => change(kept(), { odds: odds.map(() => [0, 0, 0.5, 0]) }),
      () => writeFileSync(kept(), '{"odds'),
      () => rmSync(join(home, 'reviews'), { recursive: true }),
    ]) {
      spoil();
      expect(reviewIn(start()).isComplete).toBe(false);
      expect(await battleship('replay', { home })).toEqual(truth);
    }
  });

  test('leaves a verdict even after a line that was cut short', () => {
    const folder = join(home, 'reviews', String(REVIEW_VERSION));
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `verdicts-${REVIEW_WORK_PER_SHOT}.index`), '{"key":"2026');
    const [game] = listed(start());
    const verdict = completed(start().reviews.reviewAndSummarise(game));
    expect(verdict.skill).toBeCloseTo(0.484444);
    expect(start().reviews.storedSummaryOf(game)).toEqual(verdict);
  });

  test("leaves a verdict for listings, which is that game's alone", () => {
    const [game] = listed(start());
    expect(start().reviews.storedSummaryOf(game)).toBeUndefined();
    const verdict = completed(start().reviews.reviewAndSummarise(game));
    expect(verdict.skill).toBe(reviewIn(start()).skill);
    expect(start().reviews.storedSummaryOf(game)).toEqual(verdict);
    for (const change of [{ time: '2020-01-01T00:00:00.000Z' }, { shots: game.shots + 1 }])
      expect(start().reviews.storedSummaryOf({ ...game, ...change })).toBeUndefined();
  });
});
