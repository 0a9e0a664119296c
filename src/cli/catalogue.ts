import type { SavedKind } from '../formats/record/kinds';
import { MODES, practice } from '../modes';
import type { Invocation } from '../shell/invocation';
import type { SavedModes, Saves } from '../shell/mode';
import type { Catalogue } from '../tui/catalogue';

/** Loads the code that resumes, abandons and discards saves of this kind. */
export function savesFor<K extends SavedKind>(kind: K): Promise<Saves<K>> {
  const modes: SavedModes = MODES;
  return modes[kind].saves();
}

export function catalogueOf(invocation: Invocation): Catalogue {
  return {
    entries: Object.values(MODES).flatMap(({ menu = [] }) => menu),
    dailies: Object.values(MODES).flatMap(({ daily }) => daily ?? []),
    practice,
    resume: async (save) => (await savesFor(save.record.kind)).resume(save, invocation, {}),
    discarding: async (save) => (await savesFor(save.record.kind)).discarding?.(save, invocation),
  };
}
