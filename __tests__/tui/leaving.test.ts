import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BIN, ROOT, scratchFolder } from '../support/folders';
import { enemyFor } from '../support/games';
import { rulesOf } from '../support/pictures';
import { isWindows } from '../support/platforms';

const hasTmux = !isWindows && spawnSync('tmux', ['-V']).status === 0;
if (!hasTmux)
  console.warn('The tests in a real terminal are skipped: they need tmux, on Linux or macOS.');

(hasTmux ? describe : describe.skip)('in a real terminal', () => {
  const GAME = `'${process.execPath}' '${BIN}'`;
  const PLAY = 'play --fleet random --seed test --delay 0 --size 5 --ships 3,2';
  let folder;

  const tmux = (...args) =>
    execFileSync('tmux', ['-u', '-S', join(folder, 'socket'), '-f', '/dev/null', ...args], {
      encoding: 'utf8',
    });
  const screen = () => tmux('capture-pane', '-p');
  const modes = () =>
    tmux('display', '-p', '#{alternate_on} #{cursor_flag} #{mouse_any_flag}').trim();
  const written = (name) =>
    existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8') : '';

  function enter(line) {
    tmux('send-keys', '-l', line);
    tmux('send-keys', 'Enter');
  }

  async function until(condition) {
    for (let tries = 0; !condition(); tries++) {
      if (tries > 400) throw new Error(`Waited in vain for ${condition}:\n${screen()}`);
      await sleep(50);
    }
  }

  const shows = (text) => until(() => screen().includes(text));

  /** Starts a battle from a shell that notes its process id, status, stderr and the tty's settings. */
  async function launch(environment = '') {
    writeFileSync(
      join(folder, 'run'),
      `stty -g >before; sh -c "echo \\$\\$ >pid; exec env ${environment} ${GAME} ${PLAY}" 2>stderr
       status=$?; stty -g >after; echo $status >status`,
    );
    enter('bash run');
    await shows('PLACE YOUR SHIPS');
    tmux('send-keys', 'Enter');
    await shows('YOUR TURN');
    expect(modes()).toBe('1 0 1');
  }

  async function expectRestored(status, stderr = '') {
    await until(() => written('status') !== '' && modes() === '0 1 0');
    expect([Number(written('status')), written('stderr'), written('after')]).toEqual([
      status,
      stderr,
      written('before'),
    ]);
  }

  beforeEach(async () => {
    folder = scratchFolder();
    const shell = `env LANG=C.UTF-8 LC_ALL= PS1='ready> ' BATTLESHIP_HOME=home HISTFILE=/dev/null bash --norc --noprofile`;
    tmux('new-session', '-d', '-x', '80', '-y', '24', '-c', folder, shell);
    await shows('ready>');
  });
  afterEach(() => tmux('kill-server'));

  test.each([
    ['q', 0],
    ['Escape', 0],
    ['C-c', 130],
  ])('%s restores the terminal, with status %d', async (key, status) => {
    await launch();
    tmux('send-keys', key);
    await expectRestored(status);
  });

  test.each([
    ['SIGTERM', 143],
    ['SIGHUP', 129],
    ['SIGINT', 130],
  ])('%s restores the terminal, with status %d', async (signal, status) => {
    await launch();
    process.kill(Number(written('pid')), signal);
    await expectRestored(status);
  });

  test('a crash restores the terminal, and says so in two lines', async () => {
    writeFileSync(
      join(folder, 'crash.js'),
      "process.on('SIGUSR2', () => { throw new Error('sprang a leak'); });",
    );
    await launch('NODE_OPTIONS=--require=./crash.js');
    process.kill(Number(written('pid')), 'SIGUSR2');
    await expectRestored(
      1,
      expect.stringMatching(/^battleship: internal error: sprang a leak\n.*\n$/),
    );
  });

  test.each([
    'xterm-256color',
    'tmux-256color',
    'screen',
    'linux',
    'alacritty',
    'xterm-kitty',
    'unheard-of',
  ])('a whole game with its chart leaves stderr empty under TERM=%s', async (term) => {
    await launch(`TERM=${term}`);
    tmux(
      'send-keys',
      '-l',
      enemyFor('test', rulesOf(5, 5, [3, 2]))
        .hits.map((name) => `:${name}\r`)
        .join(''),
    );
    await shows('You win');
    tmux('send-keys', 'Tab');
    await shows('Hits so far');
    expect(screen()).toMatch(/───[^]*You win/);
    tmux('send-keys', 'q');
    await expectRestored(0);
  });

  test.each([
    ['directly', GAME],
    ['under npm start', `npm --prefix '${ROOT}' start --`],
  ])('Ctrl-Z and fg work %s, with a resize in between', async (_, command) => {
    enter(`${command} ${PLAY}`);
    await shows('PLACE YOUR SHIPS');
    tmux('send-keys', 'C-z');
    await shows('Stopped');
    expect(modes()).toBe('0 1 0');
    tmux('resize-window', '-x', '120', '-y', '40');
    enter('fg');
    await until(() => /^.{90,}PLACE YOUR SHIPS/m.test(screen()));
    tmux('send-keys', 'Enter');
    await shows('YOUR TURN');
    expect(modes()).toBe('1 0 1');
    tmux('send-keys', 'q');
    await until(() => modes() === '0 1 0');
  });
});
