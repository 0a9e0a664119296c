import { success } from '../../domain/result';
import { GIVE_UP_TRY } from '../../session/dailies';
import type { StoredGame } from '../../session/ports';
import type { Resume, Stages } from '../../shell/mode';
import type { Discarding } from '../../tui/catalogue';
import { Sitting } from './sitting';

export async function playPuzzle(stage: Stages, sitting: Sitting): Promise<void> {
  stage.engage(sitting);
  // The record of a resumed puzzle may lack only its last line, and givens may leave nothing to find.
  if (sitting.solving.isSolved) sitting.finish(true);
  if (!('io' in stage)) return (await import('./show')).showSitting(stage, sitting);
  // The time is saved however the lines end: by a signal, or by a stream that fails.
  const forget = stage.io.beforeSignalEnds(() => sitting.leave());
  try {
    await (await import('./lines')).tellPuzzle(stage, sitting);
  } finally {
    forget();
    sitting.leave();
  }
}

export const resume: Resume<'puzzle'> = (save) => {
  const sitting = Sitting.resume(save);
  return sitting.ok ? success((stage) => playPuzzle(stage, sitting.value)) : sitting;
};

export function discarding(save: StoredGame<'puzzle'>): Discarding | undefined {
  const sitting = save.record.daily ? Sitting.resume(save) : undefined;
  if (!sitting?.ok) return undefined;
  return { question: GIVE_UP_TRY, discard: () => void sitting.value.finish(false) };
}
