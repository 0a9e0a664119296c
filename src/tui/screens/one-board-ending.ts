import { personalBest, rankNews, comparableEarlierWins } from '../../analysis/achievements';
import type { Work } from '../../analysis/work';
import type { Game } from '../../domain/game';
import { type FinishedRecord, gameOf, type GameRecord } from '../../formats/record/game-record';
import { summarise } from '../../formats/record/kinds';
import { counted, percent } from '../../formats/words';
import { openFirstFinishedGame } from '../../session/stored-games';
import { PICTURES, SCENE, WORDS } from '../art/endings';
import { key, Keymap } from '../keymap';
import type { Fact, Surface } from '../paint/surface';
import type { ScreenHost } from '../screen';
import { type ScreenFlow, ScreenStage } from '../screen-stage';
import { GridMetrics } from '../widgets/board/grid-metrics';
import type { ShownShips } from '../widgets/board/square-look';
import { WatersWidget } from '../widgets/board/waters-widget';
import { drawOutcome } from '../widgets/outcome-panel';
import { drawMessage, drawTitleBar } from '../widgets/screen-bars';
import { drawGoodNews, EndScreen, type NextStep, SCROLL_KEYS } from './end-screen';
import { ReplayScreen } from './replay-screen';

export const ONE_BOARD_END_KEYS = new Keymap('end of a game on one board', {
  ...SCROLL_KEYS,
  again: key('r', 'play again, against a new random fleet'),
  replay: key('p', 'replay the game', 'replay'),
});

const ART_BY_MOOD = {
  triumph: { word: WORDS.victory, picture: PICTURES.fireworks },
  onPar: { word: WORDS.onPar, picture: PICTURES.fireworks },
  done: { word: WORDS.sunk, picture: PICTURES.homeward },
  weary: { word: WORDS.sunk, picture: PICTURES.rain },
  gaveUp: { word: WORDS.gaveUp, picture: PICTURES.whiteFlag },
};

/** A headline on how the game went, and a mood that selects the end screen's art. */
export interface Reaction {
  readonly mood: keyof typeof ART_BY_MOOD;
  readonly headline: string;
}

/** The reactions used when the mode's report supplies no reaction. */
const FOUND: Reaction = { mood: 'triumph', headline: 'You found every ship!' };
const DEFAULT_GIVE_UP_REACTION: Reaction = { mood: 'gaveUp', headline: 'You gave up the search.' };

/** The contents of the end screen of a one-board game. The fields are read on every redraw. */
export interface OneBoardReport {
  readonly keymap?: Keymap;
  readonly steps?: readonly NextStep[];
  readonly analysis?: Work<void>;
  /** The details in the title bar. */
  readonly details: readonly string[];
  readonly boardTitle: string;
  /** The ships to reveal. */
  readonly ships?: ShownShips;
  readonly reaction?: Reaction;
  /** Shown unless there is a new rank or a personal best to announce. */
  readonly goodNews?: string;
  readonly message: string;
  /** Extra labelled values, listed after the counts of shots and hits. */
  readonly facts: readonly Fact[];
  /** Whether an earlier win may be compared with this game for a personal best. */
  isComparable?(earlier: GameRecord): boolean;
}

const LEAST_BOARD = { width: 24, height: SCENE.height * 2 };

/** `again` holds the flow that starts another game, and its hint for the key line. */
export function showOneBoardEnding(
  app: ScreenHost,
  record: FinishedRecord,
  report: OneBoardReport,
  again: { readonly hint: string; readonly flow: ScreenFlow },
): void {
  const { keys } = ONE_BOARD_END_KEYS;
  const steps: NextStep[] = [
    ...(report.steps ?? []),
    { ...keys.again, hint: again.hint, run: () => void ScreenStage.run(app, again.flow) },
    { ...keys.replay, run: () => app.push(new ReplayScreen(app, record)) },
  ];
  app.switchTo(new OneBoardEnding(app, record, report, steps));
}

/** The end of a game on one board: the revealed board beside the outcome. */
class OneBoardEnding extends EndScreen {
  readonly keymap: Keymap;
  private readonly game: Game;
  private readonly waters: WatersWidget;
  private newRankText: string | undefined;
  private personalBestText: string | undefined;
  private personalBestFacts: Fact[] = [];

  constructor(
    app: ScreenHost,
    private readonly record: FinishedRecord,
    private readonly report: OneBoardReport,
    protected readonly nextSteps: readonly NextStep[],
  ) {
    super(app);
    this.keymap = report.keymap ?? ONE_BOARD_END_KEYS;
    this.game = gameOf(record);
    this.waters = new WatersWidget(this.game, 'first', report.ships);
    this.scrollableGrids = [this.waters.grid];
  }

  draw(surface: Surface): void {
    const { report } = this;
    const isWon = this.record.outcome.by === 'sinking';
    const news = this.newRankText ?? this.personalBestText ?? report.goodNews;
    const view = this.game.viewOf('first');
    const { mood, headline } = report.reaction ?? (isWon ? FOUND : DEFAULT_GIVE_UP_REACTION);
    const { word, picture } = ART_BY_MOOD[mood];
    const body = drawTitleBar(surface, report.details, isWon ? word.text : 'GIVEN UP', !isWon);
    const above = drawMessage(body, { text: report.message, tone: 'accent' });
    const room = news ? drawGoodNews(above, news) : above;

    const widest = room.width - SCENE.width - 2;
    const metrics = GridMetrics.within(view.size, widest, room.height);
    const width = Math.min(widest, Math.max(metrics.width + 2, LEAST_BOARD.width));
    const side = room.width - width - 2 >= 2 * SCENE.width ? 2 * SCENE.width : SCENE.width;
    const area = room.centre(width + 2 + side, Math.max(metrics.height, LEAST_BOARD.height));
    this.waters.draw(area.part(0, 0, width), { title: report.boardTitle });
    drawOutcome(area.part(width + 1, 0, side), {
      word,
      picture: news && mood === 'triumph' ? PICTURES.cup : picture,
      isDefeat: !isWon,
      banner: [headline],
      facts: [
        ['Shots', String(view.shots.length)],
        ['Hits', `${view.hits}, accuracy ${percent(view.hits, view.shots.length)}`],
        ...report.facts,
        ...this.personalBestFacts,
      ],
    });
  }

  protected override *analyse(): Work<void> {
    if (this.report.analysis) yield* this.report.analysis;
    yield* this.findPersonalBest();
    this.newRankText = yield* rankNews(this.record, this.app.services);
  }

  private *findPersonalBest(): Work<void> {
    const { games } = this.app.services;
    const game = summarise(this.record, '');
    if (!game.won) return;
    const history = yield* games.finished();
    const rivals = history.ok ? comparableEarlierWins(game, history.value.games) : [];
    for (const [done, rival] of rivals.entries()) {
      yield { doing: 'Looking for your best game', done, total: rivals.length };
      const stored = openFirstFinishedGame(rival.file, games);
      if (!stored.ok || !this.report.isComparable?.(stored.value)) continue;
      this.personalBestText = personalBest(game, rival);
      this.personalBestFacts = [['Best', counted(Math.min(game.shots, rival.shots), 'shot')]];
      return;
    }
  }
}
