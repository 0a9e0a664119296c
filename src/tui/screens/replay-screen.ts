import { Battle } from '../../domain/battle';
import type { Game } from '../../domain/game';
import type { Hunt } from '../../domain/hunt';
import { splitIntoFewestShips } from '../../domain/placement/fewest-cut';
import type { Solo } from '../../domain/solo';
import { onePlayerEndingText } from '../../formats/game-text';
import {
  factsOf,
  type FinishedRecord,
  hasFleets,
  isTwoSided,
} from '../../formats/record/game-record';
import type { GameFacts } from '../../formats/record/shots';
import { Replay } from '../../session/replay';
import { type Actions, type Binding, horizontal, key, Keymap, PAGING, vertical } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { type LegendLine, helpLegendFor } from '../widgets/board/legends';
import { BattleBoards, type GameBoards, SoloBoards } from '../widgets/game-boards';
import { HuntBoards } from '../widgets/hunt-boards';
import { drawMessage, drawTitleBar, type Message } from '../widgets/screen-bars';
import { endingSentences } from './battle-report';
import { battleDetails, volleyReport } from './commentary';
import { ReviewScreen } from './review-screen';

export const REPLAY_KEYS = new Keymap('replay', {
  ...horizontal('step back or forward', 'step'),
  ...vertical('step ten moves back or forward'),
  play: { ...key('space', 'play or pause', 'play'), keys: [' ', 'enter'] },
  first: { ...PAGING.first, hint: 'ends' },
  last: PAGING.last,
  review: key('v', 'review your shots', 'review'),
});

const MOVES_PER_LONG_STEP = 10;
const MIN_MOVE_DELAY_MS = 100;

export class ReplayScreen extends Screen {
  readonly keymap = REPLAY_KEYS;
  override readonly role = 'side';
  private boards: GameBoards;
  private readonly replay: Replay;
  private readonly facts: GameFacts;
  private isPlaying: boolean = false;

  protected readonly actions: Actions<typeof REPLAY_KEYS> = {
    left: () => this.pauseAndStep(-1),
    right: () => this.pauseAndStep(1),
    up: () => this.pauseAndStep(-MOVES_PER_LONG_STEP),
    down: () => this.pauseAndStep(MOVES_PER_LONG_STEP),
    first: () => this.pauseAndStep(-this.replay.totalMoves),
    last: () => this.pauseAndStep(this.replay.totalMoves),
    play: () => (this.isPlaying ? this.pauseAndStep(0) : this.startPlaying()),
    review: () => {
      const { record } = this.replay;
      if (hasFleets(record)) this.app.push(new ReviewScreen(this.app, record));
    },
  };

  constructor(app: ScreenHost, record: FinishedRecord) {
    super(app);
    this.replay = new Replay(record);
    this.facts = factsOf(record);
    this.boards = this.createBoards(this.replay.game);
  }

  override get keyLine(): readonly Binding[] {
    const { left, play, first, review } = REPLAY_KEYS.keys;
    return [
      { ...left, shown: '←/→' },
      { ...play, hint: this.isPlaying ? 'pause' : 'play' },
      first,
      ...(hasFleets(this.replay.record) ? [review] : []),
    ];
  }

  override get helpLegend(): LegendLine[] {
    const { game } = this.replay;
    return helpLegendFor(game.view, game);
  }

  override onHide(): void {
    super.onHide();
    this.isPlaying = false;
  }

  draw(surface: Surface): void {
    const { game, position, totalMoves } = this.replay;
    const details = game instanceof Battle ? battleDetails(game, this.facts) : [this.facts.lineUp];
    const body = drawTitleBar(surface, details, `REPLAY ${position}/${totalMoves}`);
    body.onClick((x) => this.pauseAndStep(x < body.width / 2 ? -1 : 1));
    this.boards.draw(drawMessage(body, this.message()), {});
  }

  private message(): Message {
    const { game, record, position, totalMoves } = this.replay;
    const { outcome } = record;
    if (position < totalMoves) {
      const latest = game.volleys.at(-1);
      if (latest) return volleyReport(latest, this.facts.players);
      return { text: 'Before the first shot. Every ship is shown.', tone: 'text' };
    }
    const alone = outcome.by === 'sinking' ? 'You sank the fleet.' : onePlayerEndingText(outcome);
    const text = isTwoSided(record) ? endingSentences(record, game as Battle).join(' ') : alone;
    return { text, tone: 'accent' };
  }

  private pauseAndStep(by: number): void {
    this.isPlaying = false;
    this.cancelTimer('play');
    this.seek(this.replay.position + by);
  }

  private startPlaying(): void {
    const { replay } = this;
    this.seek(replay.position < replay.totalMoves ? replay.position + 1 : 0);
    this.isPlaying = replay.position < replay.totalMoves;
    if (this.isPlaying) {
      this.startTimer('play', Math.max(MIN_MOVE_DELAY_MS, this.app.delay), () =>
        this.startPlaying(),
      );
    }
  }

  private seek(position: number): void {
    const { game } = this.replay;
    this.replay.goToMove(position);
    // Stepping back rebuilds the game from its start, so the boards must be rebuilt too.
    if (this.replay.game !== game) this.boards = this.createBoards(this.replay.game);
    this.animate(this.boards.waters);
  }

  private createBoards(game: Game): GameBoards {
    const { record } = this.replay;
    const { players } = this.facts;
    if (!hasFleets(record)) {
      return new HuntBoards(game as Hunt, players, splitIntoFewestShips(record.board));
    }
    if (!isTwoSided(record)) return new SoloBoards(game as Solo, players, record.fleets.second);
    return new BattleBoards(game as Battle, players, record.fleets);
  }
}
