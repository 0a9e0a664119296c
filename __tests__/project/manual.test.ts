import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import JSZip from 'jszip';
import { allKeymaps } from '../../scripts/keymaps';
import { commanderOptions, COMMANDS } from '../../src/cli/program';
import { readRecord } from '../../src/formats/record/record-reader';
import { DISPLAY_OPTIONS, RULES_OPTIONS } from '../../src/shell/options';
import { filesIn, ROOT, scratchFolder } from '../support/folders';
import { valueOf } from '../support/pictures';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true })
    .filter((file) => file.endsWith('.md'))
    .map((file) => join('docs', file)),
];

const flagsIn = (text) => [...new Set(text.match(/--[a-z][a-z-]+/g))].sort();
const flagsOf = (table) =>
  commanderOptions(table)
    .map(({ long }) => long)
    .sort();

function section(page, heading) {
  return read(page)
    .split(/^#+ /m)
    .find((part) => part.toLowerCase().startsWith(`${heading}\n`));
}

test('the manual has exactly the keys of each screen', async () => {
  const keymaps = (await allKeymaps()).filter(({ title }) => title !== 'help');
  expect(keymaps.length).toBeGreaterThan(20);
  const [, ...sections] = read('docs/reference/keys.md').split(/^## /m);
  const { 'boards and lists': shared, ...written } = Object.fromEntries(
    sections.map((text) => [
      text.split('\n')[0].toLowerCase(),
      [...text.matchAll(/^\| (`.+?`) +\| (.+?) +\|$/gm)].map(([, keys, help]) => `${keys} ${help}`),
    ]),
  );
  const keysOf = ({ helpRows }) =>
    helpRows.map(([keys, help]) => `\`${keys}\` ${help.replace(' (also h, j, k, l)', '')}`);
  const own = (keymap) => [keymap.title, keysOf(keymap).filter((key) => !shared.includes(key))];
  expect(written).toEqual(Object.fromEntries(keymaps.map(own)));
  expect(keymaps.flatMap(keysOf)).toEqual(expect.arrayContaining(shared));
});

test.each(['everywhere', 'placement', 'battle', 'end screen'])(
  'aareadme.txt has the keys of: %s',
  async (screen) => {
    const text = read('aareadme.txt').replace(/\s+/g, ' ');
    const { helpRows } = (await allKeymaps()).find(({ title }) => title === screen);
    for (const [keys, help] of helpRows) expect(text).toContain(` ${keys} ${help}`);
  },
);

test.each(COMMANDS.map((command) => [command.name, command]))(
  'the manual has exactly the options of %s',
  async (name, { load }) => {
    const command = await load();
    const [usage] = new RegExp(`^\`battleship ${name} .*?\``, 'm').exec(
      read('docs/reference/commands.md'),
    );
    const written = flagsIn(usage.replace('[RULES]', flagsOf(RULES_OPTIONS).join(' ')));
    expect(written).toEqual(flagsOf(command.options));
    expect(read('aareadme.txt')).toContain(`battleship ${name}`);
  },
);

test('the manual has exactly the options for rules and display', () => {
  expect(flagsIn(section('docs/reference/commands.md', 'options for the rules'))).toEqual(
    flagsOf(RULES_OPTIONS),
  );
  expect(flagsIn(section('docs/reference/commands.md', 'options for the display'))).toEqual(
    flagsOf(DISPLAY_OPTIONS),
  );
});

test.each(PAGES)('%s points only at files and headings that exist', (page) => {
  const anchorsOf = (path) =>
    read(path)
      .match(/(?<=^#+ ).*/gm)
      .map((heading) =>
        heading
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
  const broken = [...read(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]+))?\)/g)].filter(
    ([, file, anchor]) => {
      const path = file ? join(dirname(page), file) : page;
      return !existsSync(join(ROOT, path)) || (anchor && !anchorsOf(path).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('the samples and the example record are as the manual says', () => {
  const page = read('docs/reference/files.md');
  for (const file of filesIn(ROOT, 'fleets')) expect(page).toContain(basename(file));
  const [, example] = /```jsonl?\n([^`]+)```/.exec(page);
  expect(valueOf(readRecord([Buffer.from(example)])).entries.at(-1).outcome.winner).toBe('first');
});

test('the design page points at code that is there', () => {
  const pointers = [...read('docs/reference/design.md').matchAll(/`(\w+)` in `(src\S+)`/g)];
  expect(pointers.length).toBeGreaterThan(15);
  for (const [, name, path] of pointers)
    expect(read(path)).toMatch(new RegExp(`export .*\\b${name}\\b`));
});

test('the Word document is the export of the design page as it stands', async () => {
  const fresh = join(scratchFolder(), 'design.docx');
  execFileSync(process.execPath, [join(ROOT, 'scripts', 'word.js'), fresh]);
  const bodyOf = async (path) =>
    (await JSZip.loadAsync(readFileSync(path))).file('word/document.xml').async('string');
  expect(await bodyOf(join(ROOT, 'docs', 'reference', 'design.docx'))).toBe(await bodyOf(fresh));
  expect(await bodyOf(fresh)).toContain('Polymorphism');
});
