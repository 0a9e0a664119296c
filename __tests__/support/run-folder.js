// Jest's global set-up: one temporary folder for the whole run, which is removed at the end.
const { chmodSync, existsSync, mkdtempSync, rmSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');

/** Linux keeps this folder in memory. On a disk, each replaced save waits for a flush. */
const IN_MEMORY = '/dev/shm';

module.exports = () => {
  const folder = mkdtempSync(join(existsSync(IN_MEMORY) ? IN_MEMORY : tmpdir(), 'battleship-'));
  // The tests of permissions run the game as another user, who must get through this folder.
  chmodSync(folder, 0o711);
  process.env.TEST_RUN_FOLDER = folder;
  // With this set, every Node that a test starts would first spend 60 ms on reading certificates.
  delete process.env.NODE_EXTRA_CA_CERTS;
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
};
