// Writes docs/reference/keys.md from the screens' keymaps.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../__tests__/support/folders';
import { capitalised } from '../src/formats/words';
import type { Keymap } from '../src/tui/keymap';
import { allKeymaps } from './keymaps';

const OPENING = `# Keys

\`?\` shows the keys of any screen. \`h\`, \`j\`, \`k\` and \`l\` serve as arrows. In a prompt and the file picker, every printable key is text, and Ctrl-U clears the line. Pasted text goes only into a prompt.
`;

/** A key that does the same on this many screens is told once. */
const SHARED_BY = 4;

function keysOf({ explained }: Keymap): string[] {
  return explained.map(([keys, help]) => `\`${keys}\` ${help.replace(' (also h, j, k, l)', '')}`);
}

function line(title: string, keys: string[]): string {
  return `- **${capitalised(title)}:** ${keys.join(' · ')}`;
}

void allKeymaps().then((keymaps) => {
  const screens = keymaps.filter(({ title }) => title !== 'help');
  const all = screens.flatMap(keysOf);
  const isShared = (key: string): boolean => all.filter((one) => one === key).length >= SHARED_BY;
  const lines = screens.map((screen) =>
    line(
      screen.title,
      keysOf(screen).filter((key) => !isShared(key)),
    ),
  );
  const shared = line('boards and lists', [...new Set(all.filter(isShared))]);
  const page = [OPENING, ...lines.toSpliced(1, 0, shared)];
  writeFileSync(join(ROOT, 'docs', 'reference', 'keys.md'), page.join('\n'));
});
