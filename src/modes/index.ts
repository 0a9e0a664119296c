import type { Work } from '../analysis/work';
import { againstLevel, extrasText, rulesHeading } from '../formats/rules-text';
import type { Settings } from '../formats/settings-file';
import { clockText } from '../formats/words';
import type { Services } from '../session/ports';
import { commandsIn, menuIn, type Modes } from '../shell/mode';

const PUZZLE = 'by logic alone, and a new one daily';

/** Every way to play, in the order of the menus. Commands, help and resuming come from here too. */
export const MODES: Modes = {
  battle: {
    commands: commandsIn(() => import('./battle/flow'), {
      play: ['classic', 'play against the CPU'],
    }),
    menu: menuIn(() => import('./battle/menu'), {
      quickBattle: ['main', 'Quick play', nextBattle],
      chooseBattle: ['main', 'New game', 'choose the rules and your opponent'],
    }),
    saves: () => import('./battle/flow'),
  },
  campaign: {
    commands: commandsIn(() => import('./campaign/flow'), {
      campaign: ['alone', 'fight five battles, with islands, tools and lives'],
    }),
    menu: menuIn(() => import('./campaign/menu'), {
      openCampaign: ['main', 'Campaign', 'five battles, with tools and islands', campaignStatus],
    }),
    saves: () => import('./campaign/flow'),
  },
  bot: {
    resumeOptions: { names: ['cpu'], refusal: 'That game is not against a bot.' },
    saves: () => import('./battle/bot-flow'),
  },
  hotseat: {
    commands: commandsIn(() => import('./hotseat/flow'), {
      hotseat: ['friend', 'play a friend at this keyboard'],
    }),
    menu: menuIn(() => import('./hotseat/menu'), {
      chooseHotseat: ['friend', 'Two players', 'you and a friend at this keyboard'],
    }),
    saves: () => import('./hotseat/flow'),
  },
  network: {
    commands: commandsIn(() => import('./network/commands'), {
      host: ['friend', 'invite a friend to play over a network'],
      join: ['friend', "take up a friend's invitation"],
    }),
    menu: menuIn(() => import('./network/screens/menu'), {
      hostGame: ['friend', 'Host a game', 'invite a friend on another machine'],
      joinGame: ['friend', 'Join a game', "take up a friend's invitation"],
    }),
    resumeOptions: { names: ['abandon', 'at'], refusal: 'That is not a network game.' },
    saves: () => import('./network/flow'),
  },
  solo: {
    commands: commandsIn(() => import('./solo/commands'), {
      solo: ['alone', 'sink one fleet in as few shots as you can'],
      daily: ['alone', 'sink the fleet that everyone gets today'],
      challenge: ['friend', 'hide a fleet, and get a code for a friend'],
    }),
    menu: menuIn(() => import('./solo/menu'), {
      openSolo: ['alone', 'Solo', 'sink one fleet in fewer shots than par'],
      openDaily: ['main', 'Daily fleet', 'the same fleet for everyone today', dailyStatus],
      makeChallenge: ['friend', 'Make a challenge', 'hide a fleet, and send its code'],
      takeChallenge: ['friend', 'Take a challenge', "sink the fleet in a friend's code"],
    }),
    saves: () => import('./solo/flow'),
  },
  puzzle: {
    commands: [
      ...commandsIn(() => import('./puzzle/command'), {
        puzzle: ['alone', 'find a fleet by logic alone, as in the newspaper'],
      }),
      ...commandsIn(() => import('./puzzle/solve'), {
        solve: ['files', 'solve puzzles, and explain each step'],
      }),
    ],
    menu: menuIn(() => import('./puzzle/menu'), {
      choosePuzzle: ['main', 'Puzzle', PUZZLE, puzzleStatus],
    }),
    saves: () => import('./puzzle/flow'),
  },
  hunt: {
    commands: commandsIn(() => import('./hunt/flow'), {
      hunt: ['alone', 'sink the fleet hidden in a file, or in a random ocean'],
    }),
    menu: menuIn(() => import('./hunt/menu'), {
      chooseHunt: ['alone', 'Hunt', 'find a fleet in a wide ocean, by sonar'],
    }),
    saves: () => import('./hunt/flow'),
  },
  train: {
    commands: commandsIn(() => import('./train/flow'), {
      train: ['learn', 'find the best shot in positions from your own games'],
    }),
    menu: menuIn(() => import('./train/flow'), {
      practise: ['alone', 'Train', 'find the best shot where you missed it'],
    }),
  },
  assist: {
    commands: commandsIn(() => import('./assist/flow'), {
      assist: ['learn', 'get the odds for a game that you play elsewhere'],
    }),
    menu: menuIn(() => import('./assist/screen'), {
      openAssist: ['friend', 'Assist', 'the odds for a game played elsewhere'],
    }),
    saves: () => import('./assist/flow'),
  },
  arena: {
    commands: commandsIn(() => import('./arena/commands'), {
      generate: ['files', 'print fleets as a level places them'],
      arena: ['bots', 'measure how many shots a level or a bot needs'],
      duel: ['bots', 'play two levels or bots against each other'],
      bot: ['bots', 'make a level speak the protocol for bots'],
    }),
  },
};

function nextBattle({ level, rules, ...extras }: Settings): string {
  const added = extrasText(extras).slice(', '.length);
  return `${againstLevel(level)}, ${added ? `with ${added}` : rulesHeading(rules)}`;
}

async function dailyStatus(services: Services): Promise<Work<string>> {
  return (await import('./solo/daily')).dailyStatus(services);
}

async function campaignStatus(services: Services): Promise<Work<string>> {
  return (await import('./campaign/status')).campaignStatus(services);
}

async function puzzleStatus(services: Services): Promise<Work<string>> {
  const { dailyStanding } = await import('../session/dailies');
  return dailyStanding('puzzle', services, ({ seconds }) => clockText(seconds), PUZZLE);
}
