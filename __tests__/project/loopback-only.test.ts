import http from 'node:http';
import https from 'node:https';

const installed = globalThis.fetch;
const underlying = jest.fn(async () => 'answer');

beforeEach(() => {
  underlying.mockClear();
  globalThis.fetch = underlying;
  jest.isolateModules(() => jest.requireActual('../support/loopback-only'));
});

afterAll(() => (globalThis.fetch = installed));

test.each([
  'https://relay.invalid/topic',
  'http://127.0.0.1.invalid/topic',
  'http://127.0.0.1@relay.invalid/topic',
  new URL('https://relay.invalid/topic'),
  new Request('https://relay.invalid/topic'),
])('in tests, fetch refuses %s', async (resource) => {
  await expect(fetch(resource)).rejects.toThrow('only from loopback');
  expect(underlying).not.toHaveBeenCalled();
});

test.each(['127.0.0.1', '[::1]', 'localhost'])('in tests, fetch reaches %s', async (host) => {
  const call = [`http://${host}:2586/topic`, { method: 'POST' }];
  expect(await fetch(...call)).toBe('answer');
  expect(underlying.mock.calls).toEqual([call]);
});

test('every test file starts with the guard in place', () => {
  expect(String(installed)).toContain('check(');
  for (const { request, get } of [http, https]) {
    expect([request.isGuarded, get.isGuarded]).toEqual([true, true]);
  }
});

test('in tests, a request to another machine, or through one, is refused', () => {
  const addRequest = jest.fn();
  const elsewhere = [
    ['http://relay.invalid/topic', { agent: { addRequest } }],
    ['http://127.0.0.1/topic', { hostname: 'relay.invalid', agent: { addRequest } }],
    ['http://127.0.0.1/topic', { agent: { addRequest, proxy: new URL('http://proxy.invalid') } }],
  ];
  for (const call of elsewhere) expect(() => http.request(...call)).toThrow('only from loopback');
  expect(addRequest).not.toHaveBeenCalled();
});
