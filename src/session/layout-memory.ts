import type { Battle } from '../domain/battle';
import type { Rules } from '../domain/rules';
import type { Layout } from '../domain/ship';
import type { Services } from './ports';

const MOST_STORED_LAYOUTS = 20;

/**
 * Keeps a layout that was placed by hand until it has been played, one for each set of rules.
 * Each placement gets a new instance, which stores nothing until the player works on the layout.
 */
export class LayoutMemory {
  private isStoredLayoutOnBoard: boolean = false;

  constructor(private readonly settings: Services['settings']) {}

  hasLayoutFor(rules: Rules): boolean {
    return rules.key in this.settings.current.layouts;
  }

  /** Returns the stored layout, and assumes that the caller puts it on the board. */
  restore(rules: Rules): Layout | undefined {
    this.isStoredLayoutOnBoard ||= this.hasLayoutFor(rules);
    return this.settings.current.layouts[rules.key];
  }

  /** Stores the layout. Call it after a ship was placed by hand. */
  rememberLayout(rules: Rules, layout: Layout): void {
    this.isStoredLayoutOnBoard = true;
    this.writeToSettings(rules, layout);
  }

  /** Stores a change not made by hand, but only if the board holds the stored layout. */
  updateIfOnBoard(rules: Rules, layout: Layout): void {
    if (this.isStoredLayoutOnBoard) this.writeToSettings(rules, layout);
  }

  /** Stops updating the stored layout, because the board now holds a different layout. */
  stopUpdating(): void {
    this.isStoredLayoutOnBoard = false;
  }

  /** Forgets the layout at the battle's first shot, which is when a save first holds it. */
  forgetOncePlayed(battle: Battle): void {
    const unsubscribe = battle.subscribe({
      onVolley: () => {
        this.updateIfOnBoard(battle.rules, []);
        unsubscribe();
      },
    });
  }

  private writeToSettings(rules: Rules, layout: Layout): void {
    this.settings.update(({ layouts }) => {
      const others = Object.entries(layouts).filter(([key]) => key !== rules.key);
      const kept = layout.length > 0 ? [...others, [rules.key, layout] as const] : others;
      return { layouts: Object.fromEntries(kept.slice(-MOST_STORED_LAYOUTS)) };
    });
  }
}
