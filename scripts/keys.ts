// Writes docs/keys.md from the keymap.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../__tests__/support/folders';
import { capitalised } from '../src/formats/words';
import { allKeymaps } from './keymaps';

const OPENING = `# Keys

\`?\` shows the keys of any screen. In a text prompt and the file picker, every printable key is text, and Ctrl-U clears the line. Pasted text goes only into a prompt. tmux holds Esc back for half a second unless you lower its \`escape-time\`.
`;

void allKeymaps().then((keymaps) => {
  const sections = keymaps
    .filter(({ title }) => title !== 'help')
    .map(({ title, explained }) => {
      const rows = explained.map(([keys, help]) => `| \`${keys}\` | ${help} |\n`);
      return `## ${capitalised(title)}\n\n| Key | Does |\n| - | - |\n${rows.join('')}`;
    });
  writeFileSync(join(ROOT, 'docs', 'keys.md'), [OPENING, ...sections].join('\n'));
});
