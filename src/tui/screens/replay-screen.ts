import { Battle } from '../../domain/battle';
import type { Game } from '../../domain/game';
import type { Hunt } from '../../domain/hunt';
import { fewestCut } from '../../domain/placement/fewest-cut';
import type { Solo } from '../../domain/solo';
import { loneEnding } from '../../formats/game-text';
import { endingLines } from '../../formats/record/ending-text';
import { factsOf, type GameFacts } from '../../formats/record/game-facts';
import { isTwoSided, type FinishedRecord } from '../../formats/record/game-record';
import { Replay } from '../../session/replay';
import { KEYMAP, type Actions, type Binding } from '../keymap';
import type { Surface } from '../paint/surface';
import type { ScreenHost } from '../screen';
import { BattleBoards } from '../widgets/battle-boards';
import { drawMessage, drawTitleBar, type Message } from '../widgets/chrome';
import type { GameBoards } from '../widgets/game-boards';
import { HuntBoards } from '../widgets/hunt-boards';
import { SoloBoards } from '../widgets/solo-boards';
import { battleDetails, volleyReport } from './commentary';
import { GameScreen } from '../motion';

const LEAP = 10;
const FASTEST_MS = 100;

export class ReplayScreen extends GameScreen {
  readonly context = 'replay';
  readonly standing = 'side';
  protected boards: GameBoards;
  private readonly replay: Replay;
  private readonly facts: GameFacts;
  private isPlaying: boolean = false;

  protected readonly actions: Actions<'replay'> = {
    left: () => this.step(-1),
    right: () => this.step(1),
    up: () => this.step(-LEAP),
    down: () => this.step(LEAP),
    first: () => this.step(-this.replay.length),
    last: () => this.step(this.replay.length),
    play: () => (this.isPlaying ? this.step(0) : this.play()),
    review: () => this.app.routes.review(this.replay.record),
  };

  constructor(app: ScreenHost, record: FinishedRecord) {
    super(app);
    this.replay = new Replay(record);
    this.facts = factsOf(record);
    this.boards = this.boardsOf(this.replay.game);
  }

  override get keyLine(): readonly Binding[] {
    const { left, play, first, review } = KEYMAP.replay;
    const keys = [
      { ...left, shown: '←/→' },
      { ...play, hint: this.isPlaying ? 'pause' : 'play' },
      first,
    ];
    return this.replay.record.kind === 'hunt' ? keys : [...keys, review];
  }

  override hide(): void {
    super.hide();
    this.isPlaying = false;
  }

  draw(surface: Surface): void {
    const { game, position, length } = this.replay;
    const details = game instanceof Battle ? battleDetails(game, this.facts) : [this.facts.lineUp];
    const body = drawTitleBar(surface, details, [
      `REPLAY ${position}/${length}`,
      surface.theme.selected,
    ]);
    body.onClick((x) => this.step(x < body.width / 2 ? -1 : 1));
    this.boards.draw(drawMessage(body, this.message()), {});
  }

  private message(): Message {
    const { game, record, position, length } = this.replay;
    const { cast } = this.facts;
    if (position === length) {
      const { outcome } = record;
      const text = isTwoSided(record)
        ? endingLines(record, game as Battle).join(' ')
        : loneEnding(outcome);
      return { text, tone: 'accent' };
    }
    const latest = game.volleys.at(-1);
    if (latest) return volleyReport(latest, cast);
    return { text: 'Before the first shot. Every ship is shown.', tone: 'text' };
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
    const { game } = this.replay;
    this.replay.seek(position);
    // Going back starts a new game, which needs widgets of its own.
    if (this.replay.game !== game) this.boards = this.boardsOf(this.replay.game);
    this.animate();
  }

  private boardsOf(game: Game): GameBoards {
    const { record } = this.replay;
    const { cast } = this.facts;
    if (record.kind === 'hunt') return new HuntBoards(game as Hunt, cast, fewestCut(record.board));
    if (!isTwoSided(record)) return new SoloBoards(game as Solo, cast, record.fleets.second);
    return new BattleBoards(game as Battle, cast, record.fleets);
  }
}
