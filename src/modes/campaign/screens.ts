import { success } from '../../domain/result';
import type { ScreenStage } from '../../tui/screen-stage';
import type { CampaignSession, CampaignView } from './campaign-session';
import { drawChart } from './chart';
import { type Card, ChoiceScreen, type Choosing } from './choice-screen';
import { dealRun } from './dealer';
import { battleFooter } from './footer';
import { NewsScreen } from './news-screen';
import { nameOf } from './opponents';
import { TIERS } from './tiers';
import { offerText, PRIZE_TEXT } from './wording';

export function screenView(stage: ScreenStage, campaign: CampaignSession): CampaignView {
  return {
    chooseRoute: (run) =>
      choose(stage, {
        cards: run.lanes
          .map((lane) => run.map[run.stage - 1][lane])
          .map(({ opponent, kind }) => card(nameOf(opponent), `Prize: ${PRIZE_TEXT[kind]}.`)),
        request: 'Choose your course.',
        chart: (chosen) => [run, run.lanes[chosen]],
      }),
    choosePrize: (run) =>
      choose(stage, {
        cards: run.offers
          .map((offer) => offerText(run, offer))
          .map(({ name, text }) => card(name, text)),
        request: 'Choose your prize.',
        chart: () => [run],
      }),
    place: (_, placing) => stage.place(placing, success),
    async fight(run, session): Promise<void> {
      stage.footer = battleFooter(run, session.game);
      await stage.play(session, campaign);
      stage.footer = undefined;
    },
    ending: (run) =>
      stage.ask(
        (answer) =>
          new NewsScreen(stage.app, {
            run,
            message: { text: `The campaign is ${run.phase}.`, tone: 'accent' },
            draw: (surface) => drawChart(surface, run),
            actions: { again: () => answer(run.tier) },
          }),
      ),
  };
}

function card(title: string, story: string): Card {
  return { title, story, pictures: [], facts: [] };
}

function choose(stage: ScreenStage, choosing: Choosing): Promise<number> {
  return stage.ask((answer) => new ChoiceScreen(stage.app, choosing, answer));
}

/** Gives a tier from 1 to `openTier`. */
export async function chooseTier(stage: ScreenStage, openTier: number): Promise<number> {
  const cards = TIERS.slice(0, openTier).map(({ name, hardship }) => card(name, hardship));
  const chart: Choosing['chart'] = (chosen) => [dealRun('', chosen + 1)];
  return 1 + (await choose(stage, { cards, request: 'Choose a tier.', chart }));
}
