import { Terminal } from '@xterm/headless';
import { PassThrough, Writable } from 'node:stream';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { runCommandLine } from '../../src/cli/program';
import { argumentsOf, hostFor } from './command';
import { closeRunningGames, runningGames } from './running-games';

const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  enter: '\r',
  space: ' ',
  tab: '\t',
  backspace: '\x7f',
  'ctrl-c': '\x03',
  'ctrl-u': '\x15',
  'ctrl-z': '\x1a',
};
const BUTTONS = { left: 0, right: 2, 'wheel-up': 64, 'wheel-down': 65 };
const PATIENCE_MS = 30_000;

/** The real game on the real blessed screen, in a terminal emulator. */
export class EmulatedGame {
  /** The exit status, once there is one. */
  status;
  bytes = 0;
  isRaw = false;
  /** What the terminal was like while the game was suspended. */
  suspensions = [];

  static async start(command = '', options = {}) {
    const game = new EmulatedGame(command, options);
    await game.until(() => game.status !== undefined || game.text.trim() !== '');
    return game;
  }

  static closeAll = closeRunningGames;

  constructor(command, { columns = 80, rows = 24, env = {}, ...options }) {
    this.terminal = new Terminal({
      cols: columns,
      rows,
      allowProposedApi: true,
      convertEol: true,
      scrollback: 0,
    });
    this.input = Object.assign(new PassThrough(), { setRawMode: (raw) => (this.isRaw = raw) });
    const write = (chunk, _encoding, done) => {
      this.bytes += chunk.length;
      this.terminal.write(chunk);
      done();
    };
    this.output = Object.assign(new Writable({ write }), { isTTY: true, columns, rows });
    const stopJob = () => this.suspensions.push({ isRaw: this.isRaw });
    const { host, written, home } = hostFor({
      ...options,
      env: { TERM: 'xterm-256color', LANG: 'en_GB.UTF-8', ...env },
      terminals: ['stdin', 'stdout', 'stderr'],
      tty: { input: this.input, output: this.output, stopJob },
    });
    this.written = written;
    this.home = home;
    runningGames.add(this);
    this.ended = runCommandLine(argumentsOf(command), host).then((status) => {
      runningGames.delete(this);
      return (this.status = status);
    });
  }

  get lines() {
    const { rows, buffer } = this.terminal;
    return Array.from({ length: rows }, (_, y) => buffer.active.getLine(y).translateToString());
  }

  get text() {
    return this.lines.join('\n');
  }

  get isRestored() {
    const { buffer, modes } = this.terminal;
    return (
      buffer.active.type === 'normal' &&
      modes.mouseTrackingMode === 'none' &&
      !modes.bracketedPasteMode &&
      !this.isRaw
    );
  }

  cell(x, y) {
    return this.terminal.buffer.active.getLine(y).getCell(x);
  }

  cells() {
    return this.lines.flatMap((_, y) =>
      Array.from({ length: this.terminal.cols }, (_, x) => this.cell(x, y)),
    );
  }

  find(text) {
    const y = this.lines.findIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`"${text}" is not on the screen:\n${this.text}`);
    return { x: this.lines[y].indexOf(text), y };
  }

  /** Where a square's glyph is in the grid with that title, going by the labels on the screen. */
  locate(title, name) {
    const [, row, column] = /^([A-Z]+)(\d+)$/.exec(name);
    const { x: titleX, y: top } = this.find(
      `─ ${title}`.replace('─', this.text.includes('─') ? '─' : '-'),
    );
    const lines = this.lines.map((line) => line.slice(titleX));
    const y = lines.findIndex((line, at) => at > top && new RegExp(`^ *${row} `).test(line));
    const label = lines
      .slice(top + 1)
      .map((line) => new RegExp(` ${column}(?= )`).exec(line))
      .find(Boolean);
    return { x: titleX + label.index + column.length, y };
  }

  glyph(title, name) {
    const { x, y } = this.locate(title, name);
    return this.lines[y][x];
  }

  /** The glyphs of several squares, written as `A1 A2`. */
  glyphs(title, names) {
    return names
      .split(' ')
      .map((name) => this.glyph(title, name))
      .join('');
  }

  /** Waits until the game has dealt with its input and the emulator with its output. */
  async idle() {
    await nextTurn();
    await nextTurn();
    await new Promise((resolve) => this.terminal.write('', resolve));
  }

  async until(condition) {
    const deadline = Date.now() + PATIENCE_MS;
    for (await this.idle(); !condition(); await this.idle()) {
      if (Date.now() > deadline) throw new Error(`Waited in vain for ${condition}:\n${this.text}`);
      await sleep(2);
    }
  }

  shows(text) {
    return this.until(() => this.text.includes(text));
  }

  async send(bytes) {
    this.input.write(bytes);
    await this.idle();
  }

  /** Keys by name or as characters, with spaces between them. */
  press(keys) {
    return this.send(
      keys
        .split(' ')
        .map((key) => KEYS[key] ?? key)
        .join(''),
    );
  }

  /** A lone Esc counts only after a moment, which shows as a change on the screen. */
  async escape() {
    const before = this.text;
    await this.send('\x1b');
    await this.until(() => this.text !== before);
  }

  fireAt(names) {
    return this.send(
      [names]
        .flat()
        .map((name) => `:${name}\r`)
        .join(''),
    );
  }

  click({ x, y }, button = 'left') {
    const report = `\x1b[<${BUTTONS[button]};${x + 1};${y + 1}`;
    return this.send(`${report}M${report}m`);
  }

  async resize(columns, rows) {
    this.terminal.resize(columns, rows);
    Object.assign(this.output, { columns, rows }).emit('resize');
    await this.idle();
  }
}

/** A battle at its first shot, with no pauses. */
export async function startBattle(options = '', setup = {}) {
  const game = await EmulatedGame.start(
    `play --fleet random --seed test --delay 0 ${options}`,
    setup,
  );
  await game.press('enter');
  return game;
}
