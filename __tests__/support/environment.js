// Node's usual test environment, without two costs that jest adds to every test file.
const { AsyncLocalStorage } = require('node:async_hooks');
const vm = require('node:vm');
const { TestEnvironment } = require('jest-environment-node');

// Jest compiles every module again for each test file. Here a worker compiles a module once, and
// each test file still runs a copy of its own.
const { compileFunction } = vm;
const scripts = new Map();
vm.compileFunction = (source, parameters, options) => {
  // Only jest's own calls name a sandbox.
  if (!options?.parsingContext) return compileFunction(source, parameters, options);
  const { filename, parsingContext } = options;
  if (scripts.get(filename)?.source !== source) {
    const code = `(function (${parameters}) {\n${source.replace(/^#!.*/, '')}\n})`;
    scripts.set(filename, { source, script: new vm.Script(code, { filename, lineOffset: -1 }) });
  }
  return scripts.get(filename).script.runInContext(parsingContext);
};

// Jest leaves an AsyncLocalStorage enabled for each test file, and each slows every later promise.
const { run } = AsyncLocalStorage.prototype;
const storages = new Set();
AsyncLocalStorage.prototype.run = function (...args) {
  storages.add(this);
  return run.apply(this, args);
};

module.exports = class extends TestEnvironment {
  async teardown() {
    for (const storage of storages) storage.disable();
    storages.clear();
    await super.teardown();
  }
};
