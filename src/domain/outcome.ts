import type { Side } from './shot';

/** How a game ended. */
export type Outcome =
  | { readonly winner: Side; readonly by: 'sinking' | 'resignation' }
  | { readonly winner: Side; readonly by: 'forfeit'; readonly reason: string };
