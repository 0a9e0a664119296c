import { keepCopies, MISHAPS, VISITS } from './mishaps';
import { Table } from './table';
import { DAY, Dice, HOUR, MINUTE, SECOND } from './world';

/** How long two friends who are both there may wait for a game that a fault has stopped. */
const PATIENCE_MS = { relay: 2 * HOUR, direct: 3 * MINUTE };
/** Each of a game's 18 shots may take a day, and so may each step of its start and its end. */
const MOST_DAYS = 30;
const HARMLESS = ['abandon', 'resignation', 'secondWindow'];
const STUCK = /cannot go on|has closed the game/;
/** Advice to close the game is taken only if that costs nothing. */
const ADVICE = /Type "abandon".*neither|resume --abandon/;

/**
 * Plays the game that a seed draws, and gives what was wrong with it, if anything was. `games` are
 * Ann's and Bob's, from `loadGame`.
 */
export async function simulate(seed, games, allowed = Object.keys(MISHAPS)) {
  const dice = new Dice(`story ${seed}`);
  const way = dice.chance(0.8) ? '--relay http://127.0.0.1' : '--listen 127.0.0.1';
  const turns = dice.pick(['streak', 'single', 'salvo']);
  const rules = `--size ${dice.pick(['2x3', '2x3', '3'])} --ships 2,1 --touch --turns ${turns}`;
  const table = new Table(seed, games, `${way} ${rules}`);
  const mishaps = allowed.filter(() => dice.chance(0.25));
  const isDaily = table.isRelayed && dice.chance(0.06);
  table.both.forEach(keepCopies);
  await suffer(table, dice, mishaps);
  await stopFaults(table);
  const stall = (isDaily && (await comeDaily(table))) || (await stayTogether(table));
  const fault = wrongWords(table) ?? stall ?? wrongFiles(table) ?? wrongResult(table, mishaps);
  return { seed, table, mishaps, isDaily, fault };
}

async function suffer(table, dice, mishaps) {
  const { world, both } = table;
  await table.come(table.ann);
  for (let steps = dice.below(20); steps > 0; steps--) {
    await world.pass(dice.span(50, 10 * SECOND));
    const isMishap = mishaps.length > 0 && dice.chance(0.45);
    const step = isMishap ? MISHAPS[dice.pick(mishaps)] : pickVisit(dice);
    await step(table, dice.pick(both), dice);
  }
  await world.pass(dice.span(50, 10 * SECOND));
}

function pickVisit(dice) {
  return dice.pick([VISITS.come, VISITS.come, VISITS.come, VISITS.leave, VISITS.visit]);
}

async function stopFaults({ world, both }) {
  const { relay, wires } = world;
  world.note('', 'The faults stop.');
  relay.faultFor = () => undefined;
  relay.isDown = wires.isDown = false;
  for (const player of both) {
    player.fuse = undefined;
    relay.visitor(player).today = 0;
  }
}

const hasFiled = (player) => player.saves.length === 0 && player.disk.in('history').length > 0;
/** A guest may come too late for an invitation that is withdrawn. */
const isDone = (player) =>
  hasFiled(player) || (player.saves.length + player.open.length === 0 && hasFiled(player.friend));
const sees = (player, words) => player.windows.at(-1)?.news.some((line) => words.test(line));

/** Ann comes at 9:00 and Bob at 20:00, and they never meet. */
async function comeDaily(table) {
  const { world, both } = table;
  for (const player of both) await table.leave(player);
  for (let day = 0; day < MOST_DAYS; day++) {
    for (const [at, player] of both.entries()) {
      await world.pass(DAY - ((world.now - [9, 20][at] * HOUR) % DAY));
      await table.visit(player, 2 * MINUTE);
      if (isDone(player) || sees(player, STUCK)) return undefined;
    }
  }
  return both.some((player) => player.hasLostStart) ? undefined : 'daily visits never end the game';
}

/** Windows that are open stay so. Whoever is told that the game is stuck closes it. */
async function stayTogether(table) {
  const { world, both, isRelayed } = table;
  const patience = PATIENCE_MS[isRelayed ? 'relay' : 'direct'];
  const isAway = (player) => !isDone(player) && player.open.length === 0;
  const isTold = (player) =>
    !isDone(player) && (sees(player, STUCK) || (isAlone(player) && sees(player, ADVICE)));
  for (let round = 0; round < 12 && !both.every(isDone); round++) {
    for (const player of both) {
      await table.come(player);
      await world.pass(10 * SECOND);
    }
    const hasNews = () => both.every(isDone) || both.some(isAway) || both.some(isTold);
    if (!(await world.pass(patience, hasNews))) {
      if (!both.some(isAlone)) return `both are there, and the game stands: ${screens(table)}`;
      // Nothing can tell a friend who has gone for good from one who is away, but time.
      for (const player of both) await table.leave(player);
      await world.pass(4 * DAY);
    }
    await world.pass(30 * SECOND);
    // A spent allowance is tried again only every half hour.
    if (round === 3 && both.some(isAway)) await world.pass(30 * MINUTE);
    // A last word that is lost cannot be asked for again, so the game files itself after a month.
    if (round === 6 && both.some(isDone)) await world.pass(both.some(isAway) ? 31 * DAY : 0);
    for (const player of both.filter(isTold)) await close(table, player);
  }
  for (const player of both) await table.leave(player);
  return both.every(isDone) ? undefined : `a save is never closed: ${screens(table)}`;
}

