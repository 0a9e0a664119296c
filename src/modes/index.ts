import { HUNT_SIZE } from '../domain/rules';
import { versus } from '../formats/record/shots';
import { rulesHeading } from '../formats/rules-text';
import { playerNames } from '../formats/settings-file';
import type { Modes } from '../shell/mode';

/** Every way to play, in the order of the menus. Commands, help and resuming come from here too. */
export const MODES: Modes = {
  battle: {
    commands: [
      {
        name: 'play',
        purpose: 'classic',
        summary: 'play against the CPU',
        load: async () => (await import('./battle/command')).play,
      },
    ],
    menu: [
      {
        group: 'main',
        label: 'New game',
        summary: 'choose the rules and your opponent',
        load: async () => (await import('./battle/menu')).chooseBattle,
      },
    ],
    quick: {
      battle: {
        summary: ({ rules, level }) => `${rulesHeading(rules)}, CPU: ${level}`,
        load: async () => (await import('./battle/menu')).quickBattle,
      },
    },
    saves: () => import('./battle/flow'),
  },
  bot: {
    resumeOptions: { names: ['cpu'], refusal: 'That game is not against a bot.' },
    saves: () => import('./battle/bot-flow'),
  },
  hotseat: {
    commands: [
      {
        name: 'hotseat',
        purpose: 'friend',
        summary: 'play a friend at this keyboard',
        load: async () => (await import('./hotseat/command')).hotseat,
      },
    ],
    menu: [
      {
        group: 'friend',
        label: 'Two players',
        summary: 'you and a friend at this keyboard',
        load: async () => (await import('./hotseat/menu')).chooseHotseat,
      },
    ],
    quick: {
      hotseat: {
        summary: (settings) =>
          `${versus({ names: playerNames(settings) })}, ${rulesHeading(settings.rules)}`,
        load: async () => (await import('./hotseat/menu')).quickHotseat,
      },
    },
    saves: () => import('./hotseat/flow'),
  },
  network: {
    commands: [
      {
        name: 'host',
        purpose: 'friend',
        summary: 'invite a friend to play over a network',
        load: async () => (await import('./network/commands')).host,
      },
      {
        name: 'join',
        purpose: 'friend',
        summary: "take up a friend's invitation",
        load: async () => (await import('./network/commands')).join,
      },
    ],
    menu: [
      {
        group: 'friend',
        label: 'Host a game',
        summary: 'invite a friend on another machine',
        load: async () => (await import('./network/screens/menu')).hostGame,
      },
      {
        group: 'friend',
        label: 'Join a game',
        summary: "take up a friend's invitation",
        load: async () => (await import('./network/screens/menu')).joinGame,
      },
    ],
    resumeOptions: { names: ['abandon', 'at'], refusal: 'That is not a network game.' },
    saves: () => import('./network/flow'),
  },
  solo: {
    commands: [
      {
        name: 'solo',
        purpose: 'alone',
        summary: 'sink one fleet in as few shots as you can',
        load: async () => (await import('./solo/commands')).solo,
      },
      {
        name: 'daily',
        purpose: 'alone',
        summary: 'sink the fleet that everyone gets today',
        load: async () => (await import('./solo/commands')).daily,
      },
      {
        name: 'challenge',
        purpose: 'friend',
        summary: 'hide a fleet, and get a code for a friend',
        load: async () => (await import('./solo/commands')).challenge,
      },
    ],
    menu: [
      {
        group: 'alone',
        label: 'Solo',
        summary: 'sink one fleet in fewer shots than par',
        load: async () => (await import('./solo/menu')).openSolo,
      },
      {
        group: 'alone',
        label: 'Daily fleet',
        summary: 'the same fleet for everyone today',
        status: async (services) => (await import('./solo/daily')).dailyStatus(services.games),
        load: async () => (await import('./solo/menu')).openCalendar,
      },
      {
        group: 'friend',
        label: 'Make a challenge',
        summary: 'hide a fleet, and send its code',
        load: async () => (await import('./solo/menu')).makeChallenge,
      },
      {
        group: 'friend',
        label: 'Take a challenge',
        summary: "sink the fleet in a friend's code",
        load: async () => (await import('./solo/menu')).takeChallenge,
      },
    ],
    quick: {
      solo: {
        summary: () => 'another solo game',
        load: async () => (await import('./solo/menu')).openSolo,
      },
    },
    saves: () => import('./solo/flow'),
  },
  hunt: {
    commands: [
      {
        name: 'hunt',
        purpose: 'alone',
        summary: 'sink the fleet hidden in a file, or in a random ocean',
        load: async () => (await import('./hunt/command')).hunt,
      },
    ],
    menu: [
      {
        group: 'alone',
        label: 'Hunt',
        summary: `find a fleet in a random ${HUNT_SIZE}×${HUNT_SIZE} ocean`,
        load: async () => (await import('./hunt/menu')).openHunt,
      },
      {
        group: 'alone',
        label: 'Hunt with sonar',
        summary: 'a miss tells how near a ship is',
        load: async () => (await import('./hunt/menu')).openSonarHunt,
      },
      {
        group: 'alone',
        label: 'Hunt in a file',
        summary: 'find the fleet that a file hides',
        load: async () => (await import('./hunt/menu')).pickOcean,
      },
    ],
    quick: {
      hunt: {
        summary: () => 'another hunt',
        load: async () => (await import('./hunt/menu')).openHunt,
      },
      'sonar hunt': {
        summary: () => 'another hunt with sonar',
        load: async () => (await import('./hunt/menu')).openSonarHunt,
      },
      'file hunt': {
        summary: () => 'another hunt in a file',
        load: async () => (await import('./hunt/menu')).pickOcean,
      },
    },
    saves: () => import('./hunt/flow'),
  },
  train: {
    commands: [
      {
        name: 'train',
        purpose: 'learn',
        summary: 'find the best shot in positions from your own games',
        load: async () => (await import('./train/flow')).command,
      },
    ],
    menu: [
      {
        group: 'alone',
        label: 'Train',
        summary: 'find the best shot where you missed it',
        load: async () => (await import('./train/flow')).train,
      },
    ],
  },
  assist: {
    commands: [
      {
        name: 'assist',
        purpose: 'learn',
        summary: 'get the odds for a game that you play elsewhere',
        load: async () => (await import('./assist/flow')).command,
      },
    ],
    menu: [
      {
        group: 'friend',
        label: 'Assist',
        summary: 'the odds for a game played elsewhere',
        load: async () => (await import('./assist/screen')).openAssist,
      },
    ],
    saves: () => import('./assist/flow'),
  },
  arena: {
    commands: [
      {
        name: 'generate',
        purpose: 'files',
        summary: 'print fleets as a level places them',
        load: async () => (await import('./arena/generate-command')).command,
      },
      {
        name: 'arena',
        purpose: 'bots',
        summary: 'measure how many shots a level or a bot needs',
        load: async () => (await import('./arena/arena-command')).command,
      },
      {
        name: 'duel',
        purpose: 'bots',
        summary: 'play two levels or bots against each other',
        load: async () => (await import('./arena/duel-command')).command,
      },
      {
        name: 'bot',
        purpose: 'bots',
        summary: 'make a level speak the protocol for bots',
        load: async () => (await import('./arena/bot-command')).command,
      },
    ],
  },
};
