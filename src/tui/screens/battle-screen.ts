import type { Refusal } from '../../domain/game';
import { describeRefusal, hintText } from '../../formats/game-text';
import { counted } from '../../formats/words';
import type { BattleSession } from '../../session/session';
import type { App } from '../app';
import { KEYMAP, type Actions, type Binding } from '../keymap';
import type { Surface } from '../paint/surface';
import { BattleView } from '../widgets/battle-view';
import { arrowActions } from '../widgets/board/grid-widget';
import { drawOddsLegend } from '../widgets/board/legends';
import { withOdds, type Looks } from '../widgets/board/square-look';
import { drawMessage, drawTitleBar, type Message } from '../widgets/chrome';
import { withoutLastRow } from '../widgets/layouts';
import { battleDetails, commentary } from './commentary';
import { GameScreen } from './game-screen';

/** Long enough to see the last ship go up before the end screen. */
const FINALE_MS = 450;

export class BattleScreen extends GameScreen {
  readonly context = 'battle';
  readonly standing = 'main';
  protected readonly view: BattleView;

  private showsOdds: boolean = false;
  /** The answer to the last key, which is shown in place of the commentary. */
  private message: Message | undefined;

  protected readonly actions: Actions<'battle'> = {
    ...arrowActions((direction) => {
      (this.view.isInspecting ? this.view.own : this.view.target).grid.move(direction);
    }),
    fire: this.whenAiming(() => this.fire()),
    mark: this.whenAiming(() => this.choose()),
    type: () => this.type(),
    hint: this.whenAiming(() => this.hint()),
    map: () => {
      this.showsOdds = !this.showsOdds;
      this.noteOdds();
    },
    swap: () => (this.view.isInspecting = !this.view.isInspecting),
  };

  constructor(
    app: App,
    private readonly session: BattleSession,
  ) {
    super(app);
    this.view = new BattleView(session.game);
  }

  private get isSalvo(): boolean {
    return this.session.game.rules.turns === 'salvo';
  }

  private get isWaiting(): boolean {
    return this.session.isCpuTurn || this.session.game.winner !== undefined;
  }

  override get keyLine(): readonly Binding[] {
    const { mark, fire, type, hint, map } = KEYMAP.battle;
    return this.isSalvo ? [{ ...mark, hint: 'mark' }, fire, type, hint, map] : super.keyLine;
  }

  override show(): void {
    this.proceed();
  }

  /** During a pause, a key ends the pause and never fires. */
  override press(key: string): boolean {
    this.message = undefined;
    const isGeneral = Object.values<Binding>(KEYMAP.everywhere).some(({ keys }) =>
      keys.includes(key),
    );
    const skipsPause = this.isWaiting && !isGeneral && !KEYMAP.battle.type.keys.includes(key);
    if (!skipsPause) return super.press(key);
    super.press(key);
    this.act();
    return true;
  }

  draw(surface: Surface): void {
    const { theme } = surface;
    const { game, facts } = this.session;
    const isOwnTurn = game.turn === 'player';
    const badge = isOwnTurn
      ? (['YOUR TURN', theme.selected] as const)
      : (["CPU'S TURN", theme.alarm] as const);
    const body = drawTitleBar(surface, battleDetails(facts), badge);
    const advice = this.showsOdds && !game.winner ? this.session.advice : undefined;
    const { looks } = this.view.target;
    const room = drawMessage(body, this.message ?? this.markCount() ?? commentary(game));
    const board = this.view.draw(advice ? withoutLastRow(room) : room, {
      isCramped: advice !== undefined,
      looks: this.withMarks(advice ? withOdds(looks, advice.chances, advice.bestChance) : looks),
      isActive: isOwnTurn,
      showsCursor: true,
      onClick: () => {
        this.view.isInspecting = false;
        this.press(' ');
      },
    });
    if (advice) {
      drawOddsLegend(room.row(room.height - 1), board, game.rules.size, advice.bestChance);
    }
  }

  private withMarks(looks: Looks): Looks {
    return (square) => (this.session.salvo.has(square) ? { kind: 'marked' } : looks(square));
  }

  private markCount(): Message | undefined {
    const { squares, missing } = this.session.salvo;
    if (squares.length === 0) return undefined;
    if (missing === 0) return { text: 'The salvo is ready. Enter fires it.', tone: 'accent' };
    return { text: `Mark ${counted(missing, 'more target')} with Space.`, tone: 'text' };
  }

  /** From the player's own board, the first such key only brings the cursor back. */
  private whenAiming(action: () => void): () => void {
    return () => {
      if (this.view.isInspecting) this.view.isInspecting = false;
      else if (!this.isWaiting) action();
    };
  }

  /** The keys that follow name a square, so the prompt must open even if that hurries the CPU. */
  private type(): void {
    const { session } = this;
    this.view.isInspecting = false;
    while (session.isCpuTurn) session.playCpu();
    if (session.game.winner) this.act();
    else this.askForSquare(this.isSalvo ? 'Mark' : 'Fire at', () => this.choose());
  }

  private choose(): void {
    const { salvo } = this.session;
    if (!this.isSalvo) this.fire();
    else if (salvo.has(this.cursor)) salvo.remove(this.cursor);
    else this.explain(salvo.add(this.cursor));
  }

  private fire(): void {
    const { cursor } = this;
    const { game, salvo } = this.session;
    // A single shot needs no marking.
    const isUnmarked = game.volleySize === 1 && salvo.missing === 1;
    const refusal = (isUnmarked ? salvo.add(cursor) : undefined) ?? salvo.fire();
    if (refusal) return this.explain(refusal);
    this.view.target.grid.moveTo(cursor);
    this.noteOdds();
    this.proceed();
  }

  private explain(refusal: Refusal | undefined): void {
    if (!refusal) return;
    const count =
      refusal.kind === 'wrong number of shots'
        ? ` ${this.markCount()?.text ?? 'Mark them with Space.'}`
        : '';
    this.message = { text: describeRefusal(refusal) + count, tone: 'bad' };
  }

  private noteOdds(): void {
    if (this.showsOdds) this.session.noteHint('map');
  }

  private hint(): void {
    const best = this.session.hint();
    if (best) this.view.target.grid.moveTo(best.square);
    this.message = { text: hintText(best), tone: 'accent' };
  }

  /** Sets going whatever does not wait for the player: the CPU's move, or the end. */
  private proceed(): void {
    const { delay } = this.app;
    this.animate();
    if (!this.isWaiting) return;
    if (delay === 0) this.act();
    else this.after('pause', this.session.game.winner ? FINALE_MS : delay, () => this.act());
  }

  private act(): void {
    const { session, app } = this;
    this.cancel('pause');
    const { finishedRecord } = session;
    if (finishedRecord) return app.routes.end(finishedRecord);
    do session.playCpu();
    while (app.delay === 0 && session.isCpuTurn);
    this.proceed();
  }
}
