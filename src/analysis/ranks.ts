import { LEVEL_NAMES, type LevelName } from '../domain/level';
import { LEVEL_TITLES } from '../formats/rules-text';

/** A CPU level's mean skill in reviewed battles, and the standard error of that mean. */
interface LevelSkill {
  readonly level: LevelName;
  readonly skill: number;
  readonly error: number;
}

export interface Rank {
  /** The CPU level nearest to the player's skill, and any of similar skill. Weakest first. */
  readonly levels: readonly LevelName[];
  /** Whether the player's skill is well below the weakest level's, which makes a recruit. */
  readonly isBelow: boolean;
}

/**
 * As `npm run bench -- anchors` prints them, weakest level first, from 40 battles each.
 * Measure them again when the measure of skill or a level's aim changes.
 */
const MEASURED_SKILLS_BY_RULES = new Map<string, { skills: number[]; errors: number[] }>([
  ['classic', { skills: [0.595, 0.698, 0.894, 0.98], errors: [0.009, 0.008, 0.004, 0.004] }],
  ['standard', { skills: [0.689, 0.689, 0.968, 0.984], errors: [0.012, 0.012, 0.003, 0.002] }],
  ['salvo', { skills: [0.666, 0.666, 0.949, 0.99], errors: [0.012, 0.012, 0.004, 0.001] }],
  ['russian', { skills: [0.567, 0.742, 0.856, 0.981], errors: [0.01, 0.01, 0.005, 0.003] }],
  ['seabattle8', { skills: [0.586, 0.733, 0.813, 0.983], errors: [0.012, 0.008, 0.007, 0.002] }],
  ['seabattle9', { skills: [0.57, 0.703, 0.775, 0.982], errors: [0.008, 0.009, 0.01, 0.001] }],
]);
export const RANKED_RULES = [...MEASURED_SKILLS_BY_RULES.keys()];

/** A recruit's skill is this far below the weakest level's, whose own games vary this much. */
const RECRUIT_MARGIN = 0.06;

/** Each CPU level's measured skill under the named rules. Undefined for custom rules. */
export function levelSkillsFor(rules: string): LevelSkill[] | undefined {
  const measured = MEASURED_SKILLS_BY_RULES.get(rules);
  if (!measured) return undefined;
  const { skills, errors } = measured;
  return LEVEL_NAMES.map((level, at) => ({ level, skill: skills[at], error: errors[at] }));
}

export function rankOf(skill: number, rules: string): Rank | null {
  const anchors = levelSkillsFor(rules);
  if (!anchors) return null;
  const distance = (anchor: LevelSkill): number => Math.abs(anchor.skill - skill);
  const nearest = anchors.reduce((best, next) => (distance(next) < distance(best) ? next : best));
  // Two levels are alike if chance would explain the difference in their skill.
  const alike = anchors.filter(
    (other) => Math.abs(other.skill - nearest.skill) <= 2 * Math.hypot(other.error, nearest.error),
  );
  const isBelow = skill < anchors[0].skill - RECRUIT_MARGIN;
  return { levels: alike.map(({ level }) => level), isBelow };
}

/** The index of the rank's strongest level in `LEVEL_NAMES`, or -1 for a recruit. */
export function rankIndex({ levels, isBelow }: Rank): number {
  return isBelow ? -1 : LEVEL_NAMES.indexOf(levels[levels.length - 1]);
}

export function rankTitle(rank: Rank): string {
  return rank.isBelow ? 'Recruit' : LEVEL_TITLES[LEVEL_NAMES[rankIndex(rank)]];
}
