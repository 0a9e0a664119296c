import type { Shot } from '../../domain/shot';
import { shipText, shootingText } from '../../formats/game-text';
import { rulesHeading } from '../../formats/rules-text';
import { squareName } from '../../formats/square-text';
import { counted } from '../../formats/words';
import { BoardScreen } from '../../tui/board-screen';
import {
  type Actions,
  arrows,
  type Binding,
  key,
  Keymap,
  NAME_SQUARE,
  PAGING,
  vertical,
} from '../../tui/keymap';
import type { Surface } from '../../tui/paint/surface';
import { type ScreenHost, screenOf } from '../../tui/screen';
import { ScreenStage } from '../../tui/screen-stage';
import { askForText } from '../../tui/screens/dialogs';
import {
  type GameForm,
  newGameScreen,
  NO_FILE_RULES,
  RULE_SET,
} from '../../tui/screens/new-game-screen';
import type { GridWidget } from '../../tui/widgets/board/grid-widget';
import { drawOddsLegend } from '../../tui/widgets/board/legends';
import { withOdds } from '../../tui/widgets/board/square-look';
import { SoloBoards } from '../../tui/widgets/game-boards';
import { drawMessage, drawTitleBar, type Message } from '../../tui/widgets/screen-bars';
import { listActions, Selection } from '../../tui/widgets/selection';
import { Assist } from './assist';
import { bestLine } from './proven-odds';
import { type Answer, meaningsOf, readReport, type Report } from './reports';

export const ASSIST_KEYS = new Keymap('assist', {
  ...arrows('choose a square', 'move'),
  miss: key('m', 'report a miss at the cursor'),
  hit: key('x', 'report a hit'),
  sunk: key('s', 'report a hit that sank a ship'),
  undo: key('u', 'take the last report back'),
  best: key('t', 'move back to the best square', 'best'),
  type: key(':', 'type a report, as in B5 miss'),
  ...NAME_SQUARE,
});

type Button = Answer | 'undo';
const BUTTONS: readonly Button[] = ['miss', 'hit', 'sunk', 'undo'];

/** Asks for the rules of the game that is played elsewhere, and then assists in it. */
export function openAssist({ app }: ScreenStage): void {
  const start: GameForm['start'] = ({ rules }, refuse) => {
    if (rules.name === 'file') return refuse(NO_FILE_RULES);
    void ScreenStage.run(app, (stage) =>
      showAssist(stage, Assist.start(rules, app.services.games)),
    );
  };
  const button = 'Enter: show the odds';
  app.push(newGameScreen(app, { title: 'Assist', leading: [RULE_SET], button, start }));
}

export function showAssist(stage: ScreenStage, assist: Assist): void {
  stage.engage(assist);
  stage.app.switchTo(new AssistScreen(stage.app, assist));
}

/**
 * Shows the odds for a game that is played elsewhere. After each report, the cursor moves to the
 * best square.
 */
class AssistScreen extends BoardScreen {
  private readonly boards: SoloBoards;

  protected readonly actions: Actions<typeof ASSIST_KEYS> = {
    ...this.cursorActions,
    miss: () => this.answer('miss'),
    hit: () => this.answer('hit'),
    sunk: () => this.answer('sunk'),
    undo: () => this.undo(),
    best: () => this.moveToBest(),
    type: () => askForText(this.app, 'Report (B5 miss):', (text) => this.read(text)),
  };

  constructor(
    app: ScreenHost,
    private readonly assist: Assist,
  ) {
    super(app, ASSIST_KEYS);
    this.boards = new SoloBoards(assist.game, assist.facts.players);
    this.follow(assist.game, this.boards);
    this.moveToBest();
  }

  protected get grid(): GridWidget {
    return this.boards.target.grid;
  }

  protected override get isOver(): boolean {
    return this.assist.game.outcome !== undefined;
  }

  override get keyLine(): readonly Binding[] {
    return this.assist.game.outcome ? [] : super.keyLine;
  }

