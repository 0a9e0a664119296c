import type { Verdict } from '../../analysis/review';
import type { Battle } from '../../domain/battle';
import { type BySide, opponentOf, type Side } from '../../domain/shot';
import { shipCounts, shootingText } from '../../formats/game-text';
import {
  endingLines,
  factsOf,
  type FinishedRecord,
  scoreText,
  type TwoSidedHeader,
  winnerOf,
} from '../../formats/record/game-record';
import { hintsUsed } from '../../formats/record/shots';
import { counted, listed, percent } from '../../formats/words';
import { PICTURES, WORDS } from '../art/endings';
import type { Fact, OutcomeText } from '../widgets/outcome-panel';

const MOST_KINDS_NAMED = 4;

/** `verdicts` has the reviews that are ready. */
export function battleReport(
  record: FinishedRecord<TwoSidedHeader>,
  battle: Battle,
  verdicts: Partial<BySide<Verdict>>,
): OutcomeText {
  const { outcome, seed } = record;
  const { cast, people } = factsOf(record);
  const [home, away, loser] = [cast.home, opponentOf(cast.home), opponentOf(outcome.winner)];
  const figures = (side: Side): Fact[] => {
    const view = battle.viewOf(side);
    const hints = hintsUsed(record, side);
    const help = hints ? `, ${counted(hints, 'hint')}` : '';
    const shooting: Fact = [cast.name(side), shootingText(view) + help];
    const isReviewed = people.includes(side) && view.shots.length > 0;
    return isReviewed ? [shooting, ['Skill', verdictText(verdicts[side])]] : [shooting];
  };
  const standing = scoreText(record);
  const banner = endingLines(record, battle);
  const facts: Fact[] = [
    ...figures(home),
    ...figures(away),
    ['Score', seed === undefined ? standing : `${standing}   Seed: ${seed}`],
  ];
  if (!winnerOf(record)) {
    return { word: WORDS.noWin, picture: PICTURES.whiteFlag, isDefeat: false, banner, facts };
  }
  const isSunk = outcome.by === 'sinking';
  const isDefeat = loser === cast.you;
  const lost = isSunk ? PICTURES.sinking : PICTURES.whiteFlag;
  const won = cast.you ? PICTURES.fireworks : PICTURES.cup;
  const winning = cast.you ? WORDS.victory : WORDS.winner;
  const fate = isSunk ? 'lies on the seabed' : 'strikes its flag';
  return {
    word: isDefeat ? WORDS.defeat : winning,
    picture: isDefeat || !isSunk ? lost : won,
    isDefeat,
    banner,
    facts: [
      ['', `${cast.whose(loser)} fleet ${fate}.`],
      ...facts,
      ['Afloat', listed(shipCounts(battle.viewOf(loser).afloat), MOST_KINDS_NAMED)],
    ],
  };
}

/** Until the review is ready, dots hold the figures' places. */
function verdictText(verdict: Verdict | undefined): string {
  if (!verdict) return '..., luck ... hits, Admiral ... shots';
  const { skill, luck, admiralShots } = verdict;
  const rounded = Number(luck.toFixed(1));
  const admiral = admiralShots ? `, Admiral ${counted(admiralShots, 'shot')}` : '';
  return `${percent(skill)}, luck ${rounded < 0 ? '' : '+'}${rounded.toFixed(1)} hits${admiral}`;
}
