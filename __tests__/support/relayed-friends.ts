import { deepStrictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { battleship } from './command';
import { Tap } from './ntfy';
import { eventually } from './scripted-peer';
import { assertSameGame, inTurn, Person, PLACING, SCRIPTS, SMALL, squares } from './two-friends';

/** Ann has invited through the relay, and Bob has yet to `join`. Each has a tap, unless `isBare`. */
export async function inviteThrough(ntfy, options = {}) {
  const { rules = SMALL, both = '', scripts = {}, isBare = false, ...kind } = options;
  const [ann, bob] = ['Ann', 'Bob'].map((name) => new Person(name, kind));
  if (!isBare) for (const one of [ann, bob]) one.tap = await Tap.before(ntfy);
  ann.start(
    `host --relay ${(ann.tap ?? ntfy).url} --name Ann --save ${rules} ${both}`,
    scripts.Ann,
  );
  const [, code] = await ann.sees(/Invitation: \S+\/(\S+)\n/);
  const invitation = `${(bob.tap ?? ntfy).url}/${code}`;
  const join = () => bob.start(`join ${invitation} --name Bob --save ${both}`, scripts.Bob);
  return { ann, bob, code, join };
}

export async function meetThrough(ntfy, options) {
  const table = await inviteThrough(ntfy, options);
  table.join();
  return table;
}

export async function ended({ ann, bob }, limitMs) {
  await eventually(() => ann.status !== undefined && bob.status !== undefined, limitMs).catch(
    () => {
      throw new Error(`The game is stuck.\n${ann.output}\n${bob.output}`);
    },
  );
  return [ann.status, bob.status];
}

/** Both have placed, and nobody has fired. */
export async function seated(ntfy, options = {}) {
  const table = await meetThrough(ntfy, { scripts: PLACING, ...options });
  const [first, second] = await inTurn(table);
  return { ...table, first, second };
}

/** One who types leaves at once, where a script would wait for the answer to its shot. */
export const TYPING = { isTyped: true };

/** As a script, which is not asked about a rematch. */
export const resume = (one, lines) => Object.assign(one, { isTyped: false }).start('resume', lines);

/** Both fire in reading order to the end. */
export async function finish(table) {
  for (const one of [table.ann, table.bob]) one.type(...squares(4));
  deepStrictEqual(await ended(table), [0, 0]);
  assertSameGame(table);
}

/**
 * Plays a game of real processes. When `victimAt(table)` names Ann, Bob or the relay as a post
 * passes, that one is killed `delay()` ms later and started again. Resolves with the table and those killed.
 */
export async function playThroughKills(ntfy, victimAt, delay = () => 0) {
  const table = await inviteThrough(ntfy, { scripts: SCRIPTS, isProcess: true });
  const both = [table.ann, table.bob];
  const killed = [];
  let revival;
  const strike = async (victim) => {
    await sleep(delay());
    if (victim === ntfy) await ntfy.restart().then(() => killed.push('relay'));
    else if ((await victim.kill()) === 'SIGKILL') {
      killed.push(victim.name);
      if (victim.records('saves').length > 0) victim.start('resume', SCRIPTS[victim.name]);
    }
  };
  const meddle = ({ method }) => {
    const hasMet = both.every((one) => one.records('saves')[0] ?? one.records('history')[0]);
    const victim = method !== 'GET' && hasMet && !revival && victimAt(table);
    if (victim) revival = strike(victim).finally(() => (revival = undefined));
  };
  for (const { tap } of both) tap.meddle = meddle;
  table.join();
  const giveUp = Date.now() + 60_000;
  // Whoever has not heard that the other saw the end keeps the save for one more resume.
  const unsure = new Set();
  const isUnsure = (one) => one.status === 0 && !unsure.has(one) && one.records('saves')[0];
  while (revival || both.some((one) => one.status === undefined || isUnsure(one))) {
    if (!revival) for (const one of both.filter(isUnsure)) unsure.add(one.start('resume'));
    if (Date.now() > giveUp) {
      const outputs = both.map((one) => one.output).join('\n');
      await Promise.all(both.map((one) => one.kill()));
      throw new Error(`The game is stuck after kills of ${killed}.\n${outputs}`);
    }
    await sleep(10);
  }
  // A relay can forget the last word of a friend who has filed the game. Closing files the result.
  const unconfirmed = both.filter(
    (one) => one.keys[0] && /checks out[^]*yet to see/.test(one.output),
  );
  for (const one of unconfirmed) await battleship('resume --abandon', { home: one.home });
  return { ...table, killed, lateResumes: unsure.size, unconfirmed: unconfirmed.length };
}
