import { freshSeed } from '../../cpu/seeds';
import { LEARNING_LEVEL } from '../../domain/level';
import { failure, success } from '../../domain/result';
import { Rules } from '../../domain/rules';
import type { FleetTerms } from '../../formats/board/board-fleet';
import { ALL_HIT, huntNotes } from '../../formats/board/reading';
import { versus } from '../../formats/record/game-facts';
import { rulesHeading } from '../../formats/rules-text';
import { playerNames, type Settings } from '../../formats/settings-file';
import { counted } from '../../formats/words';
import { startHunt, type HuntOcean } from '../../modes/hunt/start';
import { chosenTerms, roomProblem } from '../../session/new-game';
import type { ScreenHost } from '../screen';

/** A kind of game that can start from the settings alone, and so with one key. */
interface QuickGame {
  summary(settings: Settings): string;
  start(app: ScreenHost): void;
}

export type QuickKind = 'battle' | 'hotseat' | 'solo' | 'hunt' | 'sonar hunt' | 'file hunt';

export const GAMES: Readonly<Record<QuickKind, QuickGame>> = {
  battle: {
    summary: ({ rules, level }) => `${rulesHeading(rules)}, CPU: ${level}`,
    start: (app) =>
      withRules(app, (terms, { level, learn }) => {
        const plan = { ...terms, level, learn: learn && level === LEARNING_LEVEL };
        app.routes.battle(plan, { from: 'menu' });
      }),
  },
  hotseat: {
    summary: (settings) =>
      `${versus({ names: playerNames(settings) })}, ${rulesHeading(settings.rules)}`,
    start: (app) =>
      withRules(app, (terms, settings) =>
        app.routes.hotseat({ ...terms, names: playerNames(settings) }, { from: 'menu' }),
      ),
  },
  solo: {
    summary: () => 'another solo game',
    start: (app): void => {
      const { startRandomSolo } =
        require('../../modes/solo/start') as typeof import('../../modes/solo/start');
      app.routes.play(startRandomSolo(new Rules(), freshSeed(), app.services.games));
    },
  },
  hunt: { summary: () => 'another hunt', start: (app) => hunt(app) },
  'sonar hunt': {
    summary: () => 'another hunt with sonar',
    start: (app) => hunt(app, undefined, true),
  },
  'file hunt': { summary: () => 'another hunt in a file', start: pickOcean },
};

/** Makes this the game that Quick play starts, together with what was chosen for it. */
function rememberGame(app: ScreenHost, last: QuickKind, chosen?: Partial<Settings>): void {
  app.services.settings.update(() => ({ ...chosen, last }));
}

export function playGame(app: ScreenHost, kind: QuickKind, chosen?: Partial<Settings>): void {
  rememberGame(app, kind, chosen);
  GAMES[kind].start(app);
}

/** A later release may have stored a kind that this one lacks. */
export function lastGame({ last }: Settings): QuickGame {
  return Object.entries(GAMES).find(([kind]) => kind === last)?.[1] ?? GAMES.battle;
}

export function quickPlay(app: ScreenHost): void {
  lastGame(app.services.settings.current).start(app);
}

/** The remembered rules are checked again, since the settings file can be edited. */
function withRules(
  app: ScreenHost,
  start: (terms: FleetTerms & { readonly seed: string }, settings: Settings) => void,
): void {
  const settings = app.services.settings.current;
  const { rules } = settings;
  const problem = roomProblem(rules);
  if (problem) return app.notify(problem);
  start({ ...chosenTerms(rules), seed: freshSeed() }, settings);
}

function hunt(app: ScreenHost, ocean?: HuntOcean, sonar?: boolean): void {
  app.routes.play(startHunt(freshSeed(), app.services.games, ocean, sonar));
}

function pickOcean(app: ScreenHost): void {
  const { FilePicker } =
    require('../screens/file-picker') as typeof import('../screens/file-picker');
  const picker = new FilePicker(app, 'Hunt in a file', (reading, source) => {
    const { board } = reading;
    if (!board.values.includes('#')) return failure({ reason: ALL_HIT, layout: [] });
    const squares = counted(board.where((mark) => mark === '#').length, 'ship square');
    const open = (): void => {
      rememberGame(app, 'file hunt');
      hunt(app, { board, source });
    };
    // A preview would give the hunt away.
    return success({ notes: [`${squares} to find.`, ...huntNotes(reading)], open });
  });
  app.push(picker);
}
