import type { Hunt } from '../../domain/hunt';
import { splitIntoFewestShips } from '../../domain/placement/fewest-cut';
import { failure, success } from '../../domain/result';
import { HUNT_BOARD_SIZE } from '../../domain/rules';
import { ALL_HIT, fileNotesForHunt } from '../../formats/board/board-fleet';
import { huntResultText } from '../../formats/game-text';
import { factsOf, gameOf } from '../../formats/record/game-record';
import type { HuntHeader } from '../../formats/record/kinds/hunt';
import { sizeText } from '../../formats/rules-text';
import { squareName } from '../../formats/square-text';
import { counted } from '../../formats/words';
import { rematchSeed } from '../../session/new-game';
import type { Player } from '../../session/player';
import type { Session } from '../../session/session';
import { FIRING_KEYS, GIVE_UP_KEY } from '../../tui/board-screen';
import type { MatchControls } from '../../tui/controls';
import { FiringScreen } from '../../tui/firing-screen';
import { key, Keymap, PAGING, vertical } from '../../tui/keymap';
import type { Surface } from '../../tui/paint/surface';
import { type ScreenHost, screenOf } from '../../tui/screen';
import { type ScreenFlow, ScreenStage } from '../../tui/screen-stage';
import { FilePicker } from '../../tui/screens/file-picker';
import type { OneBoardReport } from '../../tui/screens/one-board-ending';
import { HuntBoards } from '../../tui/widgets/hunt-boards';
import { drawTitleBar, type Message } from '../../tui/widgets/screen-bars';
import { listActions, Selection } from '../../tui/widgets/selection';
import { type HuntPlan, startHunt } from './start';

export const HUNT_MENU_KEYS = new Keymap('choosing a hunt', {
  ...vertical('choose', 'choose'),
  ...PAGING,
  start: { ...key('enter', 'start it', 'start'), keys: ['enter', ' '] },
});

const BOX = { width: 58, height: 10 };
const RANDOM_OCEAN_DESCRIPTION = `Find the classic fleet in a random ${HUNT_BOARD_SIZE}×${HUNT_BOARD_SIZE} ocean.`;
const HUNTS: readonly { label: string; about: string; start: ScreenFlow }[] = [
  {
    label: 'With sonar',
    about: `${RANDOM_OCEAN_DESCRIPTION} Each miss tells how far the nearest ship is.`,
    start: (stage) => hunt(stage, { sonar: true }),
  },
  {
    label: 'Plain',
    about: `${RANDOM_OCEAN_DESCRIPTION} A shot is a hit or a miss, and tells no more.`,
    start: hunt,
  },
  { label: 'In a file', about: 'Find the ships that a file of ~ and # hides.', start: pickOcean },
];

export function chooseHunt({ app }: ScreenStage): void {
  const selection = new Selection(() => HUNTS.length);
  const start = (): void => void ScreenStage.run(app, HUNTS[selection.index].start);
  const draw = (surface: Surface): void => {
    const box = drawTitleBar(surface, ['hunt']).centre(BOX.width, BOX.height).framed('Hunt', true);
    const list = box.part(0, 1, box.width, HUNTS.length);
    selection.draw(list, (at) => ` ${HUNTS[at].label}`);
    list.onClick((_, y) => {
      selection.index = y;
      start();
    });
    box.padded().paragraph(HUNTS.length + 2, HUNTS[selection.index].about, box.theme.dim);
  };
  const actions = { ...listActions(() => selection), start };
  app.push(screenOf(app, { role: 'side', keymap: HUNT_MENU_KEYS, actions, draw }));
}

function pickOcean({ app }: ScreenStage): void {
  const picker = new FilePicker(app, 'Hunt in a file', (reading, source) => {
    const { board } = reading;
    if (!board.values.includes('#')) return failure({ reason: ALL_HIT, layout: [] });
    const squares = counted(board.where((mark) => mark === '#').length, 'ship square');
    const open = (): void => void ScreenStage.run(app, (stage) => hunt(stage, { board, source }));
    // No layout is returned, since a preview of the ships would spoil the hunt.
    return success({ notes: [`${squares} to find.`, ...fileNotesForHunt(reading)], open });
  });
  app.push(picker);
}

function hunt(stage: ScreenStage, plan: HuntPlan = {}): Promise<void> {
  return showHunt(stage, startHunt(plan, stage.services.games));
}

export const HUNT_KEYS = new Keymap('hunt', { ...FIRING_KEYS, resign: GIVE_UP_KEY });

/** Plays a hunt, then shows the ending screen, which offers another hunt. */
export async function showHunt(stage: ScreenStage, session: Session<HuntHeader>): Promise<void> {
  const { app } = stage;
  const record = await stage.playOnScreen(session, (...seat) => new HuntScreen(app, ...seat));
  const { board, source, sonar, seed } = record;
  const flow: ScreenFlow = (next) => hunt(next, { seed: rematchSeed(seed), sonar });
  const { showOneBoardEnding } = await import('../../tui/screens/one-board-ending');
  const report: OneBoardReport = {
    details: [`solo hunt in ${factsOf(record).lineUp}`, sizeText(board.size)],
    boardTitle: 'Ocean',
    ships: splitIntoFewestShips(board),
    message: huntResultText(gameOf(record), record),
    facts: [['Sonar', sonar ? 'on: an assisted hunt' : 'off']],
    isComparable: (other) => 'board' in other && other.source === source && !other.sonar === !sonar,
  };
  showOneBoardEnding(app, record, report, { hint: 'hunt in a random ocean', flow });
}

class HuntScreen extends FiringScreen<Hunt> {
  protected readonly boards = new HuntBoards(this.player.game, this.player.facts.players);
  private message: Message = { text: 'Find every square of the hidden fleet.', tone: 'text' };

  constructor(app: ScreenHost, controls: MatchControls<Hunt>, player: Player<Hunt>) {
    super(app, HUNT_KEYS, controls, player);
    this.startAnimatingMoves(() => this.reportLastShot());
  }

  draw(surface: Surface): void {
    const { game, facts } = this.player;
    const body = drawTitleBar(surface, [`hunt in ${facts.lineUp}`, sizeText(game.view.size)]);
    const message = this.inputFeedback ?? this.message;
    const onClick = (): void => this.handleBoardClick();
    this.boards.draw(body, { isActive: true, showsCursor: true, onClick }, message);
  }

  private reportLastShot(): void {
    const shot = this.player.game.view.shots.at(-1);
    if (!shot) return;
    const { square, hit, distance } = shot;
    const reading = distance
      ? ` Sonar: the nearest ship is ${counted(distance, 'square')} away, on the lit ring.`
      : '';
    const text = `${hit ? 'HIT' : 'MISS'} at ${squareName(square)}.${reading}`;
    this.message = { text, tone: hit ? 'good' : 'text' };
  }

  protected override fire(): void {
    const { cursor } = this.grid;
    const answer = this.player.game.answerToRepeatedShot(cursor);
    if (!answer) return this.controls.submitMove([cursor]);
    const text = `${answer} at ${squareName(cursor)}. That square was known; no shot is counted.`;
    this.message = { text, tone: 'text' };
  }
}
