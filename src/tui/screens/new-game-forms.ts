import type { FleetTerms } from '../../formats/board/board-fleet';
import type { Navigator } from '../navigator';
import {
  CUSTOM_RULES,
  NAMES,
  OPPONENT,
  RULE_SET,
  type Choices,
  type Option,
} from './new-game-options';

/** What the new-game screen asks for one kind of game, and where it then leads. */
export interface Form {
  readonly title: string;
  readonly options: readonly Option[];
  start(routes: Navigator, plan: Choices & FleetTerms & { readonly seed: string }): void;
}

export const BATTLE_FORM: Form = {
  title: 'New game',
  options: [RULE_SET, ...OPPONENT, ...CUSTOM_RULES],
  start: (routes, plan) => routes.battle(plan, { from: 'menu' }),
};

export const HOTSEAT_FORM: Form = {
  title: 'Two players',
  options: [NAMES, RULE_SET, ...CUSTOM_RULES],
  start: (routes, plan) => routes.hotseat(plan, { from: 'menu' }),
};
