// Plays the real game in a terminal emulator, and draws the pictures in docs/guide/pictures.
// Name some pictures to draw only those: npm run docs:picture -- review puzzle
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { EmulatedGame, startBattle } from '../__tests__/support/emulated-game';
import { removeScratchFolders, ROOT } from '../__tests__/support/folders';
import { capture, type Frame, toSvg } from './screen-svg';

const SECONDS_PER_FRAME = 0.5;
/** The game works out odds and reviews between frames. This is long enough for it to finish. */
const SETTLING_MS = 1500;
/** Large enough for the squares to be drawn as pictures. */
const LARGE = { columns: 120, rows: 44 };

/** Each scene plays up to what it shows. A scene of several frames is an animation. */
const SCENES: Record<string, () => Promise<Frame[]>> = {
  game: wholeBattle,
  'front-page': () => after(''),
  placing: () => after('play --seed guide', 'enter enter down down right right r'),
  battle: async () => still(await battleAfter(22)),
  odds: () => after('solo --seed guide', 'm'),
  'odds-touching': () => after('solo --seed guide --rules standard', 'm'),
  'after-a-hit': () => after('assist', ': E 3 space h i t enter'),
  review: async () => still(await battleAfter(22), 'r y', 'v'),
  campaign: () => after('campaign --seed guide'),
  'campaign-battle': campaignBattle,
  puzzle: () => after('puzzle --seed guide --size 6', 't', 't'),
  today: () => after('', 'down down down enter'),
  hunt: () => after('hunt --sonar --seed guide', ': H 9 enter'),
};

async function after(command: string, ...keys: string[]): Promise<Frame[]> {
  return still(await EmulatedGame.start(command), ...keys);
}

/** The screen after each group of keys has been pressed and has had its effect. */
async function still(game: EmulatedGame, ...keys: string[]): Promise<Frame[]> {
  await sleep(SETTLING_MS);
  for (const group of keys) {
    await game.press(group);
    await sleep(SETTLING_MS);
  }
  await game.idle();
  return [capture(game.terminal)];
}

/** A run's first battle, once the enemy's shown shot would hit a ship. */
async function campaignBattle(): Promise<Frame[]> {
  const game = await EmulatedGame.start('campaign --seed guide --delay 0');
  await still(game, 'enter', 'a enter');
  while (!game.text.includes('will hit')) await still(game, 't enter');
  return still(game);
}

/** A beginner's battle, with shots scattered over the board. */
async function battleAfter(shots: number): Promise<EmulatedGame> {
  const game = await startBattle('--seed guide');
  for (let shot = 0; shot < shots; shot++) {
    const square = (shot * 37) % 100;
    await game.fireAt(`${'ABCDEFGHIJ'[Math.floor(square / 10)]}${(square % 10) + 1}`);
  }
  return game;
}

/** A battle from the first shot to the last, always firing where the hint says. */
async function wholeBattle(): Promise<Frame[]> {
  const game = await startBattle('--seed guide', LARGE);
  const frames: Frame[] = [];
  while (!game.text.includes('rematch')) {
    await game.press('t');
    frames.push(capture(game.terminal));
    await game.press('enter');
  }
  // The ending shows dots in place of a figure that is still being worked out.
  await game.until(() => !game.text.includes('...'));
  const [ending] = await still(game);
  // It opens in mid-battle, as the first frame is all that a viewer without animation shows.
  const middle = Math.floor(frames.length * 0.6);
  return [...frames.slice(middle), ...Array(6).fill(ending), ...frames.slice(0, middle)];
}

async function main(names: string[]): Promise<void> {
  for (const name of names.length > 0 ? names : Object.keys(SCENES)) {
    const svg = toSvg(await SCENES[name](), SECONDS_PER_FRAME);
    writeFileSync(join(ROOT, 'docs', 'guide', 'pictures', `${name}.svg`), svg);
    await EmulatedGame.closeAll();
  }
}

main(process.argv.slice(2)).finally(removeScratchFolders);
