import { meaningsOf } from './report-check';
import type { Shot } from '../../domain/shot';
import { FLEET_DESTROYED, shootingText } from '../../formats/game-text';
import { bestLine, readReport, type Answer, type Report } from './report-text';
import { rulesHeading } from '../../formats/rules-text';
import { squareName } from '../../formats/square-text';
import { counted } from '../../formats/words';
import type { Assist } from './assist';
import { KEYMAP, type Actions, type Binding } from '../../tui/keymap';
import type { Surface } from '../../tui/paint/surface';
import type { ScreenHost } from '../../tui/screen';
import { SquareTyping } from '../../tui/square-typing';
import { arrowActions } from '../../tui/widgets/board/grid-widget';
import { drawOddsLegend } from '../../tui/widgets/board/legends';
import { withOdds } from '../../tui/widgets/board/square-look';
import { drawMessage, drawTitleBar, type Message } from '../../tui/widgets/chrome';
import { withoutLastRow } from '../../tui/widgets/layouts';
import { SoloBoards } from '../../tui/widgets/solo-boards';
import { GameScreen } from '../../tui/motion';
import { Prompt } from '../../tui/screens/prompt';
import { SunkShipChoice } from './sunk-ship-choice';

const BUTTONS = ['miss', 'hit', 'sunk', 'undo'] as const;

/** The odds for a game that is played elsewhere. The cursor waits on the best square. */
export class AssistScreen extends GameScreen {
  readonly context = 'assist';
  readonly standing = 'main';
  protected readonly boards: SoloBoards;
  override readonly typing: SquareTyping = new SquareTyping('assist', () =>
    this.assist.game.outcome ? undefined : this.boards.target.grid,
  );

  protected readonly actions: Actions<'assist'> = {
    ...arrowActions((direction) => this.boards.target.grid.move(direction)),
    miss: () => this.answer('miss'),
    hit: () => this.answer('hit'),
    sunk: () => this.answer('sunk'),
    undo: () => this.undo(),
    best: () => this.moveToBest(),
    type: () => this.app.push(new Prompt(this.app, 'Report (B5 miss):', (text) => this.read(text))),
  };

  /** `reply` is the answer to the last key. */
  constructor(
    app: ScreenHost,
    private readonly assist: Assist,
    private reply?: Message,
  ) {
    super(app, assist.game);
    this.boards = new SoloBoards(assist.game, assist.facts.cast);
    this.moveToBest();
  }

  override get keyLine(): readonly Binding[] {
    return this.assist.game.outcome ? [] : super.keyLine;
  }

  override press(key: string): boolean {
    this.reply = undefined;
    return super.press(key);
  }

  draw(surface: Surface): void {
    const { game, odds } = this.assist;
    const shots = counted(game.view.shots.length, 'shot').toUpperCase();
    const details = ['assist', rulesHeading(game.rules)];
    const body = drawTitleBar(surface, details, [shots, surface.theme.selected]);
    const room = drawMessage(body, this.reply ?? this.typing.message ?? this.advice());
    const lastRow = room.row(room.height - 1);
    if (game.outcome) {
      this.boards.draw(withoutLastRow(room, 2), {});
      return this.drawButtons(lastRow, 'Not sunk after all? ', ['undo']);
    }
    const bestChance = odds.best?.chance ?? 0;
    const board = this.boards.draw(withoutLastRow(room, 2), {
      looks: withOdds(this.boards.target.looks, odds.chances, bestChance),
      best: odds.best?.square,
      isActive: true,
      showsCursor: true,
      onClick: () => (this.reply = undefined),
    });
    drawOddsLegend(room.row(room.height - 2), board, game.view.size, bestChance);
    this.drawButtons(lastRow, `Your shot at ${squareName(this.cursor)}:`.padEnd(19), BUTTONS);
  }

  private drawButtons(
    line: Surface,
    label: string,
    names: readonly (typeof BUTTONS)[number][],
  ): void {
    const { theme } = line;
    let x = line.write(1, 0, label);
    for (const name of names) {
      const { shown, keys } = KEYMAP.assist[name];
      const end = line.write(x, 0, `[${shown} ${name}]`, theme.selected);
      line.part(x, 0, end - x, 1).onClick(() => this.press(keys[0]));
      x = end + 2;
    }
  }

  private advice(): Message {
    const { game, odds } = this.assist;
    if (game.outcome) {
      return { text: `${FLEET_DESTROYED} ${shootingText(game.view)}.`, tone: 'good' };
    }
    const isFirst = game.volleys.length === 0;
    const how = isFirst ? '. Fire in your own game, and report here what came of it.' : '';
    return { text: bestLine(odds.best) + how, tone: odds.best ? 'accent' : 'bad' };
  }

  private answer(answer: Answer): void {
    const problem = this.report({ square: this.cursor, answer });
    if (problem) this.reply = { text: problem, tone: 'bad' };
  }

  private read(text: string): string | undefined {
    const report = readReport(text, this.assist.game.view.size, this.cursor);
    return report.ok ? this.report(report.value) : report.problem;
  }

  /** Returns the reason for refusing it, if there is one. */
  private report(report: Report): string | undefined {
    const shots = meaningsOf(report, this.assist.game);
    if (!shots.ok) return shots.problem;
    if (shots.value.length === 1) this.take(shots.value[0]);
    else this.app.push(new SunkShipChoice(this.app, shots.value, (shot) => this.take(shot)));
    return undefined;
  }

  private take(shot: Shot): void {
    this.assist.take(shot);
    this.moveToBest();
  }

  /** The widgets follow one game, and an undo makes another, so it gets a screen of its own. */
  private undo(): void {
    const { app, assist } = this;
    const shot = assist.undo();
    if (shot.ok) {
      const text = `Took back ${squareName(shot.value.square)}. ${bestLine(assist.odds.best)}`;
      app.switchTo(new AssistScreen(app, assist, { text, tone: 'accent' }));
    } else this.reply = { text: shot.problem, tone: 'bad' };
  }

  private moveToBest(): void {
    const { best } = this.assist.odds;
    if (best) this.boards.target.grid.moveTo(best.square);
  }
}
