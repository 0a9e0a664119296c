import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Result } from '../domain/result';
import { readLink, writeLink, type Link } from '../modes/network/protocol/link-file';
import type { LinkStore } from '../modes/network/transport/transport';
import { readNamed } from './disk-files';
import { fileChunks } from './file-chunks';
import type { Home } from './home';
import { storeFile } from './replace-file';

/** A file for each link, apart from the records, in a folder that only its owner can open. */
export class DiskLinks implements LinkStore {
  constructor(private readonly home: Home) {}

  save(link: Link): boolean {
    const { home } = this;
    return home.attempt(home.keys, () => storeFile(this.pathOf(link.id), writeLink(link)));
  }

  open(id: string): Result<Link> {
    const path = this.pathOf(id);
    return readNamed(path, fileChunks(path), readLink);
  }

  /** Along with any draft of it that a kill has left. */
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
