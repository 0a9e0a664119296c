import type { ScreenHost } from '../screen';

/** A line of a menu. It opens a screen, which it loads only then, or leads to another menu. */
export type MenuItem = {
  readonly label: string;
  /** At most 39 characters fit. */
  readonly summary: string | ((app: ScreenHost) => string);
} & ({ open(app: ScreenHost): void } | { readonly items: readonly MenuItem[] });
