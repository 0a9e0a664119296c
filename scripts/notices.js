const { readdirSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { ROOT } = require('./fingerprint');

/** The licences of the packages that esbuild took code from. */
function noticesFor(inputs) {
  const folders = inputs.flatMap(
    (input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? [],
  );
  const notices = [...new Set(folders)].sort().map((folder) => noticeOf(join(ROOT, folder)));
  return (
    ['This program includes code from the packages below.', ...notices].join(
      `\n\n${'-'.repeat(72)}\n`,
    ) + '\n'
  );
}

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  );
  const textOf = (pattern) => {
    const file = readdirSync(folder).find((entry) => pattern.test(entry));
    return file && readFileSync(join(folder, file), 'utf8');
  };
  // A few packages keep their licence in the README, or only name it.
  const text =
    textOf(/^licen[cs]e/i) ??
    /Copyright[^]*Permission is hereby granted[^]*/.exec(textOf(/^readme/i) ?? '')?.[0] ??
    standardText(name, license, author?.name ?? author);
  return `${name} ${version} (${license})\n\n${text.trim()}`;
}

/** The project's own licence has the standard terms, after its copyright line. */
function standardText(name, license, author) {
  if (license !== 'MIT') throw new Error(`${name} comes without the text of its licence.`);
  const [terms] = /Permission is hereby granted[^]*/.exec(
    readFileSync(join(ROOT, 'LICENSE'), 'utf8'),
  );
  return `Copyright (c) ${author}\n\n${terms}`;
}

module.exports = { noticesFor };
