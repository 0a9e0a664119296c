import { deepStrictEqual } from 'node:assert';
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { runCommandLine } from '../../src/cli/program';
import { argumentsOf, hostFor, typed } from './command';
import { BIN, filesIn, ROOT, scratchFolder } from './folders';
import { Forwarder } from './forwarder';
import { eventually, LOOPBACK } from './scripted-peer';

// Ann hosts and Bob joins, in plain mode, each with a home of their own.

export const squares = (size) =>
  [...'ABCDEFGHIJ'.slice(0, size)].flatMap((row) =>
    Array.from({ length: size }, (_, column) => row + (column + 1)),
  );

/** Both fire in reading order, so Ann wins whoever starts. */
export const SMALL = '--size 4 --ships 2,1';
export const PLACING = { Ann: ['B3 across', 'D4 across'], Bob: ['A1 across', 'A4 across'] };
export const SCRIPTS = {
  Ann: [...PLACING.Ann, ...squares(4)],
  Bob: [...PLACING.Bob, ...squares(4)],
};

const GUARD = join(ROOT, '__tests__', 'support', 'loopback-only.js');
const running = new Set();

export class Person {
  home = scratchFolder();

  /** With `isProcess` the built game runs, and can be killed. */
  constructor(name, { isProcess = false, isTyped = false } = {}) {
    Object.assign(this, { name, isProcess, isTyped });
  }

  /** Input stays open after `lines`. */
  start(command, lines = []) {
    const args = argumentsOf(`${command} --brief`);
    this.status = undefined;
    running.add(this);
    const ending = this.isProcess ? this.spawn(args) : this.runHere(args);
    this.ending = ending.then((status) => {
      running.delete(this);
      return (this.status = status);
    });
    this.type(...lines);
    return this;
  }

  runHere(args) {
    this.stdin = new PassThrough();
    const terminals = this.isTyped ? ['stdin'] : [];
    const { host, written } = hostFor({ stdin: this.stdin, home: this.home, terminals });
    this.written = written;
    return runCommandLine(args, host);
  }

  spawn(args) {
    const env = { ...process.env, BATTLESHIP_HOME: this.home };
    const child = (this.child = spawn(process.execPath, ['-r', GUARD, BIN, ...args], { env }));
    const written = (this.written = { stdout: '', stderr: '' });
    this.stdin = child.stdin.on('error', () => {});
    for (const name of ['stdout', 'stderr']) child[name].on('data', (t) => (written[name] += t));
    return new Promise((resolve) => child.on('close', (code, signal) => resolve(code ?? signal)));
  }

  type(...lines) {
    if (lines.length > 0) this.stdin.write(typed(lines));
  }

  get lines() {
    return this.written.stdout.split('\n').slice(0, -1);
  }

  get output() {
    return this.written.stdout + this.written.stderr;
  }

  sees(pattern, limitMs) {
    return eventually(() => this.output.match(pattern), limitMs).catch(() => {
      throw new Error(`${this.name} never saw ${pattern} in:\n${this.output}`);
    });
  }

  kill() {
    this.child.kill('SIGKILL');
    return this.ending;
  }

  quit() {
    this.stdin.end('quit\n');
    return this.ending;
  }

  /** The lines of each record in that folder. */
  records(folder) {
    return filesIn(this.home, folder)
      .filter((file) => file.endsWith('.jsonl'))
      .map((file) => readFileSync(file, 'utf8').trim().split('\n').map(JSON.parse));
  }

  get keys() {
    return filesIn(this.home, 'keys');
  }

  /** Ends whoever a failed test has left waiting. */
  static stopAll() {
    for (const person of running) void (person.isProcess ? person.kill() : person.quit());
    running.clear();
  }
}

/** Resolves with the port and the code. */
export async function invite(ann, options, lines) {
  ann.start(`host --listen ${LOOPBACK} --port 0 --name Ann --save ${options}`, lines);
  const [, port, code] = await ann.sees(/Invitation: \S+:(\d+)\/(\S+)\n/);
  return { port: Number(port), code };
}

/** With `meddle`, a forwarder lies between them. */
export async function meet({ rules = SMALL, both = '', scripts = {}, meddle, ...kind } = {}) {
  const [ann, bob] = ['Ann', 'Bob'].map((name) => new Person(name, kind));
  const { port, code } = await invite(ann, `${rules} ${both}`, scripts.Ann);
  const table = { ann, bob };
  if (meddle) table.forwarder = await Forwarder.before(port, (...seen) => meddle(...seen, table));
  const invitation = `${LOOPBACK}:${table.forwarder?.port ?? port}/${code}`;
  bob.start(`join ${invitation} --name Bob --save ${both}`, scripts.Bob);
  return table;
}

/** Once the battle has begun: the first to fire, and the second. */
export async function inTurn({ ann, bob }) {
  await Promise.all([ann, bob].map((one) => one.sees(/Battleship on/)));
  return ann.records('saves')[0][0].you === 'first' ? [ann, bob] : [bob, ann];
}

export const movesOf = (record) =>
  record.filter((line) => line.fire).map(({ by, fire, answers }) => ({ by, fire, answers }));

/**
 * Throws unless each has filed the same one game, won by Ann with both fleets checked, and has
 * nothing left over. A lost or doubled shot would break the reading order.
 */
export function assertSameGame({ ann, bob }, size = 4) {
  const [[anns, ...more], [bobs, ...others]] = [ann, bob].map((one) => one.records('history'));
  const leftovers = [ann, bob].flatMap((one) => [...one.keys, ...one.records('saves')]);
  deepStrictEqual([...more, ...others, ...leftovers], []);
  deepStrictEqual(movesOf(bobs), movesOf(anns));
  for (const side of ['first', 'second']) {
    const fired = movesOf(anns).flatMap(({ by, fire }) => (by === side ? fire : []));
    deepStrictEqual(fired, squares(size).slice(0, fired.length));
  }
  for (const record of [anns, bobs]) {
    deepStrictEqual(record[0].names[movesOf(record).at(-1).by], 'Ann');
    deepStrictEqual(Object.keys(record.at(-1)), ['finished', 'seal']);
    deepStrictEqual(record[0].outcome, undefined);
    deepStrictEqual(Object.keys(record[0].fleets).sort(), ['first', 'second']);
  }
}

/**
 * Plays a game of real processes. When `victimAt(number, table)` names someone as a TLS record
 * passes, they are killed and resume. Resolves with the table and how many were killed.
 */
export async function playWithKills(victimAt, { rules = SMALL, scripts = SCRIPTS } = {}) {
  let [kills, revival] = [0, undefined];
  const meddle = (record, number, table) => {
    const hasMet = kills > 0 || [table.ann, table.bob].every((one) => one.records('saves')[0]);
    const victim = hasMet && !revival && victimAt(number, table);
    if (victim && victim.status === undefined) {
      revival = victim.kill().then((status) => {
        if (status === 'SIGKILL') kills++;
        victim.start('resume', scripts[victim.name]);
        revival = undefined;
      });
    }
    return { pieces: [record] };
  };
  const table = await meet({ rules, scripts, meddle, isProcess: true });
  const { ann, bob, forwarder } = table;
  const giveUp = Date.now() + 60_000;
  while (revival || ann.status === undefined || bob.status === undefined) {
    if (Date.now() > giveUp) break;
    await sleep(5);
  }
  forwarder.close();
  if (Date.now() > giveUp) throw new Error(`The game is stuck.\n${ann.output}\n${bob.output}`);
  return { ...table, kills };
}
