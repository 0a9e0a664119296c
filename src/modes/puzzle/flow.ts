import { success } from '../../domain/result';
import { GIVE_UP_TRY } from '../../session/dailies';
import type { StoredGame } from '../../session/ports';
import { type AnyStage, onStage, type Resume } from '../../shell/mode';
import type { DiscardPrompt } from '../../tui/catalogue';
import { playPuzzleInLines } from './lines';
import { PuzzleSession } from './session';

export async function playPuzzle(stage: AnyStage, session: PuzzleSession): Promise<void> {
  stage.setActiveGame(session);
  // A resumed puzzle may be solved but not yet closed, and given squares may show the whole fleet.
  if (session.solving.isSolved) session.finish(true);
  return onStage(stage, {
    screen: async (stage) => (await import('./show')).playOnScreen(stage, session),
    async plain(stage) {
      // The time is saved even if plain mode is ended by a signal or by a failed stream.
      const forget = stage.io.beforeSignalEnds(() => session.leave());
      try {
        await playPuzzleInLines(stage, session);
      } finally {
        forget();
        session.leave();
      }
    },
  });
}

export const resume: Resume<'puzzle'> = (save) => {
  const session = PuzzleSession.resume(save);
  return session.ok ? success((stage) => playPuzzle(stage, session.value)) : session;
};

/** A generated puzzle is given up, not deleted, so that replaying its seed is no first attempt. */
export function discarding(save: StoredGame<'puzzle'>): DiscardPrompt | undefined {
  const session = save.record.grade ? PuzzleSession.resume(save) : undefined;
  if (!session?.ok) return undefined;
  const question = save.record.daily ? GIVE_UP_TRY : 'Give up this puzzle? It counts as unsolved.';
  return { question, discard: () => void session.value.finish(false) };
}
