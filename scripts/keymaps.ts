import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { ROOT } from '../__tests__/support/folders';
import { Keymap } from '../src/tui/keymap';

/** Every screen's keys: the shared screens' first, and then each mode's. */
export async function allKeymaps(): Promise<Keymap[]> {
  const names = ['tui', 'modes'].flatMap((folder) =>
    readdirSync(join(ROOT, 'src', folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => posix.join(folder, file.replaceAll('\\', '/').slice(0, -'.ts'.length)))
      .sort(),
  );
  const modules = await Promise.all(
    names
      .filter((name) =>
        /export const \w+ = new Keymap/.test(readFileSync(join(ROOT, 'src', `${name}.ts`), 'utf8')),
      )
      .map((name) => import(`../src/${name}.ts`)),
  );
  return modules.flatMap(Object.values).filter((value) => value instanceof Keymap);
}
