// Ways in which a game through the real ntfy could stop for good, or be counted wrongly.
// Each throws unless it ends well. The slow ones wait for the relay to forget, or the game to look.
import { deepStrictEqual, doesNotMatch, match, ok } from 'node:assert';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { battleship } from './command';
import { filesIn, scratchFolder } from './folders';
import { Ntfy, RAISED } from './ntfy';
import { ended, finish, inviteThrough, resume, seated, TYPING } from './relayed-friends';
import { eventually } from './scripted-peer';
import { assertSameGame, movesOf, Person, PLACING, SCRIPTS, SMALL, squares } from './two-friends';

/** The shortest times that ntfy allows. They stand for its usual 12 hours. */
const FORGETFUL = { ...RAISED, 'cache-duration': '5s', 'manager-interval': '5s' };
/** Longer than an open window takes to notice that its post is gone. */
const NOTICE_MS = 45_000;
const SINGLE = { ...TYPING, rules: `${SMALL} --turns single` };
const ALL = squares(4);

const movesSaved = (one) => movesOf(one.records('saves')[0] ?? []).length;
const topicOf = ({ tap }) => tap.requests[0].topic;
const leave = ({ ann, bob }) => Promise.all([ann.quit(), bob.quit()]);
const visit = (one, lines) => Object.assign(one, TYPING).start('resume', lines);

async function forgotten(ntfy, one) {
  while ((await ntfy.kept(topicOf(one))).length > 0) await sleep(200);
}

async function playRounds({ ann, bob }, from, to) {
  for (const one of [ann, bob]) one.type(...ALL.slice(from, to));
  await eventually(() => [ann, bob].every((one) => movesSaved(one) === 2 * to));
}

async function fireAlone(one, square) {
  const before = one.tap.posts.length;
  one.type(square);
  await eventually(() => one.tap.posts[before]?.status === 200);
}

/** It is Ann's move, and A4 would win. */
async function oneHitFromWinning(ntfy) {
  const table = await seated(ntfy, SINGLE);
  await playRounds(table, 0, 3);
  if (table.first === table.bob) {
    table.bob.type('A4');
    await table.bob.sees(/You fire at A4/);
  }
  return table;
}

async function assertAnnWon({ ann, bob }) {
  const [anns, bobs] = await Promise.all(
    [ann, bob].map(({ home }) => battleship('stats --json', { home })),
  );
  const scores = [anns, bobs].map(({ stdout }) => JSON.parse(stdout).friends[0]);
  deepStrictEqual(
    scores.map(({ won, lost }) => `won ${won}, lost ${lost}`),
    ['won 1, lost 0', 'won 0, lost 1'],
  );
}

