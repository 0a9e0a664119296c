import { fleetDifficultyText } from '../../analysis/par';
import { success } from '../../domain/result';
import type { FleetConstraints } from '../../formats/board/board-fleet';
import { playerFleetRandom, fixedTerms, rematchSeed } from '../../session/new-game';
import type { PlacementStart } from '../../session/stage';
import { type AnyStage, onStage } from '../../shell/mode';
import { challengeCommand } from './challenge-code';

interface ChallengePlan extends FleetConstraints {
  readonly seed: string;
  /** The name of the player who makes the challenge. */
  readonly from?: string;
}

/** Has the player place a fleet, and shows its code. The full screen allows another try. */
export async function hideFleetForChallenge(
  stage: AnyStage,
  plan: ChallengePlan,
  start: PlacementStart,
): Promise<void> {
  for (;;) {
    const random = playerFleetRandom(plan);
    const placing = { terms: plan, lineUp: 'a challenge', isForLater: true, random, start };
    const fleet = await stage.place(placing, success);
    const command = challengeCommand({ fleet, from: plan.from });
    await onStage(stage, {
      plain: async ({ io }) =>
        io.say(
          await io.waitFor(fleetDifficultyText(fleet)),
          'Send this line to a friend:',
          command,
        ),
      async screen(stage) {
        const { ChallengeScreen } = await import('./challenge-screen');
        await stage.ask<void>((change) => new ChallengeScreen(stage.app, fleet, command, change));
      },
    });
    if (!stage.hasMenu) return;
    plan = { ...plan, ...fixedTerms(fleet.rules), seed: rematchSeed(plan.seed) };
    start = { from: 'last game', fleet };
  }
}
