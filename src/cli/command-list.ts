import type { CommandSpec } from '../shell/invocation';

export interface ListedCommand {
  readonly name: string;
  readonly summary: string;
  load(): Promise<{ command: CommandSpec }>;
}

/** Each command is loaded only when it is named, so that none slows the start of another. */
export const COMMANDS: readonly ListedCommand[] = [
  { name: 'play', summary: 'play against the CPU', load: () => import('../modes/battle/command') },
  {
    name: 'hotseat',
    summary: 'play a friend at this keyboard',
    load: () => import('../modes/hotseat/command'),
  },
  {
    name: 'host',
    summary: 'invite a friend to play over a network',
    load: () => import('./commands/host'),
  },
  {
    name: 'join',
    summary: "take up a friend's invitation",
    load: () => import('../modes/network/commands'),
  },
  {
    name: 'solo',
    summary: 'sink one fleet in as few shots as you can',
    load: () => import('../modes/solo/commands'),
  },
  {
    name: 'daily',
    summary: 'sink the fleet that everyone gets today',
    load: () => import('./commands/daily'),
  },
  {
    name: 'challenge',
    summary: 'hide a fleet, and get a code for a friend',
    load: () => import('./commands/challenge'),
  },
  {
    name: 'hunt',
    summary: 'sink the fleet hidden in a file, or in a random ocean',
    load: () => import('../modes/hunt/command'),
  },
  {
    name: 'train',
    summary: 'find the best shot in positions from your own games',
    load: () => import('../modes/train/flow'),
  },
  {
    name: 'assist',
    summary: 'get the odds for a game that you play elsewhere',
    load: () => import('../modes/assist/flow'),
  },
  {
    name: 'check',
    summary: 'show how a fleet file is read, and whether it can be played',
    load: () => import('./check'),
  },
  {
    name: 'generate',
    summary: 'print fleets as a level places them',
    load: () => import('../modes/arena/generate-command'),
  },
  {
    name: 'arena',
    summary: 'measure how many shots a level or a bot needs',
    load: () => import('../modes/arena/arena-command'),
  },
  {
    name: 'duel',
    summary: 'play two levels or bots against each other',
    load: () => import('../modes/arena/duel-command'),
  },
  {
    name: 'bot',
    summary: 'make a level speak the protocol for bots',
    load: () => import('../modes/arena/bot-command'),
  },
  {
    name: 'resume',
    summary: 'go on with an unfinished game',
    load: () => import('./resume'),
  },
  {
    name: 'replay',
    summary: 'step through a finished game, and review it',
    load: () => import('./replay'),
  },
  {
    name: 'stats',
    summary: 'sum up your finished battles',
    load: () => import('./stats'),
  },
];
