import { freshSeed } from '../../cpu/seeds';
import { success } from '../../domain/result';
import { dealingStream, fixedTerms } from '../../session/new-game';
import type { Placing } from '../../session/stage';
import { unfinishedGame } from '../../session/stored-games';
import { type AnyStage, defineCommand, onStage, type Resume } from '../../shell/mode';
import { numberOption } from '../../shell/option-table';
import { SAVE, SEED } from '../../shell/options';
import { runFlow } from '../../shell/run-flow';
import type { ScreenStage } from '../../tui/screen-stage';
import { lineView } from './lines';
import { OPPONENTS } from './opponents';
import { type Run, TIERS } from './run';
import { CampaignSession } from './campaign-session';

export function newRun(stage: AnyStage, tier: number, seed: string = freshSeed()): Promise<void> {
  return playRun(stage, CampaignSession.begin(seed, tier, stage.services.games));
}

/** Route, battle and spoils, until the last battle is won or the last life lost. */
async function playRun(stage: AnyStage, campaign: CampaignSession): Promise<void> {
  stage.engage(campaign);
  const view = await onStage(stage, {
    plain: lineView,
    screen: async (stage) => (await import('./screens')).screenView(stage, campaign),
  });
  while (!campaign.run.isOver) {
    const { run, battle } = campaign;
    if (run.phase === 'route') campaign.choose(await view.chooseRoute(run));
    else if (run.phase === 'tool') campaign.choose(await view.pickTool(run));
    else if (battle) await view.fight(run, battle, true);
    else await view.fight(run, campaign.launch(await view.place(run, placingFor(run))), false);
  }
  // The record of a resumed run may lack only its last line.
  campaign.close();
  const tier = await view.ending(campaign.run, campaign.hints);
  if (tier) await newRun(stage, tier);
}

function placingFor(run: Run): Placing {
  const encounter = run.encounter();
  return {
    terms: fixedTerms(encounter.rules),
    lineUp: `against ${OPPONENTS[run.leg.route.opponent].title}`,
    random: dealingStream(encounter),
    start: { from: 'nothing' },
  };
}

export const resume: Resume<'campaign'> = (save) => {
  const campaign = CampaignSession.resume(save);
  return campaign.ok ? success((stage) => playRun(stage, campaign.value)) : campaign;
};

/** For the campaign's own menu. */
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
    seed: SEED,
    save: SAVE,
  },
  run(invocation) {
    const { tier = 1, seed } = invocation.options;
    return runFlow(invocation, (stage) => newRun(stage, tier, seed));
  },
});
