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
 * As `npm run bench -- anchors` prints them, weakest level first, from 20 battles each.
 * Measure them again when `REVIEW_METHOD` is raised or a level's aim changes.
 */
const MEASURED = new Map<string, { skills: number[]; errors: number[] }>([
  ['classic', { skills: [0.588, 0.681, 0.876, 0.97], errors: [0.012, 0.011, 0.006, 0.003] }],
  ['standard', { skills: [0.654, 0.654, 0.987, 0.951], errors: [0.018, 0.018, 0.004, 0.006] }],
  ['salvo', { skills: [0.647, 0.647, 0.965, 0.964], errors: [0.015, 0.015, 0.004, 0.005] }],
  ['russian', { skills: [0.554, 0.739, 0.841, 0.959], errors: [0.014, 0.011, 0.007, 0.004] }],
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
