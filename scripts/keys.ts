// Writes docs/keys.md from the keymap.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../__tests__/support/folders';
import { capitalised } from '../src/formats/words';
import { explained, KEYMAP, type Context } from '../src/tui/keymap';

const OPENING = `# Keys

\`?\` shows the keys of any screen. In a text prompt and the file picker, every printable key is text, and Ctrl-U clears the line. Pasted text goes only into a prompt. tmux holds Esc back for half a second unless you lower its \`escape-time\`.
`;

const sections = (Object.keys(KEYMAP) as Context[])
  .filter((context) => context !== 'help')
  .map((context) => {
    const rows = explained(context).map(([keys, help]) => `| \`${keys}\` | ${help} |\n`);
    return `## ${capitalised(context)}\n\n| Key | Does |\n| - | - |\n${rows.join('')}`;
  });
writeFileSync(join(ROOT, 'docs', 'keys.md'), [OPENING, ...sections].join('\n'));
