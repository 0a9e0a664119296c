import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EmulatedGame } from '../support/emulated-game';
import { filesIn, ROOT, scratchFolder } from '../support/folders';
import { useRoughFigures } from '../support/rough-figures';
import { Peer } from '../support/scripted-peer';

useRoughFigures();

const HOST = 'host --listen 127.0.0.1 --port 0 --name Ann --fleet random --delay 0';
const SMALL = '--size 5x5 --ships 2';
const SQUARES = [...'ABCDE'].flatMap((row) => [1, 2, 3, 4, 5].map((column) => row + column));

afterEach(() => EmulatedGame.closeAll());

const invitationOn = (game) => /127\.0\.0\.1:\d+\/[\w-]{19}/.exec(game.text)[0];
const isOver = (game) => /VICTORY|DEFEAT/.test(game.lines[0]);

async function choose(game, ...labels) {
  for (const label of labels) await game.click(game.find(label));
}

async function inBattle() {
  const ann = await EmulatedGame.start(`${HOST} ${SMALL}`);
  const bob = await EmulatedGame.start(`join ${invitationOn(ann)} --name Bob --fleet random`);
  expect(bob.text).toMatch(/A game with Ann[^]*Rules: .*5x5/);
  for (const game of [ann, bob]) await game.press('enter enter');
  for (const game of [ann, bob]) await game.shows('won the coin toss');
  return [ann, bob];
}

/** Fires at square after square, whenever it is this side's turn. */
async function fight(game) {
  for (const square of SQUARES) {
    await game.until(() => isOver(game) || /(You won the coin|Your turn:)/.test(game.text));
    if (isOver(game)) return;
    await game.fireAt(square);
    const isClosed = () => isOver(game) || new RegExp(`You +${square}\\b`).test(game.text);
    await game.until(() => isClosed() || game.text.includes(`${square} is proven empty`));
    if (!isClosed()) await game.press('enter');
    await game.until(isClosed);
  }
  await game.until(() => isOver(game));
}

test('two screens chat, play to a checked end, and keep the score through a rematch', async () => {
  const [ann, bob] = await inBattle();
  expect(ann.lines.at(-1)).toContain('/ chat');
  expect(ann.lines.at(-1)).not.toMatch(/hint|odds/);
  await ann.send('/good {bold}luck\r');
  await bob.shows('Ann: good {bold}luck');
  await bob.resize(60, 20);
  expect(bob.text).toMatch(/Ann: good .* won the coin/);
  await bob.resize(80, 24);
  await Promise.all([fight(ann), fight(bob)]);
  expect(ann.text).toContain("Bob's fleet checks out.");
  expect(bob.text).toContain("Ann's fleet checks out.");
  const [winner, loser] = ann.text.includes('VICTORY') ? [ann, bob] : [bob, ann];
  await loser.send('/again?\r');
  await winner.shows(': again?');
  await loser.press('r');
  await winner.shows('asks for a rematch');
  await winner.press('r');
  for (const game of [ann, bob]) await game.press('a enter');
  await loser.shows('won the coin toss');
  await loser.press('r y');
  await winner.shows('You 2 - 0');
  await winner.press('p end');
  expect(winner.text).toMatch(/REPLAY[^]*fleet checks out\./);
  await winner.press('q');
  await loser.shows('has left.');
  expect(await winner.ended).toBe(0);
  expect(winner.text).not.toContain('Game saved');
});

test('a cheat is named beside both boards, with a line of chat at 80x24', async () => {
  const ann = await EmulatedGame.start(HOST);
  const [, port, code] = /:(\d+)\/(.*)/.exec(invitationOn(ann));
  const eve = await (await Peer.dial(Number(port), 'code', code.replaceAll('-', ''))).greet();
  await ann.press('enter enter');
  await eve.open('A1-A5');
  eve.send({ type: 'chat', text: 'oops' });
  eve.say('resign', { moves: 0 });
  await eve.reveal();
  await ann.shows('VICTORY');
  expect(ann.text).toMatch(/Your fleet.*Enemy fleet[^]*Eve cheated: The fleet is ill[^]*Eve: oops/);
  await ann.press('r');
  expect(ann.text).toContain('There is no rematch after cheating.');
  eve.socket.destroy();
});

