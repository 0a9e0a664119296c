import { streakAndBestText, streakText } from '../../analysis/daily-log';
import type { Work } from '../../analysis/work';
import { type GameSummary, summarise } from '../../formats/record/kinds';
import { capitalised, durationText, counted, joinWithAnd } from '../../formats/words';
import { puzzleTimes } from '../../formats/record/kinds/puzzle';
import { streakAfterTry } from '../../session/dailies';
import type { Services } from '../../session/ports';
import type { Puzzle } from './logic/puzzle';
import { solveStepByStep, TECHNIQUES } from './logic/reasoning';
import type { PuzzleSession } from './session';

const MOST_TECHNIQUES_NAMED = 4;

/** What the player is told after solving a puzzle or giving up. */
interface PuzzleResult {
  /** The time taken and the hints used, as in `4:07, with 2 hints`. */
  readonly figures: string;
  /** The best time, the seed, the techniques and the streak, where there are any. */
  readonly facts: [label: string, value: string][];
  /** For a solved daily puzzle, lines to paste into a chat. They reveal no square. */
  readonly shared?: readonly string[];
}

export function* puzzleResultOf(session: PuzzleSession, services: Services): Work<PuzzleResult> {
  const { record, solving } = session;
  const game = summarise<'puzzle'>(record, '');
  const help = game.hints > 0 ? `with ${counted(game.hints, 'hint')}` : 'without hints';
  const figures = `${durationText(game.seconds)}, ${help}`;
  const facts: PuzzleResult['facts'] = [];
  const best = game.won && (yield* bestTimeText(game, services));
  if (best) facts.push(['Best time', best]);
  if (record.seed !== undefined) facts.push(['Seed', record.seed]);
  const needed = neededTechniquesText(solving.puzzle);
  if (needed) facts.push(['Needed', needed]);
  if (!record.daily) return { figures, facts };
  const { streak } = yield* streakAfterTry(game, record.daily, services);
  facts.push(['Streak', streak ? streakAndBestText(streak) : 'none for practice']);
  if (!game.won) return { figures, facts };
  const shared = [
    `Battleship puzzle ${record.daily}`,
    `${capitalised(game.grade ?? '')} in ${figures}`,
    streak ? streakText(streak) : '(practice)',
  ];
  return { figures, facts, shared };
}

/** Lists the techniques that the simplest solution uses, hardest first. Empty if they fail. */
function neededTechniquesText(puzzle: Puzzle): string {
  const { steps, grade } = solveStepByStep(puzzle);
  if (!grade) return '';
  // Every puzzle needs the easy techniques, so they are listed only for an easy puzzle.
  const notable = steps.filter((step) => grade === 'easy' || step.grade !== 'easy');
  const used = TECHNIQUES.filter(({ name }) => notable.some((step) => step.technique === name));
  return joinWithAnd(used.map(({ name }) => name).reverse(), MOST_TECHNIQUES_NAMED);
}

function* bestTimeText(game: GameSummary<'puzzle'>, { games }: Services): Work<string> {
  const listing = yield* games.finished();
  const earlier = (listing.ok ? listing.value.games : [])
    .filter((one) => one.kind === 'puzzle')
    .filter(({ time }) => time !== game.time);
  const [before, now] = [earlier, [...earlier, game]].map(
    (list) =>
      puzzleTimes(list).find(({ size, grade }) => size === game.size && grade === game.grade)
        ?.bestSeconds,
  );
  if (typeof now !== 'number') return '';
  const isBeaten = typeof before === 'number' && now < before;
  return durationText(now) + (isBeaten ? `, down from ${durationText(before)}!` : '');
}
