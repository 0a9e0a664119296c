import { RANKED_RULES } from '../src/analysis/ranks';
import { Review } from '../src/analysis/review';
import { completed } from '../src/domain/steps';
import { gunnerFor } from '../src/cpu/levels';
import { Battle } from '../src/domain/battle';
import { LEVEL_NAMES, type LevelName } from '../src/domain/level';
import { Rules, type RulesName } from '../src/domain/rules';
import { bySide, opponentOf } from '../src/domain/shot';
import { Waters } from '../src/domain/waters';
import { fleetsPlacedBy } from '../src/modes/arena/arena';

const GAMES = 40;

/** The skill that a review gives a level for a battle against the default level. */
function skillOf(level: LevelName, rules: Rules, seed: string): number {
  const [first, second] = fleetsPlacedBy('classic', rules, seed, 2);
  const waters = bySide((side) => Waters.forFleet({ first, second }[side]));
  const gunners = bySide((side) => gunnerFor(side === 'first' ? level : 'classic', rules));
  const battle = new Battle(rules);
  while (!battle.outcome) {
    const side = battle.turn;
    const squares = gunners[side].aim(battle.viewOf(side), battle.volleySize, `${seed} ${side}`);
    const played = battle.play(squares.map((square) => waters[opponentOf(side)].answer(square)));
    if (!played.ok) throw new Error(`The ${level} broke the rules.`);
  }
  // Without the fleets, the review leaves out the Admiral's try, which has no part in skill.
  const entries = [...battle.volleys];
  const review = new Review({ kind: 'solo', started: '', rules, fleets: {}, entries }, 'first');
  return completed(review.steps()).skill;
}

/** Prints the table in src/analysis/ranks.ts. */
export function anchors(): void {
  for (const name of RANKED_RULES as RulesName[]) {
    for (const level of LEVEL_NAMES) {
      const rules = new Rules(name);
      const skills = Array.from({ length: GAMES }, (_, at) =>
        skillOf(level, rules, `anchor ${at}`),
      );
      const mean = skills.reduce((sum, skill) => sum + skill) / GAMES;
      const variance = skills.reduce((sum, skill) => sum + (skill - mean) ** 2, 0) / (GAMES - 1);
      const error = Math.sqrt(variance / GAMES);
      console.log(`${name} ${level}: ${mean.toFixed(3)} ± ${error.toFixed(3)} in ${GAMES} games`);
    }
  }
}