test('a game that both have left goes on by resume and by Continue', async () => {
  const [ann, bob] = await inBattle();
  await ann.press('q');
  await ann.shows('battleship resume, on both machines');
  await bob.shows('Ann has left.');
  await bob.press('backspace');
  await bob.shows('Continue');
  await choose(bob, 'Continue');
  await bob.press('enter');
  await bob.shows('Waiting for Ann to resume.');
  const again = await EmulatedGame.start('resume', { home: ann.home });
  await again.shows('Bob is here.');
  await again.press('r y');
  await bob.shows("Ann's fleet checks out.");
});

test('the whole chat can be read at 80x24, and scrolled', async () => {
  const [ann, bob] = await inBattle();
  for (let line = 1; line <= 25; line++) await ann.send(`/remark ${line}.\r`);
  await bob.shows('Ann: remark 25.');
  expect(bob.text).toContain('/ shows all the chat');
  await bob.press('/');
  await bob.shows('Say:');
  expect(bob.text).toMatch(/remark 8\.[^]*remark 25\.[^]*Say:/);
  expect(bob.text).not.toContain('remark 1.');
  await bob.press('up up up up up up up up');
  expect(bob.text).toContain('remark 1.');
});

test('a game that a friend has left is abandoned, in the battle or from Continue', async () => {
  const [ann, bob] = await inBattle();
  await ann.press('backspace');
  await ann.shows('Continue');
  await bob.shows('Ann has left. ! abandons the game.');
  expect(bob.text).toContain('resume --at ADDRESS');
  await bob.press('! y');
  await bob.shows('closed as abandoned');
  await choose(ann, 'Continue');
  await ann.press('d y');
  await ann.until(() => filesIn(ann.home, 'keys').length === 0);
  for (const { home } of [ann, bob]) {
    expect([...filesIn(home, 'saves'), ...filesIn(home, 'keys')]).toEqual([]);
    expect(readFileSync(filesIn(home, 'history')[0], 'utf8')).toContain('"abandoned":true');
  }
});

test('the menu hosts and joins, copies the invitation, and shows a wrong code', async () => {
  const [ann, bob] = [await EmulatedGame.start(), await EmulatedGame.start()];
  let copied;
  ann.terminal.parser.registerOscHandler(52, (data) => !!(copied = atob(data.slice(2))));
  await choose(ann, 'Friends', 'Host a game');
  await ann.press('Ann enter down down space 127.0.0.1 enter down space 0 enter');
  expect(ann.text).toMatch(/Listen at +127\.0\.0\.1[^]*any free one/);
  await ann.press('enter');
  await ann.shows('Your invitation');
  await ann.press('c');
  expect(copied).toBe(invitationOn(ann));
  await choose(bob, 'Friends', 'Join a game');
  await bob.press(`Bob enter ${copied.slice(0, -9)}0000-0000 enter`);
  await bob.until(() => /code/.test(bob.text));
  await bob.send(`\x15\x1b[200~${copied}\n\x1b[201~\r`);
  await bob.shows('A game with Ann');
  await ann.shows('Bob is here.');
});

test('a command that cannot connect ends with one message and status 1', async () => {
  const ann = await EmulatedGame.start(HOST);
  const invitation = invitationOn(ann);
  const port = /:(\d+)/.exec(invitation)[1];
  const second = await EmulatedGame.start(`host --listen 127.0.0.1 --port ${port}`);
  expect(await second.ended).toBe(1);
  expect(second.written.stderr).toContain(port);
  const guest = await EmulatedGame.start('join');
  await guest.press(`${invitation.slice(0, -9)}0000-0000 enter`);
  expect(await guest.ended).toBe(1);
  expect(guest.written.stderr).toMatch(/code/);
  await guest.until(() => guest.isRestored);
});

test('a screen plays a whole game against a process in plain mode', async () => {
  const ann = await EmulatedGame.start(`${HOST} ${SMALL}`);
  const words = ['join', invitationOn(ann), '--name', 'Bob', '--fleet', 'random'];
  const { bin } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const bob = spawn(process.execPath, [join(ROOT, bin.battleship), ...words], {
    env: { ...process.env, BATTLESHIP_HOME: scratchFolder() },
  });
  const closed = once(bob, 'close');
  let told = '';
  bob.stdout.on('data', (text) => (told += text));
  bob.stdin.end(SQUARES.join('\n') + '\n');
  await ann.press('enter enter');
  await fight(ann);
  expect(await closed).toEqual([0, null]);
  expect(told).toContain("Ann's fleet checks out.");
  expect(told).toContain(ann.text.includes('VICTORY') ? 'Ann wins.' : 'You win.');
});
