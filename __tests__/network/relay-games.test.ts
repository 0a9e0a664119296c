import { closeRelays, hasNtfy, Ntfy, RAISED, Tap } from '../support/ntfy';
import {
  ended,
  finish,
  inviteThrough,
  meetThrough,
  resume,
  seated,
  TYPING,
} from '../support/relayed-friends';
import { eventually } from '../support/scripted-peer';
import { assertSameGame, Person, PLACING, SCRIPTS, squares } from '../support/two-friends';

if (!hasNtfy)
  process.stderr.write('Skipped, as ntfy is not on the PATH: every test with a real relay\n');
const withNtfy = hasNtfy ? describe : describe.skip;

afterEach(async () => {
  Person.stopAll();
  await closeRelays();
});

const DEFAULT_LIMITS = {};
const postsOf = ({ ann, bob }) => [...ann.tap.posts, ...bob.tap.posts];
const isAccepted = ({ tap }, post) => tap.posts[post]?.status === 200;

withNtfy('through a real ntfy', () => {
  test('a whole game with chat fits the default limits, and shows the relay nothing', async () => {
    const ntfy = await Ntfy.start(DEFAULT_LIMITS);
    const scripts = { ...SCRIPTS, Ann: ['say full steam ahead', ...SCRIPTS.Ann] };
    const table = await meetThrough(ntfy, { scripts });
    const { ann, bob, code } = table;
    expect(await ended(table)).toEqual([0, 0]);
    assertSameGame(table);
    expect(bob.lines).toContain('Ann says: full steam ahead');
    expect(bob.lines.slice(-2)).toEqual(['Ann wins.', "Ann's fleet checks out."]);

    const requests = [...ann.tap.requests, ...bob.tap.requests];
    expect(requests.filter(({ status }) => status >= 400)).toEqual([]);
    expect(postsOf(table).filter(({ headers }) => headers.firebase !== 'no')).toEqual([]);
    // Three letters turn up in random text by chance, so a name is looked for in its quotes.
    const secrets = [
      '"Ann"',
      '"Bob"',
      'full steam',
      '"A1"',
      '"type"',
      code,
      code.replaceAll('-', ''),
    ];
    const decoded = postsOf(table)
      .flatMap(({ body }) => body.split(/[^\w+/-]/))
      .map((word) => Buffer.from(word, 'base64').toString('latin1'));
    const visible = [
      JSON.stringify(requests),
      ...requests.map(({ body }) => body),
      ...decoded,
    ].join();
    expect(secrets.filter((secret) => visible.includes(secret))).toEqual([]);
  });

  // The simulation counts the posts of a whole game.
  test('a shot and an answer cost a post each, and all the rest at most 12', async () => {
    const shots = 14;
    const rules = '--turns single';
    const table = await seated(await Ntfy.start(), { rules, both: '--fleet random', scripts: {} });
    const { first, second } = table;
    // Each waits for the other's post, as people do, so no shot shares one with an answer.
    for (const square of squares(10).slice(0, shots)) {
      for (const one of [first, second]) {
        one.type(square);
        await one.sees(`You fire at ${square}:`);
      }
    }
    first.type('resign');
    expect(await ended(table)).toEqual([0, 0]);
    expect(first.lines.slice(-3)).toEqual([
      'You resign.',
      `${second.name} wins.`,
      `${second.name}'s fleet checks out.`,
    ]);
    expect(second.lines.slice(-3)).toEqual([
      `${first.name} resigns.`,
      'You win.',
      `${first.name}'s fleet checks out.`,
    ]);
    for (const { tap } of [first, second]) {
      expect(tap.posts.length).toBeGreaterThanOrEqual(2 * shots);
      expect(tap.posts.length).toBeLessThanOrEqual(2 * shots + 12);
      // One look at what was waiting, and a stream that is renewed once.
      expect(tap.requests.length - tap.posts.length).toBeLessThanOrEqual(3);
    }
  });

  test('a rematch keeps the score', async () => {
    const twice = (lines) => [...lines, 'rematch', ...lines];
    const scripts = { Ann: twice(SCRIPTS.Ann), Bob: twice(SCRIPTS.Bob) };
    const table = await meetThrough(await Ntfy.start(), { scripts });
    expect(await ended(table)).toEqual([0, 0]);
    expect(table.bob.output).toContain('Score: You 0 - 2 Ann');
    expect([table.ann.records('history').length, table.ann.keys]).toEqual([2, []]);
  });

  test('more than 4,096 bytes go in parts, and never as an attachment', async () => {
    const rules = `--size 99 --ships ${Array(100).fill(2)}`;
    const table = await seated(await Ntfy.start(), { rules, both: '--fleet random', scripts: {} });
    const { first, second } = table;
    await second.quit();
    const chat = Array.from({ length: 8 }, (_, line) => `${line} ${'\u6d77'.repeat(190)}`);
    first.type(...chat.map((line) => `say ${line}`), 'resign');
    await first.sees(/to show the fleet/);
    resume(second);
    expect(await ended(table)).toEqual([0, 0]);
    expect(second.lines.filter((line) => line.includes(' says: '))).toEqual(
      chat.map((line) => `${first.name} says: ${line}`),
    );
    expect(second.lines.at(-1)).toBe(`${first.name}'s fleet checks out.`);
    const sizes = first.tap.posts.map(({ body }) => Buffer.byteLength(body));
    expect(Math.max(...sizes)).toBeGreaterThan(3000);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(4096);
  });

  test('the guest joins and places while the host is away', async () => {
    const table = await inviteThrough(await Ntfy.start(), { scripts: { Bob: PLACING.Bob } });
    const { ann, bob } = table;
    await eventually(() => isAccepted(ann, 0));
    await ann.quit();
    table.join();
    await eventually(() => isAccepted(bob, 0));
    expect(await bob.quit()).toBe(0);
    resume(ann, PLACING.Ann);
    resume(bob);
    await finish(table);
  });

  test.each([
    ['keeps', true],
    ['has forgotten', false],
  ])('a move made alone arrives, if the relay %s it', async (_, hasCache) => {
    const ntfy = await Ntfy.start(RAISED, { hasCache });
    const table = await seated(ntfy, TYPING);
    const { first, second } = table;
    await second.quit();
    const before = first.tap.posts.length;
    first.type('A1');
    await eventually(() => isAccepted(first, before));
    await first.quit();
    await ntfy.restart();
    if (!hasCache) resume(first);
    await resume(second).sees(`${first.name} fires at A1`);
    if (hasCache) resume(first);
    await finish(table);
  });

  test('a relay that dies and forgets in mid-game loses nothing', async () => {
    const ntfy = await Ntfy.start(RAISED, { hasCache: false });
    const table = await seated(ntfy);
    await ntfy.close();
    table.first.type('A1');
    await table.first.sees(/cannot be reached/);
    await ntfy.run();
    await finish(table);
  });

  test('a status of 429 is told, waited out, and loses nothing', async () => {
    const limits = { 'visitor-request-limit-burst': 40, 'visitor-request-limit-replenish': '1s' };
    const ntfy = await Ntfy.start(limits);
    const table = await seated(ntfy);
    const { first, second } = table;
    while ((await ntfy.post('other', 'x')) === 200);
    first.type('A1');
    await first.sees(/asks for fewer requests/);
    await second.sees(`${first.name} fires at A1`);
    expect(first.tap.posts.filter(({ status }) => status === 429).length).toBeLessThan(4);
  });

  test("a day's allowance that is spent is told, and the move goes at a later resume", async () => {
    const ntfy = await Ntfy.start({ ...RAISED, 'visitor-message-daily-limit': 30 });
    const table = await seated(ntfy, TYPING);
    const { first } = table;
    while ((await ntfy.post('other', 'x')) === 200);
    first.type('A1');
    await first.sees(/today's allowance is spent/);
    await first.quit();
    await table.second.quit();
    const tomorrow = await Ntfy.start();
    for (const one of [first, table.second]) {
      one.tap.ntfy = tomorrow;
      resume(one);
    }
    await finish(table);
  });

  test("a reply that is not ntfy's is told, and loses nothing", async () => {
    const table = await seated(await Ntfy.start(), TYPING);
    const { first, second } = table;
    first.tap.meddle = (_, reply) => reply.end('<html>Sign in to the hotel network</html>');
    first.type('A1');
    await first.sees(/does not answer as ntfy does/);
    await Promise.all([first.quit(), second.quit()]);
    first.tap.meddle = () => false;
    for (const one of [first, second]) resume(one);
    await finish(table);
  });

  test('rubbish, and posts that are repeated, reordered or altered, change nothing', async () => {
    const ntfy = await Ntfy.start();
    const table = await seated(ntfy);
    for (const { topic, body } of postsOf(table).reverse()) {
      const altered = body.slice(0, 30) + (body[30] === 'A' ? 'B' : 'A') + body.slice(31);
      for (const each of [body, altered, body.slice(0, -8), '{"type":"resign"}', '\u{1f6a2}']) {
        expect(await ntfy.post(topic, each)).toBe(200);
      }
    }
    await finish(table);
  });

  test('a game is not filed while its last word is on the way to the relay', async () => {
    const table = await seated(await Ntfy.start(), TYPING);
    const { first, second } = table;
    await second.quit();
    await first.sees(/Your shot/);
    const before = first.tap.posts.length;
    first.type('resign');
    await eventually(() => isAccepted(first, before));
    first.tap.meddle = ({ method }, reply) => method === 'POST' && reply.destroy();
    resume(second);
    await first.sees(/cannot be reached/);
    expect([first.keys.length, first.records('history')]).toEqual([1, []]);
    first.tap.meddle = () => false;
    await ended(table);
    expect([first.keys, second.keys]).toEqual([[], []]);
  });

  test('the code is spent by the first guest', async () => {
    const ntfy = await Ntfy.start();
    const table = await seated(ntfy);
    const [eve, tap] = [new Person('Eve'), await Tap.before(ntfy)];
    eve.start(`join ${tap.url}/${table.code} --name Eve --save`, SCRIPTS.Bob);
    await eve.sees(/used|spent/);
    expect([await eve.ending, eve.keys, eve.records('saves')]).toEqual([1, [], []]);
    expect(eve.output).not.toMatch(/Ann|Bob/);
    await finish(table);
  });
});
