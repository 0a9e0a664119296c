import type { ReviewSummary } from '../../analysis/review';
import { luckText } from '../../analysis/review-text';
import type { Battle } from '../../domain/battle';
import { type BySide, opponentOf, type Side } from '../../domain/shot';
import { shootingText } from '../../formats/game-text';
import {
  endingLines,
  factsOf,
  type FinishedRecord,
  rematchScoreText,
  type TwoSidedHeader,
  winnerOf,
} from '../../formats/record/game-record';
import { hintsUsed } from '../../formats/record/shots';
import { counted, percent } from '../../formats/words';
import { PICTURES, WORDS } from '../art/endings';
import type { Fact } from '../paint/surface';
import type { OutcomeText } from '../widgets/outcome-panel';

/** The art, banner and facts for a finished battle. `verdicts` holds the reviews that are ready. */
export function battleReport(
  record: FinishedRecord<TwoSidedHeader>,
  battle: Battle,
  verdicts: Partial<BySide<ReviewSummary>>,
): OutcomeText {
  const { outcome, seed } = record;
  const { players, people } = factsOf(record);
  const figures = (side: Side): Fact[] => {
    const view = battle.viewOf(side);
    const hints = hintsUsed(record, side);
    const help = hints ? `, ${counted(hints, 'hint')}` : '';
    const shooting: Fact = [players.name(side), shootingText(view) + help];
    const isReviewed = people.includes(side) && view.shots.length > 0;
    if (!isReviewed) return [shooting];
    return [shooting, ...skillAndLuckFacts(verdicts[side])];
  };
  const score = rematchScoreText(record);
  const banner = endingSentences(record, battle);
  const facts: Fact[] = [
    ...figures(players.home),
    ...(players.you ? admiralComparison(verdicts[players.home]) : []),
    ...figures(opponentOf(players.home)),
    ['Score', seed === undefined ? score : `${score}   Seed: ${seed}`],
  ];
  if (!winnerOf(record)) {
    return { word: WORDS.noWin, picture: PICTURES.whiteFlag, isDefeat: false, banner, facts };
  }
  const loser = opponentOf(outcome.winner);
  const isSunk = outcome.by === 'sinking';
  const isDefeat = loser === players.you;
  const lossPicture = isSunk ? PICTURES.sinking : PICTURES.whiteFlag;
  const winPicture = players.you ? PICTURES.fireworks : PICTURES.cup;
  const afloat = counted(battle.viewOf(loser).afloat.length, 'ship');
  const winWord = players.you ? WORDS.victory : WORDS.winner;
  return {
    word: isDefeat ? WORDS.defeat : winWord,
    picture: isDefeat || !isSunk ? lossPicture : winPicture,
    isDefeat,
    banner,
    facts: [...facts, ['Afloat', `${players.fleetTitle(outcome.winner)}: ${afloat}`]],
  };
}

/** How the battle ended. Unlike plain mode, the full screen says whose fleet was sunk. */
export function endingSentences(record: FinishedRecord<TwoSidedHeader>, battle: Battle): string[] {
  const { players } = factsOf(record);
  // A friend who is found to have cheated loses, even after sinking a fleet.
  const { winner } = battle.outcome ?? record.outcome;
  const sinking = `${players.sentenceSubject(winner)} sank ${players.possessiveMidSentence(opponentOf(winner))} fleet!`;
  return endingLines(record, battle, players, sinking);
}

/** Each value is shown as "..." until the review is ready. */
function skillAndLuckFacts(verdict: ReviewSummary | undefined): Fact[] {
  return [
    ['Skill', verdict ? `${percent(verdict.skill)} (100% is always the best square)` : '...'],
    ['Luck', verdict ? `${luckText(verdict.luck)} the odds promised` : '...'],
  ];
}

/** Says how many shots the Admiral (the strongest CPU level) needs to sink the enemy fleet. */
function admiralComparison(verdict: ReviewSummary | undefined): Fact[] {
  const shots = verdict?.admiralShots;
  return shots ? [['', `The Admiral needs ${counted(shots, 'shot')} for the enemy fleet.`]] : [];
}
