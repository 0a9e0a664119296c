// An ESLint rule. Unlike import-x/no-cycle, it counts imports of types and late requires too.
const { existsSync, readFileSync, statSync } = require('node:fs');
const { dirname, relative, resolve } = require('node:path');
const { preProcessFile } = require('typescript');

/** The project's files that a text imports in any way, each with the place where it is named. */
function importsIn(text, file) {
  return preProcessFile(text, true, true).importedFiles.flatMap(({ fileName, pos }) => {
    if (!fileName.startsWith('.')) return [];
    const path = resolve(dirname(file), fileName);
    const target = [`${path}.ts`, resolve(path, 'index.ts')].find(existsSync);
    return target ? { target, pos } : [];
  });
}

const known = new Map();

/** Read again when the file has changed, as an editor keeps the linter running. */
function importsOf(file) {
  const changed = statSync(file).mtimeMs;
  if (known.get(file)?.changed !== changed) {
    known.set(file, { changed, imports: importsIn(readFileSync(file, 'utf8'), file) });
  }
  return known.get(file).imports;
}

/** The shortest chain of imports from one file to another, if there is one. */
function chainBetween(start, goal) {
  const chains = new Map([[start, [start]]]);
  for (const [file, chain] of chains) {
    if (file === goal) return chain;
    for (const { target } of importsOf(file)) {
      if (!chains.has(target)) chains.set(target, [...chain, target]);
    }
  }
  return undefined;
}

module.exports = {
  meta: { type: 'problem', schema: [], messages: { circle: 'Import circle: {{ files }}.' } },
  create: ({ cwd, filename, report, sourceCode }) => ({
    Program() {
      for (const { target, pos } of importsIn(sourceCode.text, filename)) {
        const chain = chainBetween(target, filename);
        if (!chain) continue;
        const files = [filename, ...chain].map((file) => relative(cwd, file)).join(' → ');
        report({ loc: sourceCode.getLocFromIndex(pos), messageId: 'circle', data: { files } });
      }
    },
  }),
};
