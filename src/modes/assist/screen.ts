import type { Shot } from '../../domain/shot';
import { shipText, shootingText } from '../../formats/game-text';
import { shortRulesTitle } from '../../formats/rules-text';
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
  type NewGameForm,
  newGameScreen,
  FILE_RULES_REFUSAL,
  RULE_SET,
} from '../../tui/screens/new-game-screen';
import type { GridWidget } from '../../tui/widgets/board/grid-widget';
import { drawOddsLegend } from '../../tui/widgets/board/legends';
import { withOdds } from '../../tui/widgets/board/square-look';
import { SoloBoards } from '../../tui/widgets/game-boards';
import { drawMessage, drawTitleBar, type Message } from '../../tui/widgets/screen-bars';
import { listActions, Selection } from '../../tui/widgets/selection';
import { AssistedGame } from './assist';
import { bestLine } from './proven-odds';
import { type ReportedAnswer, interpretReport, parseShotReport, type Report } from './reports';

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

type ButtonName = ReportedAnswer | 'undo';
const BUTTONS: readonly ButtonName[] = ['miss', 'hit', 'sunk', 'undo'];

/** Asks for the rules of the game that is played elsewhere, and then assists in it. */
export function openAssist({ app }: ScreenStage): void {
  const start: NewGameForm['start'] = ({ rules }, refuse) => {
    if (rules.name === 'file') return refuse(FILE_RULES_REFUSAL);
    void ScreenStage.run(app, (stage) =>
      showAssist(stage, AssistedGame.start(rules, app.services.games)),
    );
  };
  const button = 'Enter: show the odds';
  app.push(newGameScreen(app, { title: 'Assist', firstRows: [RULE_SET], button, start }));
}

export function showAssist(stage: ScreenStage, assist: AssistedGame): void {
  stage.setActiveGame(assist);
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
    miss: () => this.reportAtCursor('miss'),
    hit: () => this.reportAtCursor('hit'),
    sunk: () => this.reportAtCursor('sunk'),
    undo: () => this.undo(),
    best: () => this.moveToBestSquare(),
    type: () => askForText(this.app, 'Report (B5 miss):', (text) => this.applyTypedReport(text)),
  };

  constructor(
    app: ScreenHost,
    private readonly assist: AssistedGame,
  ) {
    super(app, ASSIST_KEYS);
    this.boards = new SoloBoards(assist.game, assist.facts.players);
    this.animateEachMove(assist.game, this.boards);
    this.moveToBestSquare();
  }

  protected get grid(): GridWidget {
    return this.boards.target.grid;
  }

  protected override get isGameOver(): boolean {
    return this.assist.game.outcome !== undefined;
  }

  override get keyLine(): readonly Binding[] {
    return this.assist.game.outcome ? [] : super.keyLine;
  }

  draw(surface: Surface): void {
    const { game, odds } = this.assist;
    const shots = counted(game.view.shots.length, 'shot').toUpperCase();
    const details = ['assist', shortRulesTitle(game.rules)];
    const body = drawTitleBar(surface, details, shots);
    const room = drawMessage(body, this.inputFeedback ?? this.adviceMessage());
    const lastRow = room.bottom(1);
    if (game.outcome) {
      this.boards.draw(room.withoutBottomRows(2), {});
      return this.drawButtons(lastRow, 'Not sunk after all? ', ['undo']);
    }
    const bestChance = odds.best?.chance ?? 0;
    const board = this.boards.draw(room.withoutBottomRows(2), {
      looks: withOdds(this.boards.target.looks, odds.chances, bestChance),
      bestSquare: odds.best?.square,
      isActive: true,
      showsCursor: true,
      onClick: () => (this.replyToLastKey = undefined),
    });
    drawOddsLegend(room.row(room.height - 2), board, game.view.size, bestChance);
    this.drawButtons(lastRow, `Your shot at ${squareName(this.grid.cursor)}:`.padEnd(19), BUTTONS);
  }

  private drawButtons(line: Surface, label: string, names: readonly ButtonName[]): void {
    let x = line.write(1, 0, label);
    for (const name of names) {
      const { shown, keys } = ASSIST_KEYS.keys[name];
      const end = line.write(x, 0, `[${shown} ${name}]`, line.theme.selected);
      line.part(x, 0, end - x, 1).onClick(() => this.press(keys[0]));
      x = end + 2;
    }
  }

  private adviceMessage(): Message {
    const { game, odds } = this.assist;
    if (game.outcome) {
      return { text: `You sank the fleet! ${shootingText(game.view)}.`, tone: 'good' };
    }
    const isFirst = game.volleys.length === 0;
    const how = isFirst ? '. Fire in your own game, and report here what came of it.' : '';
    return { text: bestLine(odds) + how, tone: odds.best ? 'accent' : 'bad' };
  }

  private reportAtCursor(answer: ReportedAnswer): void {
    const problem = this.applyReport({ square: this.grid.cursor, answer });
    if (problem) this.refuse(problem);
  }

  private applyTypedReport(text: string): string | undefined {
    const report = parseShotReport(text, this.assist.game.view.size, this.grid.cursor);
    return report.ok ? this.applyReport(report.value) : report.problem;
  }

  /** Applies a report. Returns the reason if the report is refused. */
  private applyReport(report: Report): string | undefined {
    const shots = interpretReport(report, this.assist.game);
    if (!shots.ok) return shots.problem;
    if (shots.value.length === 1) this.recordShot(shots.value[0]);
    else askWhichSank(this.app, shots.value, (shot) => this.recordShot(shot));
    return undefined;
  }

  private recordShot(shot: Shot): void {
    this.assist.recordShot(shot);
    this.moveToBestSquare();
  }

  /** An undo rebuilds the game, and boards cannot switch games, so the screen is replaced. */
  private undo(): void {
    const { app, assist } = this;
    const undone = assist.undoLastShot();
    if (!undone.ok) return this.refuse(undone.problem);
    const screen = new AssistScreen(app, assist);
    screen.say(`${undone.value} ${bestLine(assist.odds)}`, 'accent');
    app.switchTo(screen);
  }

  private moveToBestSquare(): void {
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
