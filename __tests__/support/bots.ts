import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { battleship } from './command';
import { ROOT, scratchFolder } from './folders';

export const nodeCommand = (...args) => [process.execPath, ...args].map((a) => `"${a}"`).join(' ');
export const EXAMPLE = nodeCommand(join(ROOT, 'examples', 'bot.js'));
export const SMALL = ['--size', '4', '--ships', '2,1'];

/** Runs a command line in which a bot finds the usual programs. */
export const withBots = (args, options = {}) =>
  battleship(args, { env: { ...process.env }, platform: process.platform, ...options });

/**
 * A bot for the `SMALL` rules that fires in reading order and notes all that it hears. `quirks`
 * gives, by a line's first word, code that its first process runs instead.
 */
export function scriptedBot(quirks = {}) {
  const folder = scratchFolder();
  const [script, heard] = [join(folder, 'bot.js'), join(folder, 'heard')];
  const replies = {
    battleship: "say('ready Script')",
    game: 'next = 0',
    place: "say('A1-A2 D4')",
    fire: "say('ABCD'[next >> 2] + ((next++ % 4) + 1))",
    quit: 'process.exit()',
  };
  const code = (all) => Object.entries(all).map(([word, body]) => `${word}() { ${body} }`);
  writeFileSync(
    script,
    `const fs = require('fs'), say = console.log, heard = ${JSON.stringify(heard)};
    const isFirst = !fs.existsSync(heard), usual = { ${code(replies)} }, quirks = { ${code(quirks)} };
    let next = 0;
    require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
      fs.appendFileSync(heard, line + '\\n');
      const [word] = line.split(' ');
      ((isFirst && quirks[word]) || usual[word])?.();
    });`,
  );
  const command = nodeCommand(script);
  return {
    command,
    name: `bot:${command}`,
    heard: () => (existsSync(heard) ? readFileSync(heard, 'utf8').split('\n').slice(0, -1) : []),
  };
}
