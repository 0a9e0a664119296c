import type { Battle } from '../../domain/battle';
import type { Fleet } from '../../domain/placement/placement-validator';
import { success } from '../../domain/result';
import { shootingText } from '../../formats/game-text';
import { sizeText } from '../../formats/rules-text';
import { arsenalText, TOOL_TEXT, toolsInHand, toolWord } from '../../formats/tool-text';
import { capitalised, counted, listed } from '../../formats/words';
import { PICTURES, SCENE, WORDS } from '../../tui/art/endings';
import type { Surface } from '../../tui/paint/surface';
import type { ScreenStage } from '../../tui/screen-stage';
import { GridMetrics } from '../../tui/widgets/board/grid-metrics';
import { WatersWidget } from '../../tui/widgets/board/waters-widget';
import { drawOutcome, FIGURES_WIDTH, type OutcomeText } from '../../tui/widgets/outcome-panel';
import { ALSO_PRINTED, COPY_ASKED, type Message } from '../../tui/widgets/screen-bars';
import type { CampaignSession, CampaignView } from './campaign-session';
import { drawChart } from './chart';
import { type Card, ChoiceScreen, type Choosing } from './choice-screen';
import { battleFooter } from './footer';
import { NewsScreen } from './news-screen';
import { nameOf, type OpponentId, OPPONENTS } from './opponents';
import { drawPortrait, PORTRAIT, PORTRAITS, scaleOf, seaPicture, TOOL_PICTURES } from './portraits';
import { remark } from './remarks';
import { BATTLES, type Reward, type Route, Run, TIERS } from './run';
import { SEAS } from './seas';
import { shareLines } from './standing';

const WHAT_A_RUN_IS = `Win ${BATTLES} battles; a loss costs a life. Choose your first.`;
const DANGER_TONES = { calm: 'text', risky: 'accent', deadly: 'bad' } as const;
const TIER_FACES: readonly OpponentId[] = ['fisher', 'corsair', 'ghost'];
const WORDS_WIDTH = 36;

export function screenView(stage: ScreenStage, campaign: CampaignSession): CampaignView {
  return {
    chooseRoute: (run) => chooseRoute(stage, run),
    pickTool: (run) => pickTool(stage, run),
    place(run, placing): Promise<Fleet> {
      stage.footer = battleFooter(run);
      return stage.place(placing, success);
    },
    async fight(run, session): Promise<void> {
      const { game } = session;
      stage.footer = battleFooter(run, game);
      await stage.play(session, campaign);
      stage.footer = undefined;
      await showBattleEnd(stage, campaign.run, {
        game,
        enemy: run.encounter().enemyFleet,
      });
    },
    ending: (run, hints) => showEnding(stage, run, hints),
  };
}

function choose(stage: ScreenStage, choosing: Choosing): Promise<number> {
  return stage.ask((answer) => new ChoiceScreen(stage.app, choosing, answer));
}

/** Gives an index into the routes on offer. */
function chooseRoute(stage: ScreenStage, run: Run): Promise<number> {
  const { routes } = run;
  const later =
    routes.length > 1
      ? 'Choose your course. The greater risk has the better prize.'
      : 'Only the Admiral is left. Spend all that you have.';
  return choose(stage, {
    cards: routes.map((route) => routeCard(run, route)),
    request: run.stage === 1 ? WHAT_A_RUN_IS : later,
    chart: (chosen) => [run, routes[chosen]],
  });
}

function routeCard(run: Run, route: Route): Card {
  const { opponent, sea, danger, enemyTools, reward } = route;
  const { title, rumour, manner } = OPPONENTS[opponent];
  const rules = run.rulesOf(route);
  const charges = Object.values(enemyTools).reduce((sum, held) => sum + held, 0);
  const prize = run.stage === BATTLES ? 'the campaign' : rewardText(reward);
  return {
    title: capitalised(title),
    pictures: [PORTRAITS[opponent], seaPicture(rules)],
    facts: [
      { text: `${SEAS[sea].name} ${sizeText(rules.size)}`, tone: 'text' },
      {
        text: capitalised(danger) + (charges ? `, ${counted(charges, 'tool')}` : ''),
        tone: DANGER_TONES[danger],
      },
      { text: prize ? `Win ${prize}` : 'No extra prize', tone: prize ? 'good' : 'text' },
    ],
    story: `"${rumour}"`,
    note: manner + (charges ? ` Has ${listed(toolsInHand(enemyTools).map(toolWord))}.` : ''),
  };
}

/** Empty if there is none. */
function rewardText({ lives, tools }: Reward): string {
  const spoils = toolsInHand(tools).length > 0 ? [arsenalText(tools)] : [];
  return [...(lives ? [counted(lives, 'life', 'lives')] : []), ...spoils].join(', ');
}

/** Gives an index into the tools on offer. */
function pickTool(stage: ScreenStage, run: Run): Promise<number> {
  return choose(stage, {
    cards: run.offers.map(({ name, charges }) => ({
      title: TOOL_TEXT[name].title,
      pictures: [TOOL_PICTURES[name]],
      facts: [{ text: `+${counted(charges, 'charge')}`, tone: 'good' }],
      story: TOOL_TEXT[name].summary,
    })),
    request: 'Take one from the wreck. Unused charges carry over.',
    chart: () => [run],
  });
}

