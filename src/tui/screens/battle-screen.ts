import type { Battle } from '../../domain/battle';
import type { Refusal } from '../../domain/game';
import { failure } from '../../domain/result';
import { MAX_SHIPS } from '../../domain/rules';
import type { Square } from '../../domain/square';
import type { Cast } from '../../formats/cast';
import { describeRefusal, hintText } from '../../formats/game-text';
import { isTwoSided } from '../../formats/record/game-record';
import { counted } from '../../formats/words';
import type { Player } from '../../session/player';
import type { Controls } from '../controls';
import { isGeneral, KEYMAP, type Actions, type Binding } from '../keymap';
import type { Surface } from '../paint/surface';
import type { ScreenHost } from '../screen';
import { SquareTyping } from '../square-typing';
import { BattleView } from '../widgets/battle-view';
import { arrowActions } from '../widgets/board/grid-widget';
import { drawOddsLegend } from '../widgets/board/legends';
import { withOdds, type Looks } from '../widgets/board/square-look';
import { drawMessage, drawTitleBar, type Message } from '../widgets/chrome';
import { withoutLastRow } from '../widgets/layouts';
import { battleDetails, commentary } from './commentary';
import { GameScreen } from './game-screen';
import { Question } from './question';
import { askForSquares } from './square-prompt';

/** Long enough to see the last ship go up before the end screen. */
const FINALE_MS = 450;

export class BattleScreen extends GameScreen {
  readonly context = 'battle';
  readonly standing = 'main';
  protected readonly view: BattleView;

