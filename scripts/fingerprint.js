const { createHash } = require('node:crypto');
const { readdirSync, readFileSync, statSync } = require('node:fs');
const { join } = require('node:path');

const ROOT = join(__dirname, '..');
const STAMP = join(ROOT, 'dist', '.built-from');
const INPUTS = ['src', 'package.json', 'package-lock.json', 'tsconfig.json', 'scripts'];

function filesUnder(path) {
  if (!statSync(join(ROOT, path), { throwIfNoEntry: false })) return [];
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/** A hash of all that the build is made from and by. Times would be fooled by a checkout or a copy. */
function fingerprint() {
  const hash = createHash('sha256').update(
    `${process.version} ${process.platform} ${process.arch}`,
  );
  for (const file of INPUTS.flatMap(filesUnder))
    hash.update(file).update(readFileSync(join(ROOT, file)));
  return hash.digest('hex');
}

module.exports = { ROOT, STAMP, fingerprint };
