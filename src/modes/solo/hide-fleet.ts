import { costLine } from '../../analysis/par';
import { success } from '../../domain/result';
import { Rules } from '../../domain/rules';
import type { FleetConstraints } from '../../formats/board/board-fleet';
import { dealingStream, fixedTerms, nextSeed } from '../../session/new-game';
import type { PlacementStart } from '../../session/stage';
import { onStage, type AnyStage } from '../../shell/mode';
import { challengeCommand } from './challenge-code';

/** Hides a fleet and tells its code. The full screen offers to move the ships for another. */
export async function hideFleet(
  stage: AnyStage,
  plan: ChallengePlan,
  start: PlacementStart,
): Promise<void> {
  for (;;) {
    const random = dealingStream(plan);
    const placing = { terms: plan, lineUp: 'a challenge', isForLater: true, random, start };
    const fleet = await stage.place(placing, success);
    const challenge = { fleet, from: plan.from };
    const wantsAnother = await onStage(stage, {
      async plain({ io }) {
        const cost = await io.waitFor(costLine(fleet));
        io.say(cost, 'Send this line to a friend:', challengeCommand(challenge));
        return false;
      },
      async screen(stage) {
        const { ChallengeScreen } = await import('./challenge-screen');
        await stage.ask<void>((change) => new ChallengeScreen(stage.app, challenge, change));
        return true;
      },
    });
    if (!wantsAnother) return;
    plan = { ...plan, ...fixedTerms(fleet.rules), seed: nextSeed(plan.seed) };
    start = { from: 'last game', fleet };
  }
}

interface ChallengePlan extends FleetConstraints {
  readonly seed: string;
  readonly from?: string;
}

/** The command that hides a fleet under these rules. */
export function hidingCommand({ name, key, size, lengths, touching, turns }: Rules): string {
  const parts = `--size ${size.rows}x${size.columns} --ships ${lengths.join(',')} --turns ${turns}`;
  const changes = key === new Rules(name).key ? '' : ` ${parts} --${touching ? '' : 'no-'}touch`;
  return `battleship challenge --rules ${name}${changes}`;
}