  private readonly cast: Cast;
  /** A board brings each volley into view, but the player's cursor is to stay where it was. */
  private firedFrom: Square | undefined;
  private readonly typing: SquareTyping = new SquareTyping('battle', () => this.view.target.grid);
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
    resign: () => {
      if (this.player.game.outcome) return;
      const text = 'Resign this battle? It counts as a loss.';
      this.app.push(new Question(this.app, text, () => this.player.resign()));
    },
  };

  constructor(
    app: ScreenHost,
    private readonly controls: Controls<Battle>,
    private readonly player: Player<Battle>,
  ) {
    super(app, player.game);
    this.cast = player.facts.cast.seenBy(player.side);
    this.view = new BattleView(player.game, this.cast, { [player.side]: player.fleet });
    controls.onFinish = (): void => this.finishSoon();
  }

  private get isSalvo(): boolean {
    return this.player.game.rules.turns === 'salvo';
  }

  override get keyLine(): readonly Binding[] {
    const { mark, fire, name, hint, map, resign } = KEYMAP.battle;
    return this.isSalvo
      ? [{ ...mark, hint: 'mark' }, fire, name, hint, map, resign]
      : super.keyLine;
  }

  override show(): void {
    this.finishSoon();
  }

  /** During a pause, a key ends the pause and never fires. */
  override press(key: string): boolean {
    const { type, resign } = KEYMAP.battle;
    const wasNamed = this.typing.hasName;
    this.message = undefined;
    if (this.typing.press(key)) {
      this.prepareToName();
      return true;
    }
    // In a salvo, Enter after a name marks that square.
    if (wasNamed && key === 'enter') return this.press(' ');
    const opensDialog = [...type.keys, ...resign.keys].includes(key);
    if (this.controls.isAiming || isGeneral(key) || opensDialog) return super.press(key);
    super.press(key);
    this.controls.skipPause();
    this.finish();
    return true;
  }

  draw(surface: Surface): void {
    const { theme } = surface;
    const { game, facts, side } = this.player;
    const isOwnTurn = game.turn === side;
    const whose = game.turn === facts.cast.you ? 'your' : `${facts.cast.name(game.turn)}'s`;
    const badge = [
      `${whose} turn`.toUpperCase(),
      isOwnTurn ? theme.selected : theme.alarm,
    ] as const;
    const body = drawTitleBar(surface, battleDetails(game, facts), badge);
    const advice = this.showsOdds && !game.outcome ? this.player.advice : undefined;
    const { looks } = this.view.target;
    const room = drawMessage(
      body,
      this.message ?? this.typing.message ?? this.markCount() ?? commentary(game, this.cast),
    );
    const board = this.view.draw(advice ? withoutLastRow(room) : room, {
      isCramped: advice !== undefined,
      looks: this.withMarks(advice ? withOdds(looks, advice.chances, advice.bestChance) : looks),
      isActive: isOwnTurn,
      showsCursor: true,
      onClick: () => {
        this.view.isInspecting = false;
        this.typing.clear();
        this.press(' ');
      },
    });
    if (advice) {
      drawOddsLegend(room.row(room.height - 1), board, game.rules.size, advice.bestChance);
    }
  }

  protected override follow(): void {
    super.follow();
    if (this.firedFrom) this.view.target.grid.moveTo(this.firedFrom);
    this.firedFrom = undefined;
    this.noteOdds();
  }

  private withMarks(looks: Looks): Looks {
    return (square) => (this.player.salvo.has(square) ? { kind: 'marked' } : looks(square));
  }

  private markCount(): Message | undefined {
    const { squares, missing } = this.player.salvo;
    if (squares.length === 0) return undefined;
    if (missing === 0) return { text: 'The salvo is ready. Enter fires it.', tone: 'accent' };
    return { text: `Mark ${counted(missing, 'more target')} with Space.`, tone: 'text' };
  }

  /** From the player's own board, the first such key only brings the cursor back. */
  private whenAiming(action: () => void): () => void {
    return () => {
      if (this.view.isInspecting) this.view.isInspecting = false;
      else if (this.controls.isAiming) action();
    };
  }

  /** The keys that follow name a square, so they must find it the player's turn. */
  private prepareToName(): void {
    this.view.isInspecting = false;
    this.controls.hurry();
  }

  private type(): void {
    if (this.controls.record) return this.finish();
    const { grid } = this.view.target;
    const [label, most] = this.isSalvo ? ['Mark', MAX_SHIPS] : ['Fire at', 1];
    askForSquares(this.app, { grid, label, most }, (squares) => {
      if (this.controls.isAiming) this.chooseAll(squares);
    });
    this.prepareToName();
  }

  /** A salvo that is completed on one line is fired at once. */
  private chooseAll(squares: Square[]): void {
    if (squares.length === 1) return this.choose();
    const { salvo } = this.player;
    const refusal = salvo.add(...squares);
    if (refusal) this.explain(refusal);
    else if (salvo.missing === 0) this.fire();
  }

  private choose(): void {
    const { salvo } = this.player;
    if (!this.isSalvo) this.fire();
    else if (salvo.has(this.cursor)) salvo.remove(this.cursor);
    else this.explain(salvo.add(this.cursor));
  }

  private fire(): void {
    const { cursor } = this;
    const { game, salvo } = this.player;
    // A single shot needs no marking.
    const isUnmarked = game.volleySize === 1 && salvo.missing === 1;
    const refusal = isUnmarked ? salvo.add(cursor) : undefined;
    const move = refusal ? failure(refusal) : salvo.take();
    if (!move.ok) return this.explain(move.problem);
    this.firedFrom = cursor;
    this.controls.fire(move.value);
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
    if (this.showsOdds) this.player.noteHint('map');
  }

  private hint(): void {
    const best = this.player.hint();
    if (best) this.view.target.grid.moveTo(best.square);
    this.message = { text: hintText(best), tone: 'accent' };
  }

  private finishSoon(): void {
    const { app, controls } = this;
    if (!controls.record || !app.isOnTop(this)) return;
    if (app.delay === 0 || controls.record.outcome.by !== 'sinking') this.finish();
    else this.after('finale', FINALE_MS, () => this.finish());
  }

  private finish(): void {
    const { record } = this.controls;
    if (record && isTwoSided(record)) this.app.routes.end(record);
  }
}
