import { LEVEL_NAMES, type LevelName } from '../domain/level';

/** A level's mean skill in reviewed battles, and the standard error of that mean. */
export interface Anchor {
  readonly level: LevelName;
  readonly skill: number;
  readonly error: number;
}

export interface Rank {
  /** The level of the nearest skill, with any that skill cannot tell from it. Weakest first. */
  readonly levels: readonly LevelName[];
  /** Whether the player is still well short of even the weakest level. */
  readonly isBelow: boolean;
}

/**
 * As `npm run bench -- anchors` prints them, weakest level first, from 40 battles each.
 * Measure them again when `REVIEW_METHOD` is raised or a level's aim changes.
 */
const MEASURED = new Map<string, { skills: number[]; errors: number[] }>([
  ['classic', { skills: [0.579, 0.679, 0.884, 0.961], errors: [0.009, 0.009, 0.004, 0.004] }],
  ['standard', { skills: [0.661, 0.661, 0.988, 0.949], errors: [0.013, 0.013, 0.002, 0.004] }],
  ['salvo', { skills: [0.637, 0.637, 0.956, 0.959], errors: [0.012, 0.012, 0.004, 0.004] }],
  ['russian', { skills: [0.558, 0.73, 0.846, 0.958], errors: [0.01, 0.01, 0.005, 0.003] }],
  ['seabattle8', { skills: [0.571, 0.717, 0.8, 0.968], errors: [0.012, 0.007, 0.007, 0.002] }],
  ['seabattle9', { skills: [0.56, 0.691, 0.766, 0.973], errors: [0.008, 0.009, 0.01, 0.002] }],
]);
export const RANKED_RULES = [...MEASURED.keys()];

/** About as much as the weakest level's skill varies from game to game. */
const MARGIN = 0.06;

/** `rules` is a title, so rules with any change have none. */
export function anchorsFor(rules: string): Anchor[] | undefined {
  const measured = MEASURED.get(rules);
  if (!measured) return undefined;
  const { skills, errors } = measured;
  return LEVEL_NAMES.map((level, at) => ({ level, skill: skills[at], error: errors[at] }));
}

export function rankOf(skill: number, rules: string): Rank | null {
  const anchors = anchorsFor(rules);
  if (!anchors) return null;
  const distance = (anchor: Anchor): number => Math.abs(anchor.skill - skill);
  const nearest = anchors.reduce((best, next) => (distance(next) < distance(best) ? next : best));
  const isAlike = (other: Anchor): boolean =>
    anchors.indexOf(other) < anchors.indexOf(nearest)
      ? !outshoots(nearest, other)
      : !outshoots(other, nearest);
  return {
    levels: anchors.filter(isAlike).map(({ level }) => level),
    isBelow: skill < anchors[0].skill - MARGIN,
  };
}

/** Whether the stronger level's skill is the higher by more than chance would explain. */
function outshoots(stronger: Anchor, weaker: Anchor): boolean {
  return stronger.skill - weaker.skill > 2 * Math.hypot(stronger.error, weaker.error);
}
