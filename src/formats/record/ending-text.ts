import type { Battle } from '../../domain/battle';
import { opponentOf } from '../../domain/shot';
import { FLEET_DESTROYED, outcomeLines } from '../game-text';
import { factsOf } from './game-facts';
import { scoreAfter, winnerOf, type FinishedRecord, type TwoSidedHeader } from './game-record';

const NO_RESULT = 'It counts as neither a win nor a loss.';

/** How a battle ended, who won and, against a friend elsewhere, what the check of their fleet found. */
export function endingLines(record: FinishedRecord<TwoSidedHeader>, battle: Battle): string[] {
  const { outcome, unchecked } = record;
  const [how, verdict] = outcomeLines(outcome, factsOf(record).cast);
  if (record.kind !== 'network') return [how, verdict];
  if (record.abandoned) return ['The game was abandoned.', NO_RESULT];
  const friend = record.names[opponentOf(record.you)];
  if (outcome.by === 'forfeit') {
    const sinking = battle.outcome?.by === 'sinking' ? [FLEET_DESTROYED] : [];
    return [...sinking, verdict, `${friend} cheated: ${outcome.reason}`];
  }
  const finding = unchecked ? `was not checked: ${unchecked}` : 'checks out.';
  return [how, winnerOf(record) ? verdict : NO_RESULT, `${friend}'s fleet ${finding}`];
}

/** The run of rematches with this game counted, as in `You 2 - 1 Ann`. */
export function scoreText(record: FinishedRecord<TwoSidedHeader>): string {
  const { cast } = factsOf(record);
  const [score, home, away] = [scoreAfter(record), cast.home, opponentOf(cast.home)];
  return `${cast.name(home)} ${score[home]} - ${score[away]} ${cast.name(away)}`;
}