  draw(surface: Surface): void {
    const { game, odds } = this.assist;
    const shots = counted(game.view.shots.length, 'shot').toUpperCase();
    const details = ['assist', rulesHeading(game.rules)];
    const body = drawTitleBar(surface, details, shots);
    const room = drawMessage(body, this.feedback ?? this.advice());
    const lastRow = room.bottom(1);
    if (game.outcome) {
      this.boards.draw(room.withoutBottom(2), {});
      return this.drawButtons(lastRow, 'Not sunk after all? ', ['undo']);
    }
    const bestChance = odds.best?.chance ?? 0;
    const board = this.boards.draw(room.withoutBottom(2), {
      looks: withOdds(this.boards.target.looks, odds.chances, bestChance),
      best: odds.best?.square,
      isActive: true,
      showsCursor: true,
      onClick: () => (this.reply = undefined),
    });
    drawOddsLegend(room.row(room.height - 2), board, game.view.size, bestChance);
    this.drawButtons(lastRow, `Your shot at ${squareName(this.grid.cursor)}:`.padEnd(19), BUTTONS);
  }

  private drawButtons(line: Surface, label: string, names: readonly Button[]): void {
    let x = line.write(1, 0, label);
    for (const name of names) {
      const { shown, keys } = ASSIST_KEYS.keys[name];
      const end = line.write(x, 0, `[${shown} ${name}]`, line.theme.selected);
      line.part(x, 0, end - x, 1).onClick(() => this.press(keys[0]));
      x = end + 2;
    }
  }

  private advice(): Message {
    const { game, odds } = this.assist;
    if (game.outcome) {
      return { text: `You sank the fleet! ${shootingText(game.view)}.`, tone: 'good' };
    }
    const isFirst = game.volleys.length === 0;
    const how = isFirst ? '. Fire in your own game, and report here what came of it.' : '';
    return { text: bestLine(odds) + how, tone: odds.best ? 'accent' : 'bad' };
  }

  private answer(answer: Answer): void {
    const problem = this.report({ square: this.grid.cursor, answer });
    if (problem) this.refuse(problem);
  }

  private read(text: string): string | undefined {
    const report = readReport(text, this.assist.game.view.size, this.grid.cursor);
    return report.ok ? this.report(report.value) : report.problem;
  }

  /** Applies a report. Returns the reason if the report is refused. */
  private report(report: Report): string | undefined {
    const shots = meaningsOf(report, this.assist.game);
    if (!shots.ok) return shots.problem;
    if (shots.value.length === 1) this.take(shots.value[0]);
    else askWhichSank(this.app, shots.value, (shot) => this.take(shot));
    return undefined;
  }

  private take(shot: Shot): void {
    this.assist.take(shot);
    this.moveToBest();
  }

  /** An undo rebuilds the game, and boards cannot switch games, so the screen is replaced. */
  private undo(): void {
    const { app, assist } = this;
    const undone = assist.takeBack();
    if (!undone.ok) return this.refuse(undone.problem);
    const screen = new AssistScreen(app, assist);
    screen.say(`${undone.value} ${bestLine(assist.odds)}`, 'accent');
    app.switchTo(screen);
  }

  private moveToBest(): void {
    const { best } = this.assist.odds;
    if (best) this.grid.moveTo(best.square);
  }
}

export const SUNK_SHIP_KEYS = new Keymap('which ship sank', {
  ...vertical('choose a ship', 'choose'),
  ...PAGING,
  accept: key('enter', 'report that it sank', 'sunk'),
});

const WIDTH = 34;

/** Asks which of several touching ships sank. The dialog is drawn beside the board. */
function askWhichSank(app: ScreenHost, shots: readonly Shot[], take: (shot: Shot) => void): void {
  const names = shots.flatMap(({ sunk }) => (sunk ? ` ${shipText(sunk)}` : []));
  const selection = new Selection(() => shots.length);
  const accept = (): void => {
    app.pop();
    take(shots[selection.index]);
  };
  const draw = (surface: Surface): void => {
    const height = Math.min(surface.height, names.length + 2);
    const area = surface.part(surface.width - WIDTH, 0).centre(WIDTH, height);
    area.fill(surface.theme.text);
    selection.draw(area.framed('Which ship sank?', true), (at) => names[at], accept);
  };
  const actions = { ...listActions(() => selection), accept };
  app.push(screenOf(app, { role: 'dialog', keymap: SUNK_SHIP_KEYS, actions, draw }));
}
