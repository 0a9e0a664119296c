import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { NetworkKeyFiles } from '../session/ports';
import { readFile } from './disk-files';
import type { StorageHome } from './home';
import { storeFile } from './replace-file';

/** Stores each network key in its own file, in a folder that only its owner can open. */
export function diskKeys(home: StorageHome): NetworkKeyFiles {
  const { networkKeysFolder } = home;
  return {
    save: (id, text) =>
      home.attempt(networkKeysFolder, () => storeFile(join(networkKeysFolder, `${id}.json`), text)),
    open: (id, reader) => readFile(join(networkKeysFolder, `${id}.json`), reader),
    // This also removes any temporary copy that a killed process left.
    remove: (id) =>
      home.attempt(networkKeysFolder, () => {
        for (const name of existsSync(networkKeysFolder) ? readdirSync(networkKeysFolder) : []) {
          if (name.startsWith(`${id}.json`)) rmSync(join(networkKeysFolder, name), { force: true });
        }
      }),
  };
}
