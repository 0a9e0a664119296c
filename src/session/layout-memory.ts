import type { Battle } from '../domain/battle';
import type { Rules } from '../domain/rules';
import type { Layout } from '../domain/ship';
import { layoutJson } from '../formats/schemas';
import type { SettingsStore } from './ports';

const MOST_LAYOUTS = 20;

/** Keeps a layout that was placed by hand until it has been played, one for each set of rules. */
export class LayoutMemory {
  constructor(private readonly settings: SettingsStore) {}

  recall(rules: Rules): Layout | undefined {
    return this.settings.current.layouts[rules.key];
  }

  keep(rules: Rules, layout: Layout): void {
    const kept = [...this.others(rules), [rules.key, layout] as const].slice(-MOST_LAYOUTS);
    this.settings.update({ layouts: Object.fromEntries(kept) });
  }

  forget(rules: Rules): void {
    if (this.recall(rules))
      this.settings.update({ layouts: Object.fromEntries(this.others(rules)) });
  }

  /** A battle is not saved before its first shot, so until then its layout must be. */
  forgetOncePlayed(battle: Battle): void {
    const { rules, playerFleet } = battle;
    if (layoutJson(this.recall(rules) ?? []) !== layoutJson(playerFleet.layout)) return;
    const unsubscribe = battle.subscribe({
      onVolley: () => {
        this.forget(rules);
        unsubscribe();
      },
    });
  }

  private others(rules: Rules): (readonly [string, Layout | undefined])[] {
    return Object.entries(this.settings.current.layouts).filter(([key]) => key !== rules.key);
  }
}
