import { success } from '../../domain/result';
import { GIVE_UP_TRY } from '../../session/dailies';
import type { StoredGame } from '../../session/ports';
import { Session } from '../../session/session';
import { type AnyStage, onStage, type Resume } from '../../shell/mode';
import type { DiscardPrompt } from '../../tui/catalogue';
import { soloInLines } from './lines';
import { resumeSolo, type SoloGame } from './start';

/** One fleet that does not fire back: a random one, the daily fleet or a friend's challenge. */
export async function playSolo(stage: AnyStage, game: SoloGame): Promise<void> {
  return onStage(stage, {
    plain: (stage) => soloInLines(stage, game),
    screen: async (stage) => (await import('./show')).showSolo(stage, game),
  });
}

export const resume: Resume<'solo'> = ({ record, saveFile, savePath }) => {
  // A daily game from elsewhere is someone else's try.
  const isBorrowed = record.daily !== undefined && !savePath;
  const game = resumeSolo(isBorrowed ? { ...record, practice: true } : record, saveFile);
  return success((stage) => playSolo(stage, game));
};

export function discarding({ record, saveFile }: StoredGame<'solo'>): DiscardPrompt | undefined {
  if (!record.daily) return undefined;
  return {
    question: GIVE_UP_TRY,
    discard: () => void new Session(record, saveFile).onlyPlayer?.resign(),
  };
}
