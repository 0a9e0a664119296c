// Jest gives each test file fresh copies of the modules, and compiles every one again to do so.
// Here a worker compiles each module once. Every test file still runs a copy of its own.
const vm = require('node:vm');
const { TestEnvironment } = require('jest-environment-node');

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

module.exports = TestEnvironment;
