import type { Work } from '../analysis/work';
import type { SavedKind } from '../formats/record/kinds';
import { againstLevelText, extrasText, shortRulesTitle } from '../formats/rules-text';
import type { Settings } from '../formats/settings-file';
import type { Services } from '../session/ports';
import type { Invocation } from '../shell/invocation';
import { commandsIn, menuIn, type Mode, type ModesWithSaves, type Saves } from '../shell/mode';
import type { ModeCatalogue } from '../tui/catalogue';

/**
 * Every way to play, in the order of the menus. `commands` and `menu` name a module's exports, and
 * `saves` is the module that resumes a mode's games. A module is loaded only when it is needed.
 */
export const MODES: ModesWithSaves & Readonly<Record<string, Mode>> = {
  battle: {
    commands: commandsIn(() => import('./battle/flow'), {
      play: { purpose: 'classic', summary: 'play against the CPU' },
    }),
    menu: [
      ...menuIn('main', () => import('./battle/menu'), {
        quickBattle: { label: 'Battle', summary: nextBattleSummary },
      }),
      ...menuIn('more', () => import('./battle/menu'), {
        chooseBattle: { label: 'New game', summary: 'choose the rules and your opponent' },
      }),
    ],
    saves: () => import('./battle/flow'),
  },
  campaign: {
    commands: commandsIn(() => import('./campaign/flow'), {
      campaign: { purpose: 'alone', summary: 'fight seven battles on one hull, and refit' },
    }),
    menu: menuIn('main', () => import('./campaign/menu'), {
      openCampaign: {
        label: 'Campaign',
        summary: 'seven battles on one hull',
        status: campaignStatus,
      },
    }),
    saves: () => import('./campaign/flow'),
  },
  bot: {
    resumeOptions: { names: ['cpu'], refusal: 'That game is not against a bot.' },
    saves: () => import('./battle/bot-flow'),
  },
  hotseat: {
    commands: commandsIn(() => import('./hotseat/flow'), {
      hotseat: { purpose: 'friend', summary: 'play a friend at this keyboard' },
    }),
    menu: menuIn('friend', () => import('./hotseat/menu'), {
      chooseHotseat: { label: 'Two players', summary: 'you and a friend at this keyboard' },
    }),
    saves: () => import('./hotseat/flow'),
  },
  network: {
    commands: commandsIn(() => import('./network/commands'), {
      host: { purpose: 'friend', summary: 'invite a friend to play over a network' },
      join: { purpose: 'friend', summary: "take up a friend's invitation" },
    }),
    menu: menuIn('friend', () => import('./network/screens/menu'), {
      hostGame: { label: 'Host a game', summary: 'invite a friend on another machine' },
      joinGame: { label: 'Join a game', summary: "take up a friend's invitation" },
    }),
    resumeOptions: { names: ['abandon', 'at'], refusal: 'That is not a network game.' },
    saves: () => import('./network/flow'),
  },
  solo: {
    commands: commandsIn(() => import('./solo/flow'), {
      solo: { purpose: 'alone', summary: 'sink one fleet in as few shots as you can' },
      daily: { purpose: 'alone', summary: 'sink the fleet that everyone gets today' },
      challenge: { purpose: 'friend', summary: 'hide a fleet, and get a code for a friend' },
    }),
    menu: [
      ...menuIn('more', () => import('./solo/menu'), {
        openSolo: { label: 'Solo', summary: 'sink one fleet; nobody fires back' },
      }),
      ...menuIn('friend', () => import('./solo/menu'), {
        makeChallenge: { label: 'Make a challenge', summary: 'hide a fleet, and send its code' },
        takeChallenge: { label: 'Take a challenge', summary: "sink the fleet in a friend's code" },
      }),
    ],
    daily: {
      kind: 'solo',
      name: 'fleet',
      instruction: 'Sink it in as few shots as you can.',
      play: async (stage, day) => (await import('./solo/menu')).playDaily(stage, day),
      showResult: async (stage, record) => (await import('./solo/menu')).showResult(stage, record),
    },
    saves: () => import('./solo/flow'),
  },
  puzzle: {
    commands: [
      ...commandsIn(() => import('./puzzle/command'), {
        puzzle: { purpose: 'alone', summary: 'find a fleet by logic alone, as in the newspaper' },
      }),
      ...commandsIn(() => import('./puzzle/solve'), {
        solve: { purpose: 'files', summary: 'solve puzzles, and explain each step' },
      }),
    ],
    menu: menuIn('main', () => import('./puzzle/menu'), {
      choosePuzzle: { label: 'Puzzle', summary: 'find a fleet by logic alone' },
    }),
    daily: {
      kind: 'puzzle',
      name: 'puzzle',
      instruction: 'Find the fleet by logic. Monday is the easiest.',
      play: async (stage, day) => (await import('./puzzle/menu')).playDaily(stage, day),
    },
    saves: () => import('./puzzle/flow'),
  },
  hunt: {
    commands: commandsIn(() => import('./hunt/flow'), {
      hunt: { purpose: 'alone', summary: 'sink the fleet hidden in a file, or in a random ocean' },
    }),
    menu: menuIn('more', () => import('./hunt/screen'), {
      chooseHunt: { label: 'Hunt', summary: 'find a fleet in a wide ocean, by sonar' },
    }),
    saves: () => import('./hunt/flow'),
  },
  train: {
    commands: commandsIn(() => import('./train/flow'), {
      train: { purpose: 'learn', summary: 'find the best shot in positions from your own games' },
    }),
    menu: menuIn('more', () => import('./train/flow'), {
      practise: { label: 'Train', summary: 'practise on your own mistakes' },
    }),
  },
  assist: {
    commands: commandsIn(() => import('./assist/flow'), {
      assist: { purpose: 'learn', summary: 'get the odds for a game that you play elsewhere' },
    }),
    menu: menuIn('more', () => import('./assist/screen'), {
      openAssist: { label: 'Assist', summary: 'the odds for a game played elsewhere' },
    }),
    saves: () => import('./assist/flow'),
  },
  arena: {
    commands: commandsIn(() => import('./arena/commands'), {
      generate: { purpose: 'files', summary: 'print fleets as a level places them' },
      arena: { purpose: 'bots', summary: 'measure how many shots a level or a bot needs' },
      duel: { purpose: 'bots', summary: 'play two levels or bots against each other' },
      bot: { purpose: 'bots', summary: 'make a level speak the protocol for bots' },
    }),
  },
};

function nextBattleSummary({ level, rules, ...extras }: Settings): string {
  const added = extrasText(extras).slice(', '.length);
  return `${againstLevelText(level)}, ${added ? `with ${added}` : shortRulesTitle(rules)}`;
}

async function campaignStatus(services: Services): Promise<Work<string>> {
  return (await import('./campaign/standing')).campaignStatus(services);
}

/** Loads the code that resumes, abandons and discards saves of this kind. */
export function savesFor<K extends SavedKind>(kind: K): Promise<Saves<K>> {
  const modes: ModesWithSaves = MODES;
  return modes[kind].saves();
}

export function catalogueOfModes(invocation: Invocation): ModeCatalogue {
  return {
    menuItems: Object.values(MODES).flatMap(({ menu = [] }) => menu),
    dailies: Object.values(MODES).flatMap(({ daily }) => daily ?? []),
    practice: async (app, mistake) => (await import('./train/screen')).practiceScreen(app, mistake),
    loadResumeFlow: async (save) => (await savesFor(save.record.kind)).resume(save, invocation, {}),
    discarding: async (save) => (await savesFor(save.record.kind)).discarding?.(save, invocation),
  };
}
