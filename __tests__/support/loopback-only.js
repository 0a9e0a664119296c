// Loading this makes `fetch` refuse every other machine, so that not even random keys reach a
// public relay. It is JavaScript so that a spawned game can load it with --require.
const LOOPBACK_NAMES = ['127.0.0.1', '[::1]', 'localhost'];

const loopbackOnly = (fetch) => async (resource, options) => {
  const { hostname } = new URL(resource.url ?? resource);
  if (LOOPBACK_NAMES.includes(hostname)) return fetch(resource, options);
  throw new TypeError(`Tests may fetch only from loopback, not from ${hostname}.`);
};

globalThis.fetch = loopbackOnly(globalThis.fetch);
