import type { Battle } from '../../domain/battle';
import type { Encounter } from '../../domain/campaign/encounter';
import type { Run } from '../../domain/campaign/run';
import { SYSTEMS } from '../../domain/campaign/systems';
import type { Fleet } from '../../domain/placement/placement-validator';
import { success } from '../../domain/result';
import { Tracker } from '../../domain/target-view';
import { shootingText } from '../../formats/game-text';
import type { FinishedRecord } from '../../formats/record/game-record';
import type { EncounterHeader } from '../../formats/record/kinds/encounter';
import { TOOL_TEXT } from '../../formats/tool-text';
import { capitalised } from '../../formats/words';
import type { Placing } from '../../session/stage';
import { PICTURES, SCENE, WORDS } from '../../tui/art/endings';
import { Keymap } from '../../tui/keymap';
import { factsHeight, type Surface } from '../../tui/paint/surface';
import type { ScreenStage } from '../../tui/screen-stage';
import { GridMetrics } from '../../tui/widgets/board/grid-metrics';
import { WatersWidget } from '../../tui/widgets/board/waters-widget';
import { drawOutcome, FIGURES_WIDTH, type OutcomeText } from '../../tui/widgets/outcome-panel';
import { ALSO_PRINTED, COPY_ASKED, type Message } from '../../tui/widgets/screen-bars';
import type { CampaignSession, CampaignView } from './campaign-session';
import { ChoiceScreen } from './choice-screen';
import { EncounterScreen } from './encounter-screen';
import { drawMap, MAP_HEIGHT, MapScreen } from './map-screen';
import { NewsScreen } from './news-screen';
import { nameOf, opponentAt } from './opponents';
import {
  drawHeading,
  explained,
  flagshipWarning,
  type Note,
  refitNotes,
  stopNotes,
} from './panels';
import {
  ANCHOR,
  CHEST,
  drawPortrait,
  PORTRAIT,
  portraitOf,
  scaleOf,
  seaPicture,
} from './portraits';
import { remark } from './remarks';
import { shareLines, standingOf } from './standing';
import { TIERS } from './tiers';
import { offerText } from './wording';

const WORDS_WIDTH = 36;
/** The rows that placing needs above the notes, on the first battle's sea. */
const PLACING_ROWS = 13;
/** A square is shaded for placing if the opponent likes it more than this, from 0 to 1. */
const WELL_LIKED = 0.6;

export async function screenView(
  stage: ScreenStage,
  campaign: CampaignSession,
): Promise<CampaignView> {
  const { app } = stage;
  const { isFirstRun } = await stage.work(standingOf(stage.services));
  return {
    chooseRoute: async (run) =>
      run.lanes.length > 1 ? stage.ask((answer) => new MapScreen(app, run, answer)) : 0,
    choosePrize: (run) => choosePrize(stage, run),
    place: (run, placing) => place(stage, run, placing),
    async fight(run, session): Promise<void> {
      const game = session.game as Encounter;
      const battle = { run, game, teaches: isFirstRun && run.stage === 1 };
      const { fleets } = await stage.follow<Battle, FinishedRecord<EncounterHeader>>(
        session,
        (...seat) => new EncounterScreen(app, ...seat, battle),
        campaign,
      );
      await showBattleEnd(stage, campaign.run, game, fleets.second);
    },
    ending: (run, hints) => showEnding(stage, run, hints),
  };
}

/** The usual placing, shaded where the opponent fires first, over what is known of the battle. */
async function place(stage: ScreenStage, run: Run, placing: Placing): Promise<Fleet> {
  const { rules } = placing.terms;
  const { searches } = opponentAt(run.leg.stop);
  const view = new Tracker(rules);
  const searchedFirst = rules.size
    .squares()
    .filter((at) => view.knowledge.at(at) !== 'land' && (searches?.(at, view) ?? 0) > WELL_LIKED);
  const [[title, rule], , [, habit]] = stopNotes(run.leg.stop);
  const carried = run.ships.map(({ system }) => TOOL_TEXT[system.name].title);
  const notes: Note[] = [
    ['Habit', habit + (searchedFirst.length > 0 ? ' Those squares are shaded.' : '')],
    [title, explained(rule)],
    run.lanes.length > 1
      ? ['Ships', 'Each carries a system, which is lost for the battle if it sinks.']
      : [
          'Route',
          `The only way on is battle ${run.stage} of ${run.battles}. You have ${run.hull} hull.`,
        ],
  ];
  // Messages name the tier's rules, which no prize screen has listed before the first battle.
  const all = run.stage === 1 ? [...notes, ...refitNotes(run)] : notes;
  stage.footer = {
    keymap: new Keymap('campaign', {}),
    keyLine: (own): typeof own => own,
    press: (): boolean => false,
    draw(surface): Surface {
      const fits = factsHeight(all, surface.width - 2) + PLACING_ROWS <= surface.height;
      const shown = fits ? all : notes;
      const rows = factsHeight(shown, surface.width - 2) + 1;
      surface
        .part(0, surface.height - rows + 1)
        .padded()
        .facts(shown);
      return surface.withoutBottom(rows);
    },
  };
  const fleet = await stage.place({ ...placing, searchedFirst, carried }, success);
  stage.footer = undefined;
  return fleet;
}

