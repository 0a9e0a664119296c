import { costLine } from '../../analysis/par';
import { success } from '../../domain/result';
import type { FleetTerms } from '../../formats/board/board-fleet';
import type { SoloHeader } from '../../formats/record/kinds/solo';
import { dealingStream, fixedTerms, nextSeed } from '../../session/new-game';
import type { StoredGame } from '../../session/ports';
import { Session } from '../../session/session';
import type { PlacementStart } from '../../session/stage';
import type { Resume, Stages } from '../../shell/mode';
import type { Discarding } from '../../tui/catalogue';
import { challengeCommand } from './challenge-code';

/** One fleet that does not fire back: a random one, the daily fleet or a friend's challenge. */
export async function playSolo(stage: Stages, session: Session<SoloHeader>): Promise<void> {
  if ('io' in stage) return (await import('./lines')).tellSolo(stage, session);
  return (await import('./screen')).showSolo(stage, session);
}

export const resume: Resume<'solo'> = ({ record, journal, isOwn }) => {
  // A daily game from elsewhere is someone else's try.
  const isBorrowed = record.daily !== undefined && !isOwn;
  const session = new Session(isBorrowed ? { ...record, practice: true } : record, journal);
  return success((stage) => playSolo(stage, session));
};

/** A daily try is given up instead, or the next would pass for the first. */
export function discarding({ record, journal }: StoredGame<'solo'>): Discarding | undefined {
  if (!record.daily) return undefined;
  return {
    question: "Give up this try? If it is today's first, it still counts.",
    discard: () => void new Session(record, journal).onlyPlayer?.resign(),
  };
}

/** Hides a fleet and tells its code. The full screen offers to move the ships for another. */
export async function hideFleet(
  stage: Stages,
  plan: ChallengePlan,
  start: PlacementStart,
): Promise<void> {
  for (;;) {
    const random = dealingStream(plan);
    const placing = { terms: plan, lineUp: 'a challenge', isForLater: true, random, start };
    const fleet = await stage.place(placing, success);
    const challenge = { fleet, from: plan.from };
    if ('io' in stage) {
      const cost = await stage.work(costLine(fleet));
      return stage.io.say(cost, 'Send this line to a friend:', challengeCommand(challenge));
    }
    const { ChallengeScreen } = await import('./challenge-screen');
    await stage.ask<void>((change) => new ChallengeScreen(stage.app, challenge, change));
    plan = { ...plan, ...fixedTerms(fleet.rules), seed: nextSeed(plan.seed) };
    start = { from: 'last game', fleet };
  }
}

interface ChallengePlan extends FleetTerms {
  readonly seed: string;
  readonly from?: string;
}
