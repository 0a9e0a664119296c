import { freshSeed } from '../../cpu/seeds';
import type { Run } from '../../domain/campaign/run';
import { ownRules } from '../../domain/campaign/setup';
import { success } from '../../domain/result';
import { dealingStream, fixedTerms } from '../../session/new-game';
import type { Placing } from '../../session/stage';
import { unfinishedGame } from '../../session/stored-games';
import { type AnyStage, defineCommand, onStage, type Resume } from '../../shell/mode';
import { choiceOption, numberOption } from '../../shell/option-table';
import { SAVE, SEED } from '../../shell/options';
import { runFlow } from '../../shell/run-flow';
import type { ScreenStage } from '../../tui/screen-stage';
import { CampaignSession, type NewRun } from './campaign-session';
import { dealBattle, dealPrize } from './dealer';
import { FLEET_IDS, fleetNamed } from './fleets';
import { lineView, oldBattleInLines } from './lines';
import { opponentAt } from './opponents';
import { TIERS } from './tiers';

export function newRun(stage: AnyStage, choice: Partial<NewRun>): Promise<void> {
  const { seed = freshSeed(), tier = 1, fleet = 'patrol' } = choice;
  return playRun(stage, CampaignSession.begin({ seed, tier, fleet }, stage.services.games));
}

/** Repeats route choice, battle and prize, until the last battle is over or the hull is gone. */
async function playRun(stage: AnyStage, campaign: CampaignSession): Promise<void> {
  stage.engage(campaign);
  if (campaign.isOld && !(await goOverFromOld(stage, campaign))) return;
  const view = await onStage(stage, {
    plain: lineView,
    screen: async (stage) => (await import('./screens')).screenView(stage, campaign),
  });
  while (!campaign.run.isOver) {
    const { run, battle } = campaign;
    if (run.phase === 'route') {
      campaign.play({ kind: 'route', lane: run.lanes[await view.chooseRoute(run)] });
    } else if (run.phase === 'deal') campaign.play(dealPrize(run));
    else if (run.phase === 'prize') {
      campaign.play({ kind: 'prize', offer: await view.choosePrize(run) });
    } else if (battle) await view.fight(run, battle, true);
    else await view.fight(run, campaign.launch(await view.place(run, placingFor(run))), false);
  }
  // A resumed run may already be over, with only its record's closing line left to write.
  campaign.close();
  const tier = await view.ending(campaign.run, campaign.hints);
  if (tier) await newRun(stage, { tier, fleet: fleetNamed(campaign.run.start.fleet) });
}

/**
 * Brings a run of record version 3 under today's rules. Its battle in hand is fought as it began,
 * with charges and no hull. Gives false if the run ends there.
 */
async function goOverFromOld(stage: AnyStage, campaign: CampaignSession): Promise<boolean> {
  const { battle, run } = campaign;
  if (battle) {
    await onStage(stage, {
      plain: (stage) => oldBattleInLines(stage, run, battle),
      screen: async (stage) => void (await stage.play(battle, campaign)),
    });
  }
  campaign.start();
  campaign.close();
  const { result } = campaign;
  const news = result
    ? `The campaign is ${result}.`
    : 'The campaign has new rules. Your lives are now hull, and your tools are systems.';
  await onStage(stage, {
    plain: ({ io }) => io.say('', news),
    screen({ app }) {
      app.notify(news);
      if (result) app.printOnQuit(() => news);
    },
  });
  return !result;
}

function placingFor(run: Run): Placing {
  const { stop } = run.leg;
  return {
    terms: fixedTerms(ownRules(stop.rules, run)),
    lineUp: `against ${opponentAt(stop).title}`,
    random: dealingStream(dealBattle(run)),
    start: { from: 'nothing' },
  };
}

export const resume: Resume<'campaign'> = (save) => {
  const campaign = CampaignSession.resume(save);
  return campaign.ok ? success((stage) => playRun(stage, campaign.value)) : campaign;
};

/** Resumes the run saved in `file`. The campaign's menu calls this. */
export async function resumeRun(stage: ScreenStage, file: string): Promise<void> {
  const save = unfinishedGame(file, stage.services.games);
  if (!save.ok) return stage.app.notify(save.problem);
  const { record } = save.value;
  if (record.kind !== 'campaign') return stage.app.notify('That game is no campaign.');
  const campaign = CampaignSession.resume({ ...save.value, record });
  return campaign.ok ? playRun(stage, campaign.value) : stage.app.notify(campaign.problem);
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
    seed: SEED,
    save: SAVE,
  },
  run(invocation) {
    const { tier, start: fleet, seed } = invocation.options;
    return runFlow(invocation, (stage) => newRun(stage, { tier, fleet, seed }));
  },
});
