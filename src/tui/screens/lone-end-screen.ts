import { personalBest, rivalsOf } from '../../analysis/achievements';
import { rankNews } from '../../analysis/rank-news';
import type { Work } from '../../analysis/work';
import type { Game } from '../../domain/game';
import { type FinishedRecord, gameOf, type GameRecord } from '../../formats/record/game-record';
import { summarise } from '../../formats/record/kinds';
import { counted, percent } from '../../formats/words';
import { finishedGame } from '../../session/stored-games';
import { PICTURES, SCENE, WORDS } from '../art/endings';
import { type Actions, arrows, type Binding, key, Keymap } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen, type ScreenHost } from '../screen';
import { type ScreenFlow, ScreenStage } from '../screen-stage';
import { GridMetrics } from '../widgets/board/grid-metrics';
import { arrowActions } from '../widgets/board/grid-widget';
import type { ShownShips } from '../widgets/board/square-look';
import { WatersWidget } from '../widgets/board/waters-widget';
import { drawMessage, drawTitleBar } from '../widgets/chrome';
import { drawFoot, drawOutcome, type Fact } from '../widgets/outcome-panel';
import { ReplayScreen } from './replay-screen';

export const LONE_END_KEYS = new Keymap('end of a game for one', {
  ...arrows('scroll a large board'),
  again: key('r', 'play again, against a new random fleet'),
  copy: key('c', 'copy a daily or challenge result, if the terminal allows it', 'copy'),
  calendar: key('d', 'after a daily fleet, open the calendar', 'calendar'),
  hide: key('f', 'after a challenge, hide a fleet in return', 'hide a fleet'),
  review: key('v', 'review your shots, except in a hunt', 'review'),
  replay: key('p', 'replay the game', 'replay'),
});

const MOODS = {
  triumph: { word: WORDS.victory, picture: PICTURES.fireworks },
  level: { word: WORDS.onPar, picture: PICTURES.fireworks },
  done: { word: WORDS.sunk, picture: PICTURES.homeward },
  weary: { word: WORDS.sunk, picture: PICTURES.rain },
  gaveUp: { word: WORDS.gaveUp, picture: PICTURES.whiteFlag },
};

/** What happened, and how much there is to celebrate. */
export interface LoneScene {
  readonly mood: keyof typeof MOODS;
  readonly headline: string;
}

/** For a game that has no par to be measured against. */
const FOUND: LoneScene = { mood: 'triumph', headline: 'You found every ship!' };
const NOT_FOUND: LoneScene = { mood: 'gaveUp', headline: 'You gave up the search.' };

/** What is particular to one kind of game for one. */
export interface LoneEnding {
  /** For the title bar. */
  readonly details: readonly string[];
  readonly boardTitle: string;
  readonly ships?: ShownShips;
  readonly scene?: LoneScene;
  /** Good news of its own, for the ribbon. */
  readonly cheer?: string;
  /** For the message line. */
  readonly figures: string;
  readonly facts: readonly Fact[];
  /** What playing again means, for the key line. */
  readonly again: string;
  copy?(): void;
  calendar?(): void;
  hide?(): void;
  review?(): void;
  /** Works out figures that are to fill in after the first frame. */
  study?(): Work<void>;
  /** Whether an earlier win under the same rules is a fair match for a personal best. */
  isRival(other: GameRecord): boolean;
}

const LEAST_BOARD = { width: 24, height: SCENE.height * 2 };

export class LoneEndScreen extends Screen {
  readonly keymap = LONE_END_KEYS;
  private readonly game: Game;
  private readonly waters: WatersWidget;
  private readonly study: Work<void> = this.studyGame();
  private rank: string | undefined;
  private achievement: string | undefined;
  private standingBest: Fact[] = [];

  protected readonly actions: Actions<typeof LONE_END_KEYS> = {
    ...arrowActions((direction) => this.waters.grid.scroll(direction)),
    again: () => void ScreenStage.run(this.app, this.again),
    copy: () => this.ending.copy?.(),
    calendar: () => this.ending.calendar?.(),
    hide: () => this.ending.hide?.(),
    review: () => this.ending.review?.(),
    replay: () => this.app.push(new ReplayScreen(this.app, this.record)),
  };

  constructor(
    app: ScreenHost,
    private readonly record: FinishedRecord,
    private readonly ending: LoneEnding,
    private readonly again: ScreenFlow,
  ) {
    super(app);
    this.game = gameOf(record);
    this.waters = new WatersWidget(this.game, 'first', ending.ships);
  }

  override get keyLine(): readonly Binding[] {
    const { ending } = this;
    const keys = this.keymap.keys;
    const own = (...names: (keyof LoneEnding & keyof typeof keys)[]): Binding[] =>
      names.filter((name) => name in ending).map((name) => keys[name]);
    const again = { ...keys.again, hint: ending.again };
    return [...own('copy', 'calendar', 'hide', 'review'), again, keys.replay];
  }

  /** The first frame does not wait for the history. */
  override show(): void {
    this.after('work', 0, () => this.workOn(this.study));
  }

  draw(surface: Surface): void {
    const { theme } = surface;
    const { ending } = this;
    const achievement = this.rank ?? this.achievement ?? ending.cheer;
    const { outcome } = this.record;
    const view = this.game.viewOf('first');
    const isWon = outcome.by === 'sinking';
    const { mood, headline } = ending.scene ?? (isWon ? FOUND : NOT_FOUND);
    const { word, picture } = MOODS[mood];
    const body = drawTitleBar(
      surface,
      ending.details,
      isWon ? [word.text, theme.selected] : ['GIVEN UP', theme.alarm],
    );
    const message = { text: ending.figures, tone: 'accent' } as const;
    const above = achievement ? drawMessage(body, message) : body;
    const room = drawFoot(above, achievement, message);

    const widest = room.width - SCENE.width - 2;
    const metrics = GridMetrics.within(view.size, widest, room.height);
    const width = Math.min(widest, Math.max(metrics.width + 2, LEAST_BOARD.width));
    const side = room.width - width - 2 >= 2 * SCENE.width ? 2 * SCENE.width : SCENE.width;
    const area = room.centre(width + 2 + side, Math.max(metrics.height, LEAST_BOARD.height));
    this.waters.draw(area.part(0, 0, width), { title: ending.boardTitle });
    drawOutcome(area.part(width + 1, 0, side), {
      word,
      picture: achievement && mood === 'triumph' ? PICTURES.cup : picture,
      isDefeat: !isWon,
      banner: [headline],
      facts: [
        ['Shots', String(view.shots.length)],
        ['Hits', `${view.hits}, accuracy ${percent(view.hits, view.shots.length)}`],
        ...ending.facts,
        ...this.standingBest,
      ],
    });
  }

  private *studyGame(): Work<void> {
    if (this.ending.study) yield* this.ending.study();
    yield* this.compareWithHistory();
    this.rank = yield* rankNews(this.record, this.app.services);
  }

  private *compareWithHistory(): Work<void> {
    const { games } = this.app.services;
    const game = summarise(this.record, '');
    if (!game.won) return;
    const history = yield* games.finished();
    const rivals = history.ok ? rivalsOf(game, history.value.games) : [];
    for (const [done, rival] of rivals.entries()) {
      yield { doing: 'Looking for your best game', done, total: rivals.length };
      const stored = finishedGame(rival.file, games);
      if (!stored.ok || !this.ending.isRival(stored.value)) continue;
      this.achievement = personalBest(game, rival);
      this.standingBest = [['Best', counted(Math.min(game.shots, rival.shots), 'shot')]];
      return;
    }
  }
}
