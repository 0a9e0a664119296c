// Writes docs/reference/keys.md from the screens' keymaps.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../__tests__/support/folders';
import { capitalised } from '../src/formats/words';
import type { Keymap } from '../src/tui/keymap';
import { allKeymaps } from './keymaps';

const OPENING = `# Keys

Press \`?\` on any screen to see its keys. \`h\`, \`j\`, \`k\` and \`l\` work as arrows. The keys under "Boards and lists" work on many screens, so they are listed only there.

In a prompt or the file picker, letters type text and are not commands. Ctrl-U clears the line. Pasted text goes only into a prompt.
`;

/** A key that does the same on this many screens is told once. */
const SHARED_BY = 4;

function rowsOf({ helpRows: explained }: Keymap): string[] {
  return explained.map(
    ([keys, help]) => `| \`${keys}\` | ${help.replace(' (also h, j, k, l)', '')} |`,
  );
}

function table(title: string, rows: string[]): string {
  return [`## ${capitalised(title)}`, '', '| Key | What it does |', '| - | - |', ...rows, ''].join(
    '\n',
  );
}

void allKeymaps().then((keymaps) => {
  const screens = keymaps.filter(({ title }) => title !== 'help');
  const all = screens.flatMap(rowsOf);
  const isShared = (key: string): boolean => all.filter((one) => one === key).length >= SHARED_BY;
  const tables = screens.map((screen) =>
    table(
      screen.title,
      rowsOf(screen).filter((key) => !isShared(key)),
    ),
  );
  const shared = table('boards and lists', [...new Set(all.filter(isShared))]);
  const page = [OPENING, ...tables.toSpliced(1, 0, shared)];
  writeFileSync(join(ROOT, 'docs', 'reference', 'keys.md'), page.join('\n'));
});
