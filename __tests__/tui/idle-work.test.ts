import { IdleWorkQueue } from '../../src/tui/idle-work';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('idle work waits for a pause between keys, and leaves no timer when it is done', () => {
  const [idle, done] = [new IdleWorkQueue(), []];
  const work = function* (name) {
    yield done.push(name);
  };
  idle.add(work('first'));
  idle.add(work('withdrawn'))();
  idle.add(work('last'));
  for (let keys = 0; keys < 10; keys++) {
    jest.advanceTimersByTime(50);
    idle.postpone();
  }
  expect(done).toEqual([]);
  jest.advanceTimersByTime(100);
  expect(done).toEqual(['first', 'last']);
  idle.postpone();
  expect(jest.getTimerCount()).toBe(0);
});
