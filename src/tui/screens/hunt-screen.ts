import type { Hunt } from '../../domain/hunt';
import { fewestCut } from '../../domain/placement/fewest-cut';
import { answerText, huntFigures, loneEnding } from '../../formats/game-text';
import type { FinishedRecord, HuntHeader } from '../../formats/record/game-record';
import { sizeText } from '../../formats/rules-text';
import { squareName } from '../../formats/square-text';
import { nextSeed, startHunt } from '../../session/new-game';
import type { Player } from '../../session/player';
import type { Controls } from '../controls';
import { KEYMAP, type Actions, type Binding } from '../keymap';
import type { Surface } from '../paint/surface';
import type { ScreenHost } from '../screen';
import { SquareTyping } from '../square-typing';
import { arrowActions } from '../widgets/board/grid-widget';
import { drawMessage, drawTitleBar, type Message } from '../widgets/chrome';
import { HuntView } from '../widgets/hunt-view';
import { GameScreen } from './game-screen';
import { Question } from './question';
import { askForSquares } from './square-prompt';

export class HuntScreen extends GameScreen {
  readonly context = 'hunt';
  readonly standing = 'main';
  protected view: HuntView;
  private readonly typing: SquareTyping = new SquareTyping('hunt', () => this.view.target.grid);
  private message: Message = { text: 'Find every square of the hidden fleet.', tone: 'text' };

  protected readonly actions: Actions<'hunt'> = {
    ...arrowActions((direction) => this.view.target.grid.move(direction)),
    fire: () => {
      if (!this.record) this.fire();
    },
    type: () => {
      const { grid } = this.view.target;
      if (!this.record) askForSquares(this.app, { grid, label: 'Fire at' }, () => this.fire());
    },
    again: () => {
      const { app, record } = this;
      if (record) return app.routes.play(startHunt(nextSeed(record.seed), app.services.games));
      app.push(new Question(app, 'Give up, and see the ships?', () => this.player.resign()));
    },
    replay: () => {
      if (this.record) this.app.routes.replay(this.record);
    },
  };

  constructor(
    app: ScreenHost,
    private readonly controls: Controls<Hunt>,
    private readonly player: Player<Hunt>,
  ) {
    super(app, player.game);
    this.view = new HuntView(player.game, player.facts.cast);
    controls.onFinish = (): void => this.showShips();
  }

  /** Once the hunt is over. */
  private get record(): FinishedRecord<HuntHeader> | undefined {
    const { record } = this.controls;
    return record?.kind === 'hunt' ? record : undefined;
  }

  override get keyLine(): readonly Binding[] {
    if (!this.record) return super.keyLine;
    const { again, replay } = KEYMAP.hunt;
    return [
      { ...again, hint: 'hunt in a random ocean' },
      { ...replay, hint: 'replay' },
      { ...KEYMAP.everywhere.back, hint: 'menu' },
    ];
  }

  override press(key: string): boolean {
    return (!this.record && this.typing.press(key)) || super.press(key);
  }

  draw(surface: Surface): void {
    const { theme } = surface;
    const { record } = this;
    const { game, facts } = this.player;
    const details = [`solo hunt in ${facts.lineUp}`, sizeText(game.view.size)];
    const badge =
      record?.outcome.by === 'sinking'
        ? (['VICTORY', theme.selected] as const)
        : record && (['GIVEN UP', theme.alarm] as const);
    const body = drawTitleBar(surface, details, badge);
    const ending = record && `${loneEnding(record.outcome)} ${huntFigures(game, record)}`;
    const room = drawMessage(
      body,
      ending ? { text: ending, tone: 'accent' } : (this.typing.message ?? this.message),
    );
    this.view.draw(room, {
      isActive: true,
      showsCursor: true,
      onClick: () => {
        this.typing.clear();
        this.actions.fire();
      },
    });
  }

  protected override follow(): void {
    super.follow();
    const shot = this.player.game.view.shots.at(-1);
    if (!shot) return;
    const text = `${answerText(shot)} at ${squareName(shot.square)}.`;
    this.message = { text, tone: shot.hit ? 'good' : 'text' };
  }

  private fire(): void {
    const known = this.player.game.recall(this.cursor);
    if (!known) return this.controls.fire([this.cursor]);
    const text = `${known} at ${squareName(this.cursor)}. That square was known; no shot is counted.`;
    this.message = { text, tone: 'text' };
  }

  private showShips(): void {
    const { record, player } = this;
    if (!record || record.outcome.by === 'sinking') return;
    this.view.release();
    this.view = new HuntView(player.game, player.facts.cast, fewestCut(record.board));
  }
}
