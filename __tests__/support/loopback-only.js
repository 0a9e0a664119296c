// Loading this makes every HTTP request refuse other machines, so that not even random keys reach
// a public relay. It is JavaScript so that a spawned game can load it with --require.
const http = require('node:http');
const https = require('node:https');

const LOOPBACK_NAMES = ['127.0.0.1', '::1', '[::1]', 'localhost'];

function check(hostname) {
  if (LOOPBACK_NAMES.includes(hostname)) return;
  throw new TypeError(`Tests may fetch only from loopback, not from ${hostname}.`);
}

const guardedFetch = (fetch) => async (resource, options) => {
  check(new URL(resource.url ?? resource).hostname);
  return fetch(resource, options);
};

/** Node takes an address, options, or both, and then the options win. */
function guardedRequest(request) {
  const guarded = (...args) => {
    const url = typeof args[0] === 'string' || args[0].href ? new URL(args[0]) : undefined;
    const options = (url ? args[1] : args[0]) ?? {};
    check(options.hostname ?? url?.hostname ?? options.host ?? 'localhost');
    if (options.agent?.proxy) check(options.agent.proxy.hostname);
    return request(...args);
  };
  return Object.assign(guarded, { isGuarded: true });
}

globalThis.fetch = guardedFetch(globalThis.fetch);
// Jest loads this for each test file, but they all share Node's own modules.
for (const client of [http, https]) {
  for (const name of ['request', 'get']) {
    if (!client[name].isGuarded) client[name] = guardedRequest(client[name]);
  }
}

// A developer's own proxy would be sent the requests that are meant for loopback.
for (const name of Object.keys(process.env)) {
  if (/^(https?|all|no)_proxy$/i.test(name)) delete process.env[name];
}
