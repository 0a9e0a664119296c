import { DIRECTIONS, LEFT, RIGHT, step } from '../square';
import { isStrike } from '../tools';
import { defineEffect } from './hooks';
import { some } from './systems';

/** The upgrades that the player can add to the fleet, which last for the rest of a run. */
export const REFITS = {
  autoloader: defineEffect({
    title: 'Autoloader',
    numbers: { shots: 1, energy: 1 },
    text: (n) =>
      `Start with ${some(n.shots, 'spare shot')}. Each one spent gives ${n.energy} energy.`,
    on: {
      start: (act, n) => act.add('spare shot', n.shots),
      spareShotSpent: (act, n) => act.add('energy', n.energy),
    },
  }),
  glassCannon: defineEffect({
    title: 'Glass cannon',
    numbers: { shots: 1, hull: 2 },
    text: (n) =>
      `${some(n.shots, 'spare shot')} every turn, but each hit costs ${n.hull} more hull.`,
    on: { turn: (act, n) => act.add('spare shot', n.shots) },
    adds: { damage: (_, n) => n.hull },
  }),
  vengeance: defineEffect({
    title: 'Vengeance',
    numbers: { shots: 3 },
    text: (n) => `Losing a ship gives ${some(n.shots, 'spare shot')}.`,
    on: { shipLost: (act, n) => act.add('spare shot', n.shots) },
  }),
  lifeboats: defineEffect({
    title: 'Lifeboats',
    numbers: { energy: 3 },
    text: (n) => `Systems outlive their ships. Losing a ship gives ${n.energy} energy.`,
    on: { shipLost: (act, n) => act.add('energy', n.energy) },
    adds: { savesSystems: () => 1 },
  }),
  dynamo: defineEffect({
    title: 'Dynamo',
    numbers: { energy: 2 },
    text: (n) => `Each hit that you take gives ${n.energy} energy.`,
    on: { hitTaken: (act, n) => act.add('energy', n.energy) },
  }),
  ironclad: defineEffect({
    title: 'Ironclad',
    numbers: { hits: 4 },
    text: (n) => `Your longest ship takes ${some(n.hits, 'hit')} at 1 less hull.`,
    adds: {
      damage(battle, n, { ship, earlierHits }) {
        const isLongest = ship.length === battle.viewOf('second').ships[0].length;
        return isLongest && earlierHits < n.hits ? -1 : 0;
      },
    },
  }),
  deflector: defineEffect({
    title: 'Deflector',
    numbers: { shields: 1, turn: 8 },
    text: (n) => `Gain ${some(n.shields, 'shield')} at the start, and again on turn ${n.turn}.`,
    on: {
      turn(act, n) {
        if ([1, n.turn].includes(act.battle.round)) act.add('shield', n.shields);
      },
    },
  }),
  riposte: defineEffect({
    title: 'Riposte',
    numbers: { shots: 3 },
    text: (n) => `A hit that a shield stops gives ${some(n.shots, 'spare shot')}.`,
    on: { blocked: (act, n) => act.add('spare shot', n.shots) },
  }),
  batteries: defineEffect({
    title: 'Batteries',
    numbers: { start: 3, most: 3 },
    text: (n) => `Start with ${n.start} more energy, and hold ${n.most} more.`,
    on: { start: (act, n) => act.add('energy', n.start) },
    adds: { mostEnergy: (_, n) => n.most },
  }),
  welders: defineEffect({
    title: 'Welders',
    numbers: { energy: 2 },
    text: (n) => `After a win, every ${n.energy} energy left repairs 1 hull.`,
    on: { won: (act, n) => act.add('hull', Math.floor(act.battle.energy / Math.max(1, n.energy))) },
  }),
  overload: defineEffect({
    title: 'Overload',
    numbers: { energy: 2 },
    text: (n) => `If a system lacks up to ${n.energy} energy, you can pay 1 hull for it.`,
    adds: { paysWithHull: (_, n) => n.energy },
  }),
  salvageCrew: defineEffect({
    title: 'Salvage crew',
    numbers: { hull: 2 },
    text: (n) => `Sinking a ship repairs ${n.hull} hull, if you used a system that turn.`,
    on: { sinking: (act, n) => act.add('hull', act.battle.systemsUsedThisTurn > 0 ? n.hull : 0) },
  }),
  fireControl: defineEffect({
    title: 'Fire control',
    numbers: { energy: 3 },
    text: (n) => `A find by sonar, spy, torpedo or air strike gives ${n.energy} energy back.`,
    on: {
      use(act, n, { shots, sightings = [] }) {
        if (shots.some(({ hit }) => hit) || sightings.some(({ isShip }) => isShip)) {
          act.add('energy', n.energy);
        }
      },
    },
  }),
  coveringFire: defineEffect({
    title: 'Covering fire',
    numbers: { shots: 3 },
    text: (n) => `A torpedo, an air strike, smoke or a mine gives ${some(n.shots, 'spare shot')}.`,
    on: {
      use(act, n, { tool }) {
        if (tool && (isStrike(tool) || ['smoke', 'mine'].includes(tool.name))) {
          act.add('spare shot', n.shots);
        }
      },
    },
  }),
  magazine: defineEffect({
    title: 'Magazine',
    numbers: { hits: 3, energy: 3 },
    text: (n) => `Every ${n.hits} hits in a row give ${n.energy} energy.`,
    on: {
      hit(act, n, square) {
        const { shots } = act.battle.viewOf('first');
        const at = shots.findIndex((shot) => shot.square === square);
        const run = at - shots.findLastIndex(({ hit }, index) => index < at && !hit);
        if (run % n.hits === 0) act.add('energy', n.energy);
      },
    },
  }),
  spotter: defineEffect({
    title: 'Spotter',
    numbers: { times: 2 },
    text: (n) => `A single new hit shows the squares beside it, ${some(n.times, 'time')} a battle.`,
    on: {
      hit(act, n, square) {
        const isNewShip = act.battle.viewOf('first').openHits.length === 1;
        if (isNewShip && act.times < n.times) act.show(DIRECTIONS.map((way) => step(square, way)));
      },
    },
  }),
  prisoners: defineEffect({
    title: 'Prisoners',
    numbers: { times: 3 },
    text: (n) => `A sinking shows a square of another ship, ${some(n.times, 'time')} a battle.`,
    on: {
      sinking(act, n) {
        if (act.times < n.times) act.show();
      },
    },
  }),
  hydrophone: defineEffect({
    title: 'Hydrophone',
    numbers: { times: 3 },
    text: (n) =>
      `A miss shows the squares to its left and right, ${some(n.times, 'time')} a battle.`,
    on: {
      miss(act, n, square) {
        if (act.times < n.times) act.show([step(square, LEFT), step(square, RIGHT)]);
      },
    },
  }),
};

export type RefitName = keyof typeof REFITS;
export const REFIT_NAMES = Object.keys(REFITS) as readonly RefitName[];
