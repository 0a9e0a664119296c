import type { Encounter } from '../../domain/campaign/encounter';
import type { Run } from '../../domain/campaign/run';
import type { Fleet } from '../../domain/placement/placement-validator';
import { shootingText } from '../../formats/game-text';
import { capitalised } from '../../formats/words';
import { PICTURES, SCENE, WORDS } from '../../tui/art/endings';
import { key, Keymap } from '../../tui/keymap';
import type { Surface } from '../../tui/paint/surface';
import type { Screen, ScreenHost } from '../../tui/screen';
import type { ScreenStage } from '../../tui/screen-stage';
import { endScreen, type NextStep } from '../../tui/screens/end-screen';
import { GridMetrics } from '../../tui/widgets/board/grid-metrics';
import { WatersWidget } from '../../tui/widgets/board/waters-widget';
import { drawOutcome, OUTCOME_TEXT_WIDTH, type OutcomeText } from '../../tui/widgets/outcome-panel';
import {
  ALSO_PRINTED,
  COPY_ASKED,
  drawMessage,
  drawTitleBar,
  type Message,
} from '../../tui/widgets/screen-bars';
import { drawMap, MAP_HEIGHT } from './map-screen';
import { opponentName, opponentAt } from './opponents';
import { drawHullAndSystems, titleOf } from './panels';
import { drawPortrait, PORTRAIT_SIZE, portraitOf, portraitScale } from './portraits';
import { remark } from './remarks';
import { shareableResultLines } from './standing';
import { TIERS } from './tiers';

export const RESULT_KEYS = new Keymap('campaign result', {
  onward: {
    ...key('enter', 'after a battle, go on; so does a click', 'go on'),
    keys: ['enter', ' '],
  },
  copy: key('c', 'after a run, copy the result', 'copy'),
  next: key('n', 'after winning a run, start one at the next tier', 'next tier'),
  again: key('r', 'after a run, start another', 'new run'),
});

const TEXT_COLUMN_WIDTH = 36;

/** Shows the enemy's fleet, the rumour about that fleet, and the hull gained or lost. */
export function showBattleEnd(
  stage: ScreenStage,
  after: Run,
  game: Encounter,
  enemy?: Fleet,
): Promise<void> {
  const { won, stop, damage = 0 } = after.leg;
  const { title, rumourText } = opponentAt(stop);
  const waters = new WatersWidget(game, 'first', enemy?.ships);
  const cost =
    damage < 0 ? `You gained ${-damage} hull.` : `The battle cost ${damage || 'no'} hull.`;
  const onward = stop.kind === 'port' ? 'You reach the port.' : 'You sail on with no prize.';
  const loss = after.isOver ? 'The run is over.' : `${onward} Every ship is afloat again.`;
  const draw = (surface: Surface): void => {
    const { theme, width, height } = surface;
    const scale = portraitScale(surface);
    const board = GridMetrics.within(game.rules.size, width - TEXT_COLUMN_WIDTH + 2, height);
    const boardWidth = Math.max(board.width + 1, 24);
    const area = surface.centre(
      boardWidth + 2 + TEXT_COLUMN_WIDTH * scale,
      Math.max(board.height, 10 + PORTRAIT_SIZE.height * scale),
    );
    waters.draw(area.part(0, 0, boardWidth).centre(boardWidth, board.height), {
      title: `${opponentName(stop.opponent)}'s fleet`,
    });
    const side = area.part(boardWidth + 1, 0, area.width - boardWidth - 2);
    const style = won ? theme.selected : theme.alarm;
    side.topRows(1).drawBanner([won ? `You beat ${title}!` : `${capitalised(title)} wins.`], style);
    drawPortrait(
      side.part(0, 2, side.width, PORTRAIT_SIZE.height * scale),
      portraitOf(stop.opponent),
      scale,
    );
    const y = side.paragraph(
      3 + PORTRAIT_SIZE.height * scale,
      remark(stop.opponent, won ? 'loses' : 'wins'),
      theme.strong,
    );
    side.paragraph(
      y + 1,
      `Rumour: ${rumourText}\n${shootingText(game.viewOf('first'))}`,
      theme.dim,
    );
  };
  const message: Message = won
    ? { text: cost, tone: 'good' }
    : { text: `${cost} ${loss}`, tone: 'bad' };
  return stage.ask((answer) => {
    const step = { ...RESULT_KEYS.keys.onward, run: (): void => answer() };
    return resultScreen(stage.app, after, message, [step], (body) => {
      body.onClick(step.run);
      draw(body);
    });
  });
}

/** Shows the end of a run. Returns the next run's tier once the player asks for another run. */
export function showRunEnd(
  stage: ScreenStage,
  run: Run,
  hints: number,
): Promise<number | undefined> {
  const { app } = stage;
  const isWon = run.phase === 'won';
  const lines = shareableResultLines(run, hints);
  const harder = isWon && TIERS.at(run.tier);
  const { stop } = run.leg;
  const outcome: OutcomeText = {
    word: isWon ? WORDS.victory : WORDS.defeat,
    picture: isWon ? PICTURES.cup : PICTURES.sinking,
    isDefeat: !isWon,
    banner: [isWon ? 'The campaign is won!' : `Sunk by ${opponentAt(stop).title} at ${stop.sea}.`],
    facts: ['', ...lines].map((line) => ['', line]),
  };
  const draw = (surface: Surface): void => {
    const scale = portraitScale(surface);
    const spare = surface.height - SCENE.height * scale;
    const chartHeight =
      spare < MAP_HEIGHT.least || surface.width < 80 ? 0 : Math.min(spare, MAP_HEIGHT.most);
    drawMap(surface.topRows(chartHeight), run);
    const rest = surface.part(0, chartHeight);
    drawOutcome(
      rest.centre(
        SCENE.width * scale + 1 + OUTCOME_TEXT_WIDTH,
        surface.width < 80 ? rest.height : SCENE.height * scale,
      ),
      outcome,
    );
  };
  const text = harder
    ? `Tier ${run.tier + 1}, ${harder.name}, is open. Press n to sail it.`
    : `${isWon ? 'There is no harder tier. ' : ''}Press r for a new run, on other seas.`;
  const message = { text, tone: 'accent' as const };
  app.printOnQuit(() => lines.join('\n'));
  const copy = (): void => {
    app.copyToClipboard(lines.join('\n'));
    message.text = `${COPY_ASKED} ${ALSO_PRINTED}`;
  };
  return stage.ask((answer) => {
    const { keys } = RESULT_KEYS;
    const steps: NextStep[] = [
      { ...keys.copy, run: copy },
      ...(harder ? [{ ...keys.next, run: (): void => answer(run.tier + 1) }] : []),
      { ...keys.again, run: () => answer(run.tier) },
    ];
    return resultScreen(app, run, message, steps, draw);
  });
}

function resultScreen(
  app: ScreenHost,
  run: Run,
  message: Message,
  steps: readonly NextStep[],
  draw: (body: Surface) => void,
): Screen {
  return endScreen(app, RESULT_KEYS, steps, (surface) => {
    const body = drawTitleBar(surface, titleOf(run), `${run.wins} OF ${run.battles} WON`);
    draw(drawMessage(drawHullAndSystems(body, run), message));
  });
}
