import { counted, percent } from '../formats/words';
import { anchorsFor, rankTitle } from './ranks';
import { LEAST_FOR_RANK, type SkillRecord } from './skill-history';

export const SKILL_HEADINGS = ['Skill', 'Rated', 'Rules'];

export function skillRow({ skill, skills, games, rules }: SkillRecord): string[] {
  return [skill === null ? '-' : percent(skill), `${skills.length} of ${games}`, rules];
}

/** The rank, or why there is none. */
function rankText({ rank, rules, skills }: SkillRecord): string {
  if (rank) {
    const names = rank.levels.map((level) => (level === 'classic' ? 'classic CPU' : level));
    return `${rank.isBelow ? 'not yet up to' : 'you shoot like'} the ${names.join(' or ')}`;
  }
  if (!anchorsFor(rules)) return 'these rules have no ranks';
  return `a rank after ${counted(LEAST_FOR_RANK - skills.length, 'more rated game')}`;
}

/** As in `Skill 84% (classic): you shoot like the captain`. */
export function skillLine(record: SkillRecord): string {
  const { skill, rules } = record;
  if (skill === null) return `Skill (${rules}): not rated yet`;
  return `Skill ${percent(skill)} (${rules}): ${rankText(record)}`;
}

/** The full screen's line, as in `Rank: Captain. Skill 84% under classic rules`. */
export function rankLine(record: SkillRecord): string {
  const { rank, skill, rules } = record;
  if (!rank || skill === null) return skillLine(record);
  return `Rank: ${rankTitle(rank)}. Skill ${percent(skill)} under ${rules} rules`;
}

/** For each set of rules: the rank, and under it the skill of the latest rated games. */
export function skillLines(records: readonly SkillRecord[], most: number): string[] {
  return records.flatMap((record) => {
    const { skills, games } = record;
    const latest = skills.slice(-most).map((skill) => percent(skill));
    const trend = latest.length > 0 ? `: ${latest.join(' ')} (latest last)` : '';
    return [skillLine(record), `  ${skills.length} of ${counted(games, 'game')} rated${trend}`];
  });
}
