import type { ScreenStage } from '../../tui/screen-stage';
import { newRun, resumeRun } from './flow';
import { chooseTier } from './screens';
import { standingOf } from './standing';

/** Goes on with the run in progress, or starts one. */
export async function openCampaign(stage: ScreenStage): Promise<void> {
  const { current, openTier } = await stage.work(standingOf(stage.services));
  if (current) return resumeRun(stage, current.file);
  return newRun(stage, { tier: openTier > 1 ? await chooseTier(stage, openTier) : 1 });
}
