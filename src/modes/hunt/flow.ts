import { success } from '../../domain/result';
import type { HuntHeader } from '../../formats/record/kinds/hunt';
import { Session } from '../../session/session';
import type { Resume, Stages } from '../../shell/mode';

export async function playHunt(stage: Stages, session: Session<HuntHeader>): Promise<void> {
  if ('io' in stage) return (await import('./lines')).tellHunt(stage, session);
  return (await import('./screen')).showHunt(stage, session);
}

export const resume: Resume<'hunt'> = ({ record, journal }) =>
  success((stage) => playHunt(stage, new Session(record, journal)));
