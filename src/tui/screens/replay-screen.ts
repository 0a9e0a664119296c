import { fewestCut } from '../../domain/placement/fewest-cut';
import { FLEET_DESTROYED, VERDICTS } from '../../formats/game-text';
import type { GameRecord } from '../../formats/record/game-record';
import { Replay } from '../../session/replay';
import type { App } from '../app';
import { KEYMAP, type Actions, type Binding } from '../keymap';
import type { Surface } from '../paint/surface';
import { BattleView } from '../widgets/battle-view';
import { drawMessage, drawTitleBar, type Message } from '../widgets/chrome';
import type { GameView } from '../widgets/game-view';
import { HuntView } from '../widgets/hunt-view';
import { battleDetails, volleyReport } from './commentary';
import { GameScreen } from './game-screen';
import { ReviewScreen } from './review-screen';

const LEAP = 10;
const FASTEST_MS = 100;

export class ReplayScreen extends GameScreen {
  readonly context = 'replay';
  readonly standing = 'side';
  protected view: GameView;
  private readonly replay: Replay;
  private isPlaying: boolean = false;

  protected readonly actions: Actions<'replay'> = {
    left: () => this.step(-1),
    right: () => this.step(1),
    up: () => this.step(-LEAP),
    down: () => this.step(LEAP),
    first: () => this.step(-this.replay.length),
    last: () => this.step(this.replay.length),
    play: () => (this.isPlaying ? this.step(0) : this.play()),
    review: () => {
      const { record } = this.replay;
      if (record.kind === 'battle') this.app.push(new ReviewScreen(this.app, record));
    },
  };

  constructor(app: App, record: GameRecord) {
    super(app);
    this.replay = new Replay(record);
    this.view = viewOf(this.replay.state);
  }

  override get keyLine(): readonly Binding[] {
    const { left, play, first, review } = KEYMAP.replay;
    const keys = [
      { ...left, shown: '←/→' },
      { ...play, hint: this.isPlaying ? 'pause' : 'play' },
      first,
    ];
    return this.replay.record.kind === 'battle' ? [...keys, review] : keys;
  }

  override hide(): void {
    super.hide();
    this.isPlaying = false;
  }

  draw(surface: Surface): void {
    const { state, position, length } = this.replay;
    const details = state.kind === 'battle' ? battleDetails(state) : ['solo hunt'];
    const body = drawTitleBar(surface, details, [
      `REPLAY ${position}/${length}`,
      surface.theme.selected,
    ]);
    body.onClick((x) => this.step(x < body.width / 2 ? -1 : 1));
    this.view.draw(drawMessage(body, this.message()), {});
  }

  private message(): Message {
    const { latest, state } = this.replay;
    if (!latest) return { text: 'Before the first shot. Every ship is shown.', tone: 'text' };
    const { winner } = state.game;
    if (!winner) return volleyReport(latest);
    return {
      text: `${FLEET_DESTROYED} ${state.kind === 'battle' ? VERDICTS[winner] : ''}`,
      tone: 'accent',
    };
  }

  private step(by: number): void {
    this.isPlaying = false;
    this.cancel('play');
    this.seek(this.replay.position + by);
  }

  private play(): void {
    const { replay } = this;
    this.seek(replay.position < replay.length ? replay.position + 1 : 0);
    this.isPlaying = replay.position < replay.length;
    if (this.isPlaying) this.after('play', Math.max(FASTEST_MS, this.app.delay), () => this.play());
  }

  private seek(position: number): void {
    const { state } = this.replay;
    this.replay.seek(position);
    // Going back starts a new game, which needs widgets of its own.
    if (this.replay.state !== state) this.view = viewOf(this.replay.state);
    this.animate();
  }
}

function viewOf(state: GameRecord): GameView {
  return state.kind === 'battle'
    ? new BattleView(state.game, state.fleets.cpu)
    : new HuntView(state.game, fewestCut(state.board));
}
