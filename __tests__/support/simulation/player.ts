import { Disk } from './disk';
import { Pipe, Process, SECOND } from './world';

const SQUARES = [...'ABC'].flatMap((row) => [1, 2, 3].map((column) => row + column));

/** The game in one terminal, in plain mode, and what a person types at its prompts. */
class Window extends Process {
  lines = [];
  /** The question that waits for a line. */
  prompt = undefined;
  /** The lines since the last shot, which are what the screen says now. */
  news = [];
  #keys = new Pipe();
  #untried = [];

  constructor(player, command, name) {
    super(player.world, player);
    this.name = name;
    const write = (text) => this.#show(text);
    const host = {
      platform: 'linux',
      env: { BATTLESHIP_HOME: '/home' },
      workingFolder: '/',
      samplesFolder: '/fleets',
      isTerminal: (stream) => stream === 'stdin',
      stdin: () => this.#keys,
      stdout: write,
      stderr: write,
      flushOutput: async () => {},
      onInterrupt: () => () => {},
      beforeSignalEnds: () => () => {},
    };
    const start = async () => {
      this.status = await player.game.run([...command.split(' '), '--brief'], host, this.world);
    };
    this.world.note(name, `$ battleship ${command}`);
    this.world.after(0, start, this);
  }

  get isOpen() {
    return !this.hasEnded && this.status === undefined;
  }

  type(line) {
    if (!this.isOpen) return;
    this.world.note(this.name, `> ${line}`);
    this.prompt = undefined;
    this.world.after(0, () => this.#keys.put(Buffer.from(`${line}\n`)), this);
  }

  kill() {
    if (!this.hasEnded) this.world.note(this.name, 'is killed');
    super.kill();
  }

  /** Answers the prompt, after some thought. */
  #attend() {
    const { prompt, world, machine: player } = this;
    const answer = () => {
      if (this.prompt === prompt) this.type(player.script.shift() ?? this.#lineFor(prompt.text));
    };
    world.after(world.dice.span(50, player.thoughtMs), answer);
  }

  /** Each window has an order of its own, so a move that was lost is not simply made again. */
  #lineFor(prompt) {
    if (prompt.startsWith('Place')) return 'random';
    if (prompt.includes('rematch')) return 'quit';
    if (this.#untried.length === 0) this.#untried = [...SQUARES];
    return this.#untried.splice(this.world.dice.below(this.#untried.length), 1)[0];
  }

  #show(text) {
    if (this.hasEnded || text === '\x07') return;
    if (text.endsWith(': ')) {
      this.world.note(this.name, text);
      this.prompt = { text };
      return this.#attend();
    }
    for (const line of text.split('\n').filter(Boolean)) {
      this.world.note(this.name, line);
      this.lines.push(line);
      this.news = / fires? at /.test(line) ? [] : [...this.news, line];
    }
  }
}

/** An honest person, with a machine of their own. */
export class Player {
  windows = [];
  /** The longest that they take over a prompt. */
  thoughtMs = 5 * SECOND;
  /** What they type at the first prompts. The rest is drawn. */
  script = [];

  constructor(name, world, game) {
    Object.assign(this, { name, world, game, disk: new Disk(world) });
  }

  start(command) {
    this.windows.push(new Window(this, command, `${this.name}${this.windows.length + 1}`));
    return this.windows.at(-1);
  }

  get open() {
    return this.windows.filter(({ isOpen }) => isOpen);
  }

  get lines() {
    return this.windows.flatMap(({ lines }) => lines);
  }

  get saves() {
    return this.disk.in('saves');
  }

  /** The games in the history. */
  get filed() {
    return this.disk.in('history').map(({ text }) => {
      const [header, ...entries] = text.trim().split('\n').map(JSON.parse);
      const shots = entries.flatMap(({ by, fire = [] }) =>
        fire.map((square) => `${by === header.you ? this.name : this.friend.name} ${square}`),
      );
      return { header, shots, last: entries.at(-2), ending: entries.at(-1) };
    });
  }

  quit() {
    for (const window of this.open) window.type('quit');
  }

  kill() {
    for (const window of this.windows) window.kill();
  }
}