/** Gives an index into the offers, or nothing if they are declined. */
async function choosePrize(stage: ScreenStage, run: Run): Promise<number | undefined> {
  const { offers, picks } = run;
  const isPort = run.leg.stop.kind === 'port';
  const systems = run.ships.map(({ system: { name, cost, power } }): Note => [
    TOOL_TEXT[name].title,
    `${cost} energy. ${SYSTEMS[name].text(power)}`,
  ]);
  const prize = `Take ${picks > 1 ? picks : 'one'}, for the whole run. A refit works by itself; a system costs energy.`;
  const choosing = {
    choices: [
      ...offers.map((offer) => {
        const { name, text } = offerText(run, offer);
        const kind = offer.kind === 'repair' ? '' : ` (${offer.kind})`;
        return {
          name: name + kind,
          text: explained(text),
          picture: offer.kind === 'repair' ? ANCHOR : CHEST,
        };
      }),
      { name: 'Nothing', text: 'Sail on as you are.', picture: seaPicture(run.leg.stop.rules) },
    ],
    request: isPort ? `The port has time for one job. ${flagshipWarning(run)}` : prize,
    owned: [...refitNotes(run), ...systems],
    drawHeading: (surface: Surface): Surface =>
      drawHeading(surface, run, isPort ? 'PORT' : 'PRIZE'),
  };
  const index = await stage.ask<number>((answer) => new ChoiceScreen(stage.app, choosing, answer));
  return index < offers.length ? index : undefined;
}

/** Shows where the enemy's ships lay, beside the rumour that told of it, and what was won or lost. */
function showBattleEnd(
  stage: ScreenStage,
  after: Run,
  game: Encounter,
  enemy?: Fleet,
): Promise<void> {
  const { won, stop, damage = 0 } = after.leg;
  const { title, rumour } = opponentAt(stop);
  const waters = new WatersWidget(game, 'first', enemy?.ships);
  const cost =
    damage < 0 ? `You gained ${-damage} hull.` : `The battle cost ${damage || 'no'} hull.`;
  const onward = stop.kind === 'port' ? 'You reach the port.' : 'You sail on with no prize.';
  const loss = after.isOver ? 'The run is over.' : `${onward} Every ship is afloat again.`;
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
      title: `${nameOf(stop.opponent)}'s fleet`,
    });
    const side = area.part(boardWidth + 1, 0, area.width - boardWidth - 2);
    const style = won ? theme.selected : theme.alarm;
    side.top(1).banner([won ? `You beat ${title}!` : `${capitalised(title)} wins.`], style);
    drawPortrait(
      side.part(0, 2, side.width, PORTRAIT.height * scale),
      portraitOf(stop.opponent),
      scale,
    );
    const y = side.paragraph(
      3 + PORTRAIT.height * scale,
      remark(stop.opponent, won ? 'loses' : 'wins'),
      theme.strong,
    );
    side.paragraph(y + 1, `Rumour: ${rumour}\n${shootingText(game.viewOf('first'))}`, theme.dim);
  };
  const message: Message = won
    ? { text: cost, tone: 'good' }
    : { text: `${cost} ${loss}`, tone: 'bad' };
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
  const { stop } = run.leg;
  const outcome: OutcomeText = {
    word: isWon ? WORDS.victory : WORDS.defeat,
    picture: isWon ? PICTURES.cup : PICTURES.sinking,
    isDefeat: !isWon,
    banner: [isWon ? 'The campaign is won!' : `Sunk by ${opponentAt(stop).title} at ${stop.sea}.`],
    facts: ['', ...lines].map((line) => ['', line]),
  };
  const draw = (surface: Surface): void => {
    const scale = scaleOf(surface);
    const spare = surface.height - SCENE.height * scale;
    const chartHeight =
      spare < MAP_HEIGHT.least || surface.width < 80 ? 0 : Math.min(spare, MAP_HEIGHT.most);
    drawMap(surface.top(chartHeight), run);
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
