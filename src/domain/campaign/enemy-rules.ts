import { type EffectRow, defineEffect } from './hooks';
import { some, SYSTEMS } from './systems';

function extraShotRule(title: string, every: number): EffectRow {
  return defineEffect({
    title,
    numbers: { every },
    text: (n) => `Every ${some(n.every, 'turn')}, the enemy fires again after a miss.`,
    on: { enemyTurn: (act, n) => act.add('enemy shot', Number(act.battle.round % n.every === 0)) },
  });
}

const SYSTEM_GROUP_TEXTS = {
  defence: 'Engines, shield, smoke, mine and jammer',
  search: 'Sonar, spy, torpedo and air strike',
};

function extraCostRule(title: string, sort: keyof typeof SYSTEM_GROUP_TEXTS): EffectRow {
  return defineEffect({
    title,
    numbers: { energy: 1 },
    text: (n) => `${SYSTEM_GROUP_TEXTS[sort]} cost ${n.energy} more energy.`,
    adds: { cost: (_, n, name) => (SYSTEMS[name].group === sort ? n.energy : 0) },
  });
}

/** The rules that an opponent or a tier adds to a battle. None shows the enemy a ship. */
export const ENEMY_RULES = {
  twinGuns: extraShotRule('Twin guns', 3),
  static: extraCostRule('Static', 'search'),
  nets: extraCostRule('Nets', 'defence'),
  fog: defineEffect({
    title: 'Fog',
    numbers: { every: 2 },
    text: (n) => `Every ${some(n.every, 'turn')}, the enemy's next shot is hidden.`,
    adds: { hidesShot: ({ round }, n) => Number(round % n.every === 0) },
  }),
  minefield: defineEffect({
    title: 'Minefield',
    numbers: { energy: 1 },
    text: (n) => `A miss on the edge of the sea costs you ${n.energy} energy.`,
    on: {
      miss(act, n, square) {
        if (act.battle.viewOf('first').size.gapToEdge([square]) === 0) act.add('energy', -n.energy);
      },
    },
  }),
  heavyGuns: defineEffect({
    title: 'Heavy guns',
    numbers: { hull: 1 },
    text: (n) => `The first hit on each of your ships costs ${n.hull} more hull.`,
    adds: { damage: (_, n, { earlierHits }) => (earlierHits === 0 ? n.hull : 0) },
  }),
  largeShells: defineEffect({
    title: 'Large shells',
    numbers: { hull: 1 },
    text: (n) => `Each enemy hit costs ${1 + n.hull} hull.`,
    adds: { damage: (_, n) => n.hull },
  }),
  armour: defineEffect({
    title: 'Armour',
    numbers: { ships: 1 },
    text: (n) => `Until you sink ${some(n.ships, 'ship')}, your hits earn no extra shot.`,
    on: {
      hit(act, n) {
        if (act.battle.viewOf('first').sunk.length < n.ships) act.add('stopped', 1);
      },
    },
  }),
  boarders: defineEffect({
    title: 'Boarders',
    numbers: { energy: 1 },
    text: (n) => `Each hit that you take also costs ${n.energy} energy.`,
    on: { hitTaken: (act, n) => act.add('energy', -n.energy) },
  }),
  revenge: defineEffect({
    title: 'Revenge',
    numbers: { shots: 2 },
    text: (n) => `The first ship that you sink gives the enemy ${some(n.shots, 'spare shot')}.`,
    on: { sinking: (act, n) => act.add('enemy shot', act.times === 0 ? n.shots : 0) },
  }),
  nightfall: defineEffect({
    title: 'Nightfall',
    numbers: { turn: 7, hull: 1 },
    text: (n) => `From turn ${n.turn}, each hit costs ${n.hull} more hull.`,
    adds: { damage: ({ round }, n) => (round >= n.turn ? n.hull : 0) },
  }),
  fireships: defineEffect({
    title: 'Fireships',
    numbers: { hull: 1 },
    text: (n) => `Sinking a ship costs you ${n.hull} hull, unless you used a system that turn.`,
    on: { sinking: (act, n) => act.add('hull', act.battle.systemsUsedThisTurn > 0 ? 0 : -n.hull) },
  }),
  ambush: defineEffect({
    title: 'Ambush',
    numbers: { energy: 2 },
    text: (n) => `You start with ${n.energy} less energy.`,
    on: { start: (act, n) => act.add('energy', -n.energy) },
  }),
  listeners: defineEffect({
    title: 'Listeners',
    numbers: { shots: 1 },
    text: (n) => `${SYSTEM_GROUP_TEXTS.search} give the enemy ${some(n.shots, 'spare shot')}.`,
    on: {
      use(act, n, { tool }) {
        if (tool && SYSTEMS[tool.name].group === 'search') act.add('enemy shot', n.shots);
      },
    },
  }),
  toll: defineEffect({
    title: 'Toll',
    numbers: { keep: 2 },
    text: (n) => `As the enemy's turn begins, you lose any energy above ${n.keep}.`,
    on: { enemyTurn: (act, n) => act.add('energy', Math.min(0, n.keep - act.battle.energy)) },
  }),
  broadside: extraShotRule('Broadside', 2),
  lastStand: defineEffect({
    title: 'Last stand',
    numbers: { ships: 1 },
    text: (n) => `Down to ${some(n.ships, 'ship')}, the enemy gains a spare shot every turn.`,
    on: {
      enemyTurn(act, n) {
        if (act.battle.viewOf('first').afloat.length <= n.ships) act.add('enemy shot', 1);
      },
    },
  }),
  siege: defineEffect({
    title: 'Siege',
    numbers: { every: 3, hull: 1 },
    text: (n) => `Every ${some(n.every, 'turn')}, you lose ${n.hull} hull.`,
    on: { enemyTurn: (act, n) => act.add('hull', act.battle.round % n.every === 0 ? -n.hull : 0) },
  }),
};

export type EnemyRuleName = keyof typeof ENEMY_RULES;
