import { REFIT_NAMES } from '../../domain/campaign/refits';
import { createEffect, effectText, effectTitle } from '../../domain/campaign/setup';
import { TOOL_TEXT } from '../../formats/tool-text';
import { capitalised, counted, joinWithAnd } from '../../formats/words';
import type { ScreenStage } from '../../tui/screen-stage';
import { type Choice, ChoiceScreen, type ChoiceScreenOptions } from './choice-screen';
import { FLEET_IDS, FLEETS } from './fleets';
import { playNewRun, resumeRun } from './flow';
import { OPPONENT_IDS, OPPONENTS } from './opponents';
import { ANCHOR_PICTURE, CHEST_PICTURE, PORTRAITS } from './portraits';
import { type CampaignProgress, loadCampaignProgress } from './standing';
import { TIERS } from './tiers';

/** Resumes the run in progress, or starts a new run. A first run skips the choice of fleet. */
export async function openCampaign(stage: ScreenStage): Promise<void> {
  const standing = await stage.work(loadCampaignProgress(stage.services));
  const { current, isFirstRun, openTier } = standing;
  if (current) return resumeRun(stage, current.file);
  const fleet = FLEET_IDS[isFirstRun ? 0 : await chooseFleet(stage, standing)];
  return playNewRun(stage, { fleet, tier: openTier > 1 ? await chooseTier(stage, openTier) : 1 });
}

function askOnChoiceScreen(stage: ScreenStage, choosing: ChoiceScreenOptions): Promise<number> {
  return stage.ask((answer) => new ChoiceScreen(stage.app, choosing, answer));
}

/** Returns the chosen index in `FLEET_IDS`. The same list also offers the logbook. */
async function chooseFleet(stage: ScreenStage, standing: CampaignProgress): Promise<number> {
  const fleets = FLEET_IDS.map((id): Choice => {
    const { name, text, howToEarn, ships, hull } = FLEETS[id];
    const isLocked = !standing.openFleets.includes(id);
    const systems = joinWithAnd(ships.map(([, system]) => TOOL_TEXT[system].title));
    return {
      name,
      text: `${isLocked ? `Locked. ${howToEarn}` : text}\n${hull} hull. ${systems}.`,
      picture: ANCHOR_PICTURE,
      isLocked,
    };
  });
  const pages = logbookPages(standing);
  const met = `You have met ${pages.filter(({ isLocked }) => !isLocked).length} of ${pages.length} opponents and refits.`;
  const choices = [...fleets, { name: 'Logbook', text: met, picture: CHEST_PICTURE }];
  for (;;) {
    const index = await askOnChoiceScreen(stage, {
      badge: 'NEW RUN',
      choices,
      request: 'Choose a fleet for your new run.',
    });
    if (index < fleets.length) return index;
    const request = `${met} Enter closes the logbook.`;
    await askOnChoiceScreen(stage, {
      badge: 'LOGBOOK',
      choices: pages.filter(({ isLocked }) => !isLocked),
      request,
    });
  }
}

/** A page for each opponent and refit. A page is locked until the player has met its subject. */
function logbookPages({ logbook }: CampaignProgress): Choice[] {
  const opponents = OPPONENT_IDS.map((id): Choice => {
    const { title, rumourText, searchHabitText, rule } = OPPONENTS[id];
    const { met = 0, beaten = 0 } = logbook.opponents[id] ?? {};
    const name = `${capitalised(title)}: ${counted(met, 'battle')}, ${beaten} won`;
    return {
      name,
      text: [effectText(createEffect(rule)), rumourText, searchHabitText].join('\n'),
      picture: PORTRAITS[id],
      isLocked: met === 0,
    };
  });
  const refits = REFIT_NAMES.map((name) => ({
    name: effectTitle(name),
    text: effectText(createEffect(name)),
    picture: CHEST_PICTURE,
    isLocked: !logbook.refits.includes(name),
  }));
  return [...opponents, ...refits];
}

/** Returns the chosen tier, from 1 to `openTier`. */
async function chooseTier(stage: ScreenStage, openTier: number): Promise<number> {
  const choices = TIERS.map(({ name, hardship }, at) => ({
    name: `Tier ${at + 1}: ${name}${at < openTier ? '' : ` (win tier ${at} first)`}`,
    text: hardship,
    picture: PORTRAITS[OPPONENT_IDS[at]],
    isLocked: at >= openTier,
  }));
  const request = 'Choose a tier. Each has the hardships of those before it.';
  return (
    1 +
    (await askOnChoiceScreen(stage, {
      badge: 'NEW RUN',
      choices,
      request,
      initialIndex: openTier - 1,
    }))
  );
}
