import { isRated, type ShotSummary } from '../formats/record/game-record';
import { type GameSummary, kindOf } from '../formats/record/kinds';
import { counted, percent } from '../formats/words';
import { levelSkillsFor, type Rank, rankOf, rankTitle } from './ranks';
import type { ReviewSummary } from './review';
import { groupedByRules } from './statistics';
import type { Work } from './work';

/** A game with fewer shots is not rated, as a few opening shots say little about a player. */
const MIN_SHOTS_TO_RATE = 10;
export const LEAST_FOR_RANK = 3;
/** A player's present skill is the mean of this many of the latest rated games. */
export const RECENT_GAMES = 10;
/** Only this many latest games are reviewed for each set of rules, as each takes half a second. */
const MAX_GAMES_TO_REVIEW = 20;

/** Supplies the review summary of a game in the history. */
export interface ReviewSummarySource {
  /** Undefined until the game has been reviewed. */
  storedSummaryOf(game: ShotSummary): ReviewSummary | undefined;
  reviewAndSummarise(game: ShotSummary): Work<ReviewSummary | undefined>;
}

/** A player's skill under one set of rules. */
export interface SkillSummary {
  readonly rules: string;
  /** How many games count towards skill, whether or not they have been rated yet. */
  readonly games: number;
  /** The skill shown in each rated game, from 0 to 1, oldest first. */
  readonly skills: readonly number[];
  /** The mean skill of the latest rated games. */
  readonly skill: number | null;
  readonly rank: Rank | null;
}

/** Skill from game to game, for each set of rules. */
export class SkillHistory {
  /** The most recently played rules come first, and so do the latest games under each. */
  private readonly byRules: Map<string, ShotSummary[]>;
  private cachedSummaries: readonly SkillSummary[] | undefined;

  /** `games` must be in order, oldest first. */
  constructor(
    games: readonly GameSummary[],
    private readonly reviews: ReviewSummarySource,
  ) {
    this.byRules = groupedByRules(gamesCountedForSkill(games).reverse());
  }

  /** Skill under each set of rules. The same array is returned until another game is rated. */
  get summaries(): readonly SkillSummary[] {
    this.cachedSummaries ??= [...this.byRules].map(([rules, games]) => this.recordOf(rules, games));
    return this.cachedSummaries;
  }

  /** The recent games that have not been reviewed yet. */
  get unratedGames(): ShotSummary[] {
    return [...this.byRules.values()]
      .flatMap((games) => games.slice(0, MAX_GAMES_TO_REVIEW))
      .filter((game) => !this.reviews.storedSummaryOf(game));
  }

  /** Reviews the `unratedGames` games, and returns the `records`. */
  *rateRecentGames(): Work<readonly SkillSummary[]> {
    // Watching a replay may have reviewed a game since the cache was filled.
    this.cachedSummaries = undefined;
    const { unratedGames } = this;
    for (const [done, game] of unratedGames.entries()) {
      const review = this.reviews.reviewAndSummarise(game);
      do yield { doing: 'Rating games', done, total: unratedGames.length };
      while (!review.next().done);
      this.cachedSummaries = undefined;
    }
    return this.summaries;
  }

  private recordOf(rules: string, games: readonly ShotSummary[]): SkillSummary {
    const skills = games
      .flatMap((game) => this.reviews.storedSummaryOf(game)?.skill ?? [])
      .reverse();
    const latest = skills.slice(-RECENT_GAMES);
    const skill = latest.reduce((sum, each) => sum + each, 0) / latest.length;
    return {
      rules,
      games: games.length,
      skills,
      skill: latest.length > 0 ? skill : null,
      rank: latest.length >= LEAST_FOR_RANK ? rankOf(skill, rules) : null,
    };
  }
}

function gamesCountedForSkill(games: readonly GameSummary[]): ShotSummary[] {
  const tried = new Set<string>();
  return games.filter(isRated).filter((game) => {
    // A repeat of a daily fleet or a challenge is not counted, as the player knows the fleet.
    const fleet = kindOf(game).fleetId?.(game);
    if (fleet && tried.has(fleet)) return false;
    if (fleet) tried.add(fleet);
    return game.hints === 0 && game.shots >= MIN_SHOTS_TO_RATE;
  });
}

export const SKILL_HEADINGS = ['Skill', 'Rated', 'Rules'];

export function skillRow({ skill, skills, games, rules }: SkillSummary): string[] {
  return [skill === null ? '-' : percent(skill), `${skills.length} of ${games}`, rules];
}

/** The rank, or why there is none. */
function rankText({ rank, rules, skills }: SkillSummary): string {
  if (rank) {
    const names = rank.levels.map((level) => (level === 'classic' ? 'classic CPU' : level));
    return `${rank.isBelow ? 'not yet up to' : 'you shoot like'} the ${names.join(' or ')}`;
  }
  if (!levelSkillsFor(rules)) return 'these rules have no ranks';
  return `a rank after ${counted(LEAST_FOR_RANK - skills.length, 'more rated game')}`;
}

/** As in `Skill 84% (classic): you shoot like the captain`. */
export function skillLine(record: SkillSummary): string {
  const { skill, rules } = record;
  if (skill === null) return `Skill (${rules}): not rated yet`;
  return `Skill ${percent(skill)} (${rules}): ${rankText(record)}`;
}

/** The full screen's line, as in `Rank: Captain. Skill 84% under classic rules`. */
export function rankLine(record: SkillSummary): string {
  const { rank, skill, rules } = record;
  if (!rank || skill === null) return skillLine(record);
  return `Rank: ${rankTitle(rank)}. Skill ${percent(skill)} under ${rules} rules`;
}

/** Two lines for each set of rules: the rank, and the skill in each of the latest rated games. */
export function skillHistoryLines(records: readonly SkillSummary[], most: number): string[] {
  return records.flatMap((record) => {
    const { skills, games } = record;
    const latest = skills.slice(-most).map((skill) => percent(skill));
    const trend = latest.length > 0 ? `: ${latest.join(' ')} (latest last)` : '';
    return [skillLine(record), `  ${skills.length} of ${counted(games, 'game')} rated${trend}`];
  });
}