/** Whether the friend's game is closed, or one of the two has lost what lets them meet. */
function isAlone(player) {
  return isDone(player.friend) || player.hasLostStart || player.friend.hasLostStart;
}

async function close(table, player) {
  player.wasTold = true;
  if (player.open.length > 0) player.open.at(-1).type('abandon');
  else player.start('resume --abandon');
  await table.world.pass(MINUTE);
}

function screens({ both }) {
  return both.map(({ name, windows }) => `${name}: ${windows.at(-1)?.news.at(-1)}`).join(' | ');
}

function wrongWords({ both }) {
  const line = both.flatMap(({ lines }) => lines).find((l) => /cheat|forfeit|internal/.test(l));
  return line && `an honest player is wronged: ${line}`;
}

/** The winner's name, or nothing for a game that was closed with none. */
function winnerOf(player) {
  const [{ header, last, ending }] = player.filed;
  if (ending.abandoned) return undefined;
  const hasWon = ending.resigned ? ending.resigned !== header.you : last.by === header.you;
  return hasWon ? player.name : player.friend.name;
}

function wrongFiles({ both }) {
  for (const { name, filed, disk, windows } of both) {
    if (filed.length > 1) return `a game is filed twice: by ${name}`;
    const isOfGame = ({ path }) => path.includes(filed[0]?.header.link);
    if (disk.in('keys').some(isOfGame)) return `a key is left behind: by ${name}`;
    if (windows.some(({ hasEnded }) => !hasEnded)) return `a process does not end: ${name}'s`;
  }
  return undefined;
}

function wrongResult({ both, isRelayed }, mishaps) {
  const count = (quality) => both.filter((player) => player[quality]).length;
  const [hers, his] = both.map(({ filed }) => filed[0]);
  if (!hers || !his) return count('hasAbandoned') ? undefined : 'a game is not filed: by Bob';
  const winners = both.map(winnerOf);
  if (winners[0] && winners[1] && winners[0] !== winners[1]) {
    // Only one who abandons files a result without the friend's word, which may be a resignation.
    const isExcused = count('hasGivenUp') === 2 && count('hasAbandoned') > 0;
    return isExcused ? undefined : 'the results differ: in the winner';
  }
  const isFought = hers.shots.length > 0 && his.shots.length > 0;
  const isEarly = ({ header, ending }) =>
    ending.abandoned && Date.parse(ending.finished) - Date.parse(header.started) < 3 * DAY;
  if (isFought && !count('hasLostMoves') && [hers, his].some(isEarly)) {
    return 'a game is abandoned at no cost';
  }
  // Nothing is sent after an abandon, so a fault can keep it from the friend for good.
  const isLineSound = isRelayed && mishaps.every((name) => HARMLESS.includes(name));
  if (count('hasAbandoned') && (!isLineSound || count('hasGivenUp') === 2)) return undefined;
  if (count('hasAbandoned'))
    return winners[0] === winners[1] ? undefined : 'an abandon is not told';
  if (count('wasTold')) {
    // A friend hands lost moves back, unless that friend has lost them too or has filed the game.
    const isHopeless = count('hasLostStart') || count('hasLostMoves') === 2;
    const isTooLate = winners.some(Boolean) && (count('hasLostMoves') || !isRelayed);
    return isHopeless || isTooLate ? undefined : 'a game that could go on is given up';
  }
  if (winners[0] !== winners[1]) return 'the results differ: in the winner';
  // A save can lose the friend's fleet after the friend has filed the game, and so has gone.
  const isUnchecked = (player) => player.filed[0].ending.unchecked && !player.hasLostMoves;
  if (isRelayed && both.some(isUnchecked)) return 'a fleet is unchecked';
  if (hers.ending.resigned) return undefined;
  if (`${hers.shots}` !== `${his.shots}`) return 'the results differ: in the shots';
  if (count('hasLostMoves') === 2) return undefined;
  const lost = both.flatMap(shotsShown).find((shot) => !hers.shots.includes(shot));
  return lost && `a move is lost: ${lost}`;
}

function shotsShown({ name, lines }) {
  return lines.flatMap((line) => {
    const [, who, square] = /^(\w+) fires? at (\w+):/.exec(line) ?? [];
    return who ? `${who === 'You' ? name : who} ${square}` : [];
  });
}