export const QUICK_STORIES = {
  async 'a save and key go back three moves, the relay forgets, and the player fires'() {
    const ntfy = await Ntfy.start(RAISED, { hasCache: false });
    const table = await seated(ntfy, SINGLE);
    const { first, second } = table;
    await playRounds(table, 0, 1);
    const early = scratchFolder();
    cpSync(first.home, early, { recursive: true });
    await playRounds(table, 1, 2);
    first.type('A3');
    await first.sees(/You fire at A3/);
    await leave(table);
    cpSync(early, first.home, { recursive: true });
    await ntfy.restart();
    await resume(first).sees(/Battleship on/);
    await fireAlone(first, 'D3');
    resume(second, ALL.slice(2));
    await eventually(() => movesSaved(first) >= 5);
    first.type(...ALL.slice(3));
    deepStrictEqual(await ended(table), [0, 0]);
    assertSameGame(table);
    doesNotMatch(first.output + second.output, /abandon|behind/);
  },

  async 'a second window resumes while moves are landing'() {
    const table = await seated(await Ntfy.start(), SINGLE);
    const { ann, bob } = table;
    await playRounds(table, 0, 1);
    for (const one of [ann, bob]) one.type(ALL[1], ALL[2]);
    const again = resume(Object.assign(new Person('Ann'), { home: ann.home }), ALL.slice(1));
    await ann.sees(/resumed in another window/);
    bob.type(...ALL.slice(3));
    await ended({ ann: again, bob });
    assertSameGame(table);
  },

  async 'an older copy of a save is abandoned, and the game goes on'() {
    const table = await seated(await Ntfy.start(), SINGLE);
    const { ann, bob } = table;
    await playRounds(table, 0, 1);
    const early = readFileSync(filesIn(ann.home, 'saves')[0]);
    await playRounds(table, 1, 2);
    await leave(table);
    const older = join(ann.home, 'saves', 'older.jsonl');
    writeFileSync(older, early);
    const { stdout } = await battleship(['resume', older, '--abandon'], { home: ann.home });
    match(stdout, /older copy/);
    deepStrictEqual([ann.keys.length, ann.records('saves').length, movesSaved(ann)], [1, 1, 4]);
    for (const one of [ann, bob]) resume(one);
    await finish(table);
  },

  async 'to abandon one hit from defeat is to resign'() {
    const table = await oneHitFromWinning(await Ntfy.start());
    table.bob.type('abandon');
    await table.ann.sees(/Bob resigns\.\nYou win\.\nBob's fleet checks out/);
    await ended(table);
    await assertAnnWon(table);
    deepStrictEqual([...table.ann.keys, ...table.bob.keys], []);
  },

  async 'resume --abandon with the winning shot waiting is a loss, and the winner is told'() {
    const table = await oneHitFromWinning(await Ntfy.start());
    const { ann, bob } = table;
    await bob.quit();
    await fireAlone(ann, 'A4');
    await ann.quit();
    match((await battleship('resume --abandon', { home: bob.home })).stdout, /Ann wins/);
    await resume(ann).sees(/You win\.\nBob's fleet checks out/);
    await ann.ending;
    await assertAnnWon(table);
  },

  async "a move that waits for tomorrow's allowance is not called the friend's move"() {
    const ntfy = await Ntfy.start({ ...RAISED, 'visitor-message-daily-limit': 30 });
    const { first, second } = await seated(ntfy, TYPING);
    while ((await ntfy.post('other', 'x')) === 200);
    first.type('A1');
    await first.sees(/Waiting for tomorrow's allowance/);
    doesNotMatch(first.output, new RegExp(`${second.name}'s move`));
  },

  async 'the invitation of a script that keeps no save ends with it'() {
    const { url } = await Ntfy.start();
    const ann = new Person('Ann', { isProcess: true }).start(`host --relay ${url} --fleet random`);
    ann.stdin.end();
    await ann.ending;
    const { status, stderr } = await battleship(['join', /Invitation: (\S+)/.exec(ann.output)[1]]);
    deepStrictEqual(status, 1);
    match(stderr, /withdrawn/);
  },

  async 'a guest joins at once, through a relay that stores posts late'() {
    const ntfy = await Ntfy.start({
      ...RAISED,
      'cache-batch-size': 25,
      'cache-batch-timeout': '1500ms',
    });
    const table = await inviteThrough(ntfy, { scripts: SCRIPTS });
    deepStrictEqual(await ntfy.kept(topicOf(table.ann)), []);
    table.join();
    deepStrictEqual(await ended(table, NOTICE_MS), [0, 0]);
    assertSameGame(table);
  },
};

export const SLOW_STORIES = {
  async 'each friend comes only after the relay has forgotten the last visit'() {
    const ntfy = await Ntfy.start(FORGETFUL);
    const table = await inviteThrough(ntfy, { ...TYPING, scripts: SCRIPTS });
    const { ann, bob } = table;
    const stayAwhile = async (one) => {
      await one.sees(/'s move|is kept until|checks out/);
      if (one.status === undefined) await one.quit();
      await forgotten(ntfy, one);
    };
    await stayAwhile(ann);
    await stayAwhile(table.join());
    for (let visits = 0; ann.keys.length + bob.keys.length > 0; visits++) {
      ok(visits < 30, `The game is stuck.\n${ann.output}\n${bob.output}`);
      const one = [ann, bob][visits % 2];
      if (one.keys.length > 0) await stayAwhile(visit(one, ALL));
    }
    assertSameGame(table);
  },

  async 'a window stays open for longer than the relay keeps its move'() {
    const ntfy = await Ntfy.start(FORGETFUL);
    const table = await seated(ntfy, TYPING);
    const { first, second } = table;
    await second.quit();
    await fireAlone(first, 'A1');
    await forgotten(ntfy, first);
    await resume(second).sees(/fires at A1/, NOTICE_MS);
    first.type(...ALL);
    second.type(...ALL);
    await ended(table);
    assertSameGame(table);
  },

  async 'a window stays open for longer than the relay keeps its invitation'() {
    const ntfy = await Ntfy.start(FORGETFUL);
    const table = await inviteThrough(ntfy, { scripts: PLACING });
    await forgotten(ntfy, table.ann);
    table.join();
    await finish(table);
  },

  async 'the relay accepts a move and drops it, with both windows open'() {
    const table = await seated(await Ntfy.start());
    const { first, second } = table;
    await sleep(500);
    first.tap.meddle = ({ method, body: message }, reply) => {
      if (method !== 'POST') return false;
      first.tap.meddle = () => false;
      const time = Math.floor(Date.now() / 1000);
      const event = { id: 'dropped', event: 'message', message, time, expires: time + 43_200 };
      return reply.end(JSON.stringify(event));
    };
    first.type('A1');
    await second.sees(/fires at A1/, NOTICE_MS);
    await finish(table);
  },

  async 'the winner resumes twice while the loser is away, and the relay forgets'() {
    const ntfy = await Ntfy.start(FORGETFUL);
    const table = await oneHitFromWinning(ntfy);
    const { ann, bob } = table;
    await bob.quit();
    await fireAlone(ann, 'A4');
    await ann.quit();
    await visit(bob).sees(/to show the fleet/);
    await bob.quit();
    for (let visits = 0; visits < 2; visits++) {
      await resume(ann).ending;
      match(ann.output, /You win[^]*Bob has yet to see the end/);
    }
    await forgotten(ntfy, ann);
    await resume(bob).sees(/Ann's fleet checks out/);
    await bob.ending;
    await resume(ann).ending;
    assertSameGame(table);
  },
};
