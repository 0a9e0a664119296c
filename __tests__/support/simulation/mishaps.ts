import { POST_FAULTS } from './relay';
import { DAY, HOUR, MINUTE, SECOND } from './world';

/** Keeps each state of a player's save and key, for them to go back to. */
export function keepCopies(player) {
  const { disk } = player;
  const copies = (player.copies = []);
  disk.beforeChange = () => {
    if (player.fuse !== undefined && player.fuse-- === 0) player.world.running.kill();
    const [saves, keys] = [disk.in('saves'), disk.in('keys')];
    if (saves.length !== 1 || keys.length !== 1) return;
    const [copy, last] = [{ saves: saves[0].text, keys: keys[0].text }, copies.at(-1)];
    if (copy.saves !== last?.saves || copy.keys !== last?.keys) copies.push(copy);
  };
}

/** A save with no move in it may also lack what the two agreed at the start. */
function noteLoss(player, record) {
  player.hasLostMoves = true;
  player.hasLostStart ||= !record.includes('"fire"');
}

/** What any run has: people come and go. */
export const VISITS = {
  come: (table, player) => table.come(player),
  leave: (table, player) => table.leave(player),
  visit: (table, player, dice) => table.visit(player, dice.span(SECOND, MINUTE)),
};

/** What a run may have, by name. Each happens to one player, or to the line. */
export const MISHAPS = {
  async absence(table, player, dice) {
    await table.leave(player);
    await table.leave(player.friend);
    await table.world.pass(table.isRelayed ? dice.span(6 * HOUR, 10 * DAY) : MINUTE);
  },

  async windowLeftOpen(table, player, dice) {
    await table.leave(player.friend);
    await table.come(player);
    await table.world.pass(table.isRelayed ? dice.span(HOUR, 4 * DAY) : MINUTE);
  },

  async awayAtTheEnd(table, player, dice) {
    const isOver = ({ disk }) => disk.in('keys').some(({ text }) => text.includes('reveal'));
    for (const one of table.both) await table.come(one);
    await table.world.pass(2 * MINUTE, () => table.both.some(isOver));
    await table.world.pass(dice.span(1, SECOND));
    player.kill();
    for (let n = dice.below(4); n > 0; n--) await table.visit(player.friend, 30 * SECOND);
    if (dice.chance(0.5)) await MISHAPS.absence(table, player, dice);
  },

  kill(_, player, dice) {
    if (dice.chance(0.5)) player.kill();
    // So many changes to the disk later.
    else player.fuse = dice.below(30);
  },

  secondWindow: (table, player) => table.open(player),

  goingBack({ world }, player, dice) {
    const { copies, disk } = player;
    if (copies.length === 0 || player.saves.length !== 1 || disk.in('keys').length !== 1) return;
    player.kill();
    const copy = copies.at(-dice.span(1, copies.length));
    const folders = dice.pick([['saves'], ['keys'], ['saves', 'keys']]);
    for (const folder of folders) disk.put(disk.in(folder)[0].path, copy[folder]);
    world.note(player.name, `has ${folders} go back: ${folders.map((folder) => copy[folder])}`);
    noteLoss(player, copy.saves);
  },

  async badDisk({ world }, player, dice) {
    const { disk, saves } = player;
    if (saves.length === 0) return;
    disk.obstacle = dice.pick(['ENOSPC', 'EROFS']);
    world.note(player.name, `has a disk that gives ${disk.obstacle}`);
    await world.pass(dice.span(SECOND, 30 * SECOND));
    if (dice.chance(0.6)) player.kill();
    disk.obstacle = undefined;
    world.note(player.name, 'has a sound disk');
    noteLoss(player, saves[0].text);
  },

  resignation(_, player) {
    const window = player.open.at(-1);
    if (!window?.lines.some((line) => / fires? at /.test(line))) return;
    player.hasGivenUp = true;
    window.type('resign');
  },

  async abandon(table, player, dice) {
    if (player.saves.length === 0) return;
    player.hasGivenUp = player.hasAbandoned = true;
    if (player.open.length > 0 && dice.chance(0.7)) return player.open.at(-1).type('abandon');
    if (dice.chance(0.7)) await table.leave(player);
    player.start('resume --abandon');
  },

  badPosts({ world }, _, dice) {
    const faults = POST_FAULTS.filter(() => dice.chance(0.5));
    const share = dice.pick([0.1, 0.3, 1]);
    world.relay.faultFor = () => (dice.chance(share) ? dice.pick(faults) : undefined);
  },

  outage({ world, isRelayed }, _, dice) {
    const { relay, wires } = world;
    world.note('line', 'goes down');
    relay.isDown = wires.isDown = true;
    wires.cut(dice.chance(0.5));
    if (dice.chance(0.5)) relay.cutStreams();
    else relay.forget();
    world.after(dice.span(100, isRelayed ? 10 * MINUTE : MINUTE), () => {
      relay.isDown = wires.isDown = false;
    });
  },

  allowance({ world }, player) {
    world.note(player.name, "has spent the day's allowance");
    world.relay.spendAllowance(player);
  },
};
