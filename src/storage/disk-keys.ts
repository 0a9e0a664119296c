import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { NetworkKeyFiles } from '../session/ports';
import { readFile } from './disk-files';
import type { StorageHome } from './home';
import { storeFile } from './replace-file';

/** Stores each network key in its own file, in a folder that only its owner can open. */
export function diskKeys(home: StorageHome): NetworkKeyFiles {
  const { networkKeysFolder: keys } = home;
  return {
    save: (id, text) => home.attempt(keys, () => storeFile(join(keys, `${id}.json`), text)),
    open: (id, reader) => readFile(join(keys, `${id}.json`), reader),
    // This also removes any temporary copy that a killed process left.
    remove: (id) =>
      home.attempt(keys, () => {
        for (const name of existsSync(keys) ? readdirSync(keys) : []) {
          if (name.startsWith(`${id}.json`)) rmSync(join(keys, name), { force: true });
        }
      }),
  };
}
