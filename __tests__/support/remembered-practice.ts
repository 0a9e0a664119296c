// A par or a rating plays up to 400 games, and many tests ask for that of the same fleet. The shots
// of a game follow from its level, rules, fleet and seed, so each game is played once in a run, by
// the real gunner, and after that its shots are read from a file.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const real = jest.requireActual('../../src/cpu/target-practice');
const REMEMBERED = ['CaptainGunner', 'AdmiralGunner'];

export function* simulateShotsAtFleet(gunner, fleet, seed, briefing = fleet.rules) {
  const level = gunner.constructor.name;
  if (!REMEMBERED.includes(level) || gunner.habits) {
    return yield* real.simulateShotsAtFleet(gunner, fleet, seed, briefing);
  }
  const { size, ships, touching, land, rumour } = briefing;
  const game = JSON.stringify([level, size, ships, touching, land, rumour, fleet.layout, seed]);
  const file = join(process.env.TEST_RUN_FOLDER, createHash('sha256').update(game).digest('hex'));
  // The file is empty while another worker is writing it.
  const known = existsSync(file) && readFileSync(file, 'utf8');
  const squares = known ? JSON.parse(known) : [];
  const aim = (view, ...rest) => [(squares[view.shots.length] ??= gunner.aim(view, ...rest)[0])];
  yield* real.simulateShotsAtFleet({ aim }, fleet, seed, briefing);
  if (!known) writeFileSync(file, JSON.stringify(squares));
}
