import { freshSeed } from '../../cpu/seeds';
import type { Run } from '../../domain/campaign/run';
import { ownRules } from '../../domain/campaign/setup';
import { success } from '../../domain/result';
import { playerFleetRandom, fixedTerms } from '../../session/new-game';
import type { PlacementRequest } from '../../session/stage';
import { openUnfinishedGame } from '../../session/stored-games';
import { type AnyStage, defineCommand, onStage, type Resume } from '../../shell/mode';
import { choiceOption, numberOption } from '../../shell/option-table';
import { SAVE, SEED_OPTION } from '../../shell/options';
import { runFlow } from '../../shell/run-flow';
import type { ScreenStage } from '../../tui/screen-stage';
import { CampaignSession, type NewRunOptions } from './campaign-session';
import { dealBattle, dealPrize } from './dealer';
import { FLEET_IDS, fleetIdOrDefault } from './fleets';
import { plainCampaignView, playVersion3BattleInLines } from './lines';
import { opponentAt } from './opponents';
import { TIERS } from './tiers';

export function playNewRun(stage: AnyStage, choice: Partial<NewRunOptions>): Promise<void> {
  const { seed = freshSeed(), tier = 1, fleet = 'patrol' } = choice;
  return playRun(stage, CampaignSession.begin({ seed, tier, fleet }, stage.services.games));
}

/** Repeats route choice, battle and prize, until the last battle is over or the hull is gone. */
async function playRun(stage: AnyStage, campaign: CampaignSession): Promise<void> {
  stage.setActiveGame(campaign);
  if (campaign.needsMigration && !(await migrateVersion3Run(stage, campaign))) return;
  const view = await onStage(stage, {
    plain: plainCampaignView,
    screen: async (stage) => (await import('./screens')).screenCampaignView(stage, campaign),
  });
  while (!campaign.run.isOver) {
    const { run, battle } = campaign;
    if (run.phase === 'route') {
      campaign.applyEvent({ kind: 'route', lane: run.lanes[await view.chooseRoute(run)] });
    } else if (run.phase === 'deal') campaign.applyEvent(dealPrize(run));
    else if (run.phase === 'prize') {
      campaign.applyEvent({ kind: 'prize', offer: await view.choosePrize(run) });
    } else if (battle) await view.fight(run, battle, true);
    else await view.fight(run, campaign.launch(await view.placeFleet(run, placingFor(run))), false);
  }
  // A resumed run may already be over, with only its record's closing line left to write.
  campaign.finishIfOver();
  const tier = await view.showRunEnd(campaign.run, campaign.hintsUsed);
  if (tier) await playNewRun(stage, { tier, fleet: fleetIdOrDefault(campaign.run.start.fleet) });
}

/**
 * Brings a run of record version 3 under today's rules. Its battle in hand is fought as it began,
 * with charges and no hull. Gives false if the run ends there.
 */
async function migrateVersion3Run(stage: AnyStage, campaign: CampaignSession): Promise<boolean> {
  const { battle, run } = campaign;
  if (battle) {
    await onStage(stage, {
      plain: (stage) => playVersion3BattleInLines(stage, run, battle),
      screen: async (stage) => void (await stage.playBattle(battle, campaign)),
    });
  }
  campaign.dealMapIfMissing();
  campaign.finishIfOver();
  const { result } = campaign;
  const news = result
    ? `The campaign is ${result}.`
    : 'The campaign has new rules. Your lives are now hull, and your tools are systems.';
  await onStage(stage, {
    plain: ({ io }) => io.say('', news),
    screen({ app }) {
      app.showNotice(news);
      if (result) app.printOnQuit(() => news);
    },
  });
  return !result;
}

function placingFor(run: Run): PlacementRequest {
  const { stop } = run.leg;
  return {
    terms: fixedTerms(ownRules(stop.rules, run)),
    lineUp: `against ${opponentAt(stop).title}`,
    random: playerFleetRandom(dealBattle(run)),
    start: { from: 'nothing' },
  };
}

export const resume: Resume<'campaign'> = (save) => {
  const campaign = CampaignSession.resume(save);
  return campaign.ok ? success((stage) => playRun(stage, campaign.value)) : campaign;
};

/** Resumes the run saved in `file`. The campaign's menu calls this. */
export async function resumeRun(stage: ScreenStage, file: string): Promise<void> {
  const save = openUnfinishedGame(file, stage.services.games);
  if (!save.ok) return stage.app.showNotice(save.problem);
  const { record } = save.value;
  if (record.kind !== 'campaign') return stage.app.showNotice('That game is no campaign.');
  const campaign = CampaignSession.resume({ ...save.value, record });
  return campaign.ok ? playRun(stage, campaign.value) : stage.app.showNotice(campaign.problem);
}

export const campaign = defineCommand({
  options: {
    tier: numberOption(
      '<n>',
      `how hard it is, up to ${TIERS.length}; 1 unless given`,
      1,
      TIERS.length,
    ),
    start: choiceOption('<fleet>', 'the fleet to start with; patrol unless given', FLEET_IDS),
    seed: SEED_OPTION,
    save: SAVE,
  },
  run(invocation) {
    const { tier, start: fleet, seed } = invocation.options;
    return runFlow(invocation, (stage) => playNewRun(stage, { tier, fleet, seed }));
  },
});
