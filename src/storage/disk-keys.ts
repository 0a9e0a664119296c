import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Result } from '../domain/result';
import type { NetworkKeyFiles, Reader } from '../session/ports';
import { fileChunks, readNamed } from './disk-files';
import type { Home } from './home';
import { storeFile } from './replace-file';

/** A file for each key, apart from the records, in a folder that only its owner can open. */
export class DiskKeys implements NetworkKeyFiles {
  constructor(private readonly home: Home) {}

  save(id: string, text: string): boolean {
    const { home } = this;
    return home.attempt(home.keys, () => storeFile(this.pathOf(id), text));
  }

  open<T>(id: string, reader: Reader<T>): Result<T> {
    const path = this.pathOf(id);
    return readNamed(path, fileChunks(path), reader);
  }

  /** Removes the key's file, and any temporary copy that a killed process left. */
  remove(id: string): void {
    const { keys } = this.home;
    this.home.attempt(keys, () => {
      for (const name of existsSync(keys) ? readdirSync(keys) : []) {
        if (name.startsWith(`${id}.json`)) rmSync(join(keys, name), { force: true });
      }
    });
  }

  private pathOf(id: string): string {
    return join(this.home.keys, `${id}.json`);
  }
}
