import { FLEET_DESTROYED, huntEnding } from '../../formats/game-text';
import { sizeText } from '../../formats/rules-text';
import { squareName } from '../../formats/square-text';
import { nextSeed, startHunt } from '../../session/new-game';
import type { HuntSession } from '../../session/session';
import type { App } from '../app';
import { KEYMAP, type Actions, type Binding } from '../keymap';
import type { Surface } from '../paint/surface';
import { arrowActions } from '../widgets/board/grid-widget';
import { drawMessage, drawTitleBar, type Message } from '../widgets/chrome';
import { HuntView } from '../widgets/hunt-view';
import { GameScreen } from './game-screen';

export class HuntScreen extends GameScreen {
  readonly context = 'hunt';
  readonly standing = 'main';
  protected readonly view: HuntView;
  private message: Message = { text: 'Find every square of the hidden fleet.', tone: 'text' };

  protected readonly actions: Actions<'hunt'> = {
    ...arrowActions((direction) => this.view.target.grid.move(direction)),
    fire: () => {
      if (!this.isOver) this.fire();
    },
    type: () => {
      if (!this.isOver) this.askForSquare('Fire at', () => this.fire());
    },
    again: () => {
      const { routes, services } = this.app;
      if (this.isOver) routes.play(startHunt(nextSeed(this.session.facts.seed), services.games));
    },
    replay: () => {
      const { finishedRecord } = this.session;
      if (finishedRecord) this.app.routes.replay(finishedRecord);
    },
  };

  constructor(
    app: App,
    private readonly session: HuntSession,
  ) {
    super(app);
    this.view = new HuntView(session.game);
  }

  private get isOver(): boolean {
    return this.session.game.winner !== undefined;
  }

  override get keyLine(): readonly Binding[] {
    if (!this.isOver) return super.keyLine;
    const { again, replay } = KEYMAP.hunt;
    return [
      { ...again, hint: 'hunt in a random ocean' },
      { ...replay, hint: 'replay' },
      { ...KEYMAP.everywhere.back, hint: 'menu' },
    ];
  }

  draw(surface: Surface): void {
    const { game, facts } = this.session;
    const ocean = facts.source ?? 'a random ocean';
    const details = [`solo hunt in ${ocean}`, sizeText(game.view.size)];
    const body = drawTitleBar(
      surface,
      details,
      this.isOver ? ['VICTORY', surface.theme.selected] : undefined,
    );
    const ending = `${FLEET_DESTROYED} ${huntEnding(facts)}`;
    const room = drawMessage(body, this.isOver ? { text: ending, tone: 'accent' } : this.message);
    this.view.draw(room, { isActive: true, showsCursor: true, onClick: this.actions.fire });
  }

  private fire(): void {
    const { game } = this.session;
    const shots = game.view.shots.length;
    const result = game.shoot(this.cursor);
    const repeat =
      game.view.shots.length === shots ? ' That square was known; no shot is counted.' : '';
    this.message = {
      text: `${result} at ${squareName(this.cursor)}.${repeat}`,
      tone: result === 'HIT' ? 'good' : 'text',
    };
    this.animate();
  }
}
