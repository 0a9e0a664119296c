import { Player } from './player';
import { Relay } from './relay';
import { Wires } from './wires';
import { SECOND, World } from './world';

/** Ann, who invites, and Bob, with all that lies between them. */
export class Table {
  constructor(seed, games, hosting) {
    const world = new World(seed);
    Object.assign(world, { relay: new Relay(world), wires: new Wires(world) });
    const [ann, bob] = ['Ann', 'Bob'].map((name, at) => new Player(name, world, games[at]));
    [ann.friend, bob.friend] = [bob, ann];
    Object.assign(this, { world, ann, bob, both: [ann, bob], hosting });
  }

  get isRelayed() {
    return this.hosting.includes('--relay');
  }

  /** Opens the game in one more window, if there is a game to open. */
  async open(player) {
    const { ann, world } = this;
    const invitation = ann.lines.findLast((line) => line.startsWith('Invitation: '))?.slice(12);
    const isNew = player.filed.length === 0 && player.open.length === 0;
    if (player.saves.length > 0) player.start('resume');
    else if (isNew && player === ann) ann.start(`host --name Ann ${this.hosting}`);
    else if (isNew && invitation) player.start(`join ${invitation} --name Bob`);
    await world.pass(0);
  }

  async come(player) {
    if (player.open.length === 0) await this.open(player);
  }

  async leave(player) {
    player.quit();
    await this.world.pass(60 * SECOND, () => player.windows.every(({ hasEnded }) => hasEnded));
  }

  async visit(player, ms) {
    await this.come(player);
    await this.world.pass(ms);
    await this.leave(player);
  }
}