/** Gives a tier from 1 to `openTier`. */
export async function chooseTier(stage: ScreenStage, openTier: number): Promise<number> {
  const index = await choose(stage, {
    cards: TIERS.slice(0, openTier).map(({ name, lives }, at) => ({
      title: name,
      pictures: [PORTRAITS[TIER_FACES[at % TIER_FACES.length]]],
      facts: [{ text: `Tier ${at + 1}, ${counted(lives, 'life', 'lives')}`, tone: 'good' }],
      story: at === 0 ? 'The gentlest way to the Admiral.' : `Harder opponents than at tier ${at}.`,
    })),
    request: 'Choose a tier for your new run.',
    first: openTier - 1,
    chart: (chosen) => [new Run('', chosen + 1)],
  });
  return index + 1;
}

/** Shows where the enemy's ships lay, beside the rumour that told of it, and what was won or lost. */
function showBattleEnd(
  stage: ScreenStage,
  after: Run,
  { game, enemy }: { game: Battle; enemy: Fleet },
): Promise<void> {
  const { won, route } = after.leg;
  const { title, rumour } = OPPONENTS[route.opponent];
  const waters = new WatersWidget(game, 'first', enemy.ships);
  const prize = rewardText(route.reward);
  const gain = after.isOver
    ? 'The last battle is won.'
    : `You win ${prize && `${prize} and `}a tool of your choice.`;
  const loss = after.isOver
    ? 'That was your last life.'
    : 'You lose a life. Next try: a new fleet, the same habit, no enemy tools.';
  const draw = (surface: Surface): void => {
    const { theme, width, height } = surface;
    const scale = scaleOf(surface);
    const board = GridMetrics.within(game.rules.size, width - WORDS_WIDTH + 2, height);
    const boardWidth = Math.max(board.width + 1, 24);
    const area = surface.centre(
      boardWidth + 2 + WORDS_WIDTH * scale,
      Math.max(board.height, 10 + PORTRAIT.height * scale),
    );
    waters.draw(area.part(0, 0, boardWidth).centre(boardWidth, board.height), {
      title: `${nameOf(route.opponent)}'s fleet`,
    });
    const side = area.part(boardWidth + 1, 0, area.width - boardWidth - 2);
    const style = won ? theme.selected : theme.alarm;
    side.row(0).fill(style);
    side.centred(0, [won ? `You beat ${title}!` : `${capitalised(title)} wins.`, style]);
    drawPortrait(
      side.part(0, 2, side.width, PORTRAIT.height * scale),
      PORTRAITS[route.opponent],
      scale,
    );
    const y = side.paragraph(
      3 + PORTRAIT.height * scale,
      remark(route.opponent, won ? 'loses' : 'wins'),
      theme.strong,
    );
    side.paragraph(y + 1, `Rumour: ${rumour}\n${shootingText(game.viewOf('first'))}`, theme.dim);
  };
  const message: Message = won ? { text: gain, tone: 'good' } : { text: loss, tone: 'bad' };
  return stage.ask(
    (onward) =>
      new NewsScreen(stage.app, { run: after, message, draw, actions: { onward: () => onward() } }),
  );
}

/** Gives the tier of another run, once one is asked for. */
function showEnding(stage: ScreenStage, run: Run, hints: number): Promise<number | undefined> {
  const { app } = stage;
  const isWon = run.phase === 'won';
  const lines = shareLines(run, hints);
  const harder = isWon && TIERS.at(run.tier);
  const { opponent, sea } = run.leg.route;
  const outcome: OutcomeText = {
    word: isWon ? WORDS.victory : WORDS.defeat,
    picture: isWon ? PICTURES.cup : PICTURES.sinking,
    isDefeat: !isWon,
    banner: [
      isWon ? 'The campaign is won!' : `Sunk by ${OPPONENTS[opponent].title} at ${SEAS[sea].name}.`,
    ],
    facts: ['', ...lines].map((line) => ['', line]),
  };
  const draw = (surface: Surface): void => {
    const scale = scaleOf(surface);
    const chartHeight = Math.min(
      18,
      surface.width < 80 ? 3 : surface.height - SCENE.height * scale - 3,
    );
    drawChart(surface.part(0, 0, surface.width, chartHeight), run);
    const rest = surface.part(0, chartHeight);
    drawOutcome(
      rest.centre(
        SCENE.width * scale + 1 + FIGURES_WIDTH,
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
    app.copy(lines.join('\n'));
    message.text = `${COPY_ASKED} ${ALSO_PRINTED}`;
  };
  return stage.ask((answer) => {
    const actions = {
      copy,
      again: (): void => answer(run.tier),
      ...(harder && { next: (): void => answer(run.tier + 1) }),
    };
    return new NewsScreen(app, { run, message, draw, actions });
  });
}
