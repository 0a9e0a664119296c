import * as v from 'valibot';
import { Battle } from '../../../domain/battle';
import type { Game } from '../../../domain/game';
import { opponentOf, type Side, SIDES } from '../../../domain/shot';
import { PlayerNames } from '../../player-names';
import { outcomeLines } from '../../game-text';
import { layoutSchema, nameSchema } from '../../schemas';
import {
  battleRow,
  pair,
  scoreSchema,
  shotKind,
  UNDER_RULES,
  underRules,
  type WithFleets,
  withFleets,
} from '../shot-kind';
import { asFinished, type GameEnd, versus } from '../shots';

const NO_RESULT = 'It counts as neither a win nor a loss.';

const schema = v.object({
  kind: v.literal('network'),
  ...UNDER_RULES,
  names: pair(nameSchema),
  /** The side that played on the machine which wrote the record. */
  you: v.picklist(SIDES),
  /** Names the file, on that machine alone, that holds the address and the key. */
  link: v.pipe(v.string(), v.regex(/^[0-9a-f]{1,64}$/)),
  fleets: pair(v.optional(layoutSchema)),
  score: scoreSchema,
});
export type NetworkHeader = WithFleets<typeof schema>;

export const networkKind = shotKind(withFleets(schema), {
  isRated: true,
  keyFile: ({ link }) => link,
  fleetCheck: { abandonment, winner, endingLines },
  newGame: ({ rules }) => new Battle(rules),
  facts: ({ names, you }) => ({
    players: new PlayerNames(names, you),
    people: [you],
    lineUp: versus({ names }),
    noHints: 'There are no hints against a friend.',
  }),
  summary(record, counts, who) {
    const ended = asFinished(record);
    const isChecked = !ended?.unchecked && !ended?.abandoned;
    const friend = { name: record.names[opponentOf(record.you)], isChecked };
    const cause = ended?.abandoned ? 'abandoned' : 'unchecked';
    // Why the game is neither a win nor a loss, if it is neither.
    const undecided: typeof cause | undefined = ended && !who.winner ? cause : undefined;
    return { ...underRules(record, counts), ...who, friend, undecided };
  },
  row(game) {
    const row = battleRow(game, game.lineUp);
    return { ...row, result: game.undecided ?? row.result, against: game.friend.name };
  },
});

/** Closes a network game with no winner. To the rules, the side that closes it stops playing. */
export function abandonment({ you }: NetworkHeader, finished: string): GameEnd {
  return { finished, outcome: { winner: opponentOf(you), by: 'resignation' }, abandoned: true };
}

/** Nobody wins an abandoned game, and a friend's unchecked fleet wins only if the player conceded. */
function winner(record: NetworkHeader & GameEnd): Side | undefined {
  const { outcome, abandoned, unchecked, conceded, you } = record;
  return abandoned || (unchecked && !conceded && outcome.winner !== you)
    ? undefined
    : outcome.winner;
}

function endingLines(record: NetworkHeader & GameEnd, battle: Game, sinkingLine: string): string[] {
  const { outcome, unchecked, names, you } = record;
  const [how, verdict] = outcomeLines(outcome, new PlayerNames(names, you), sinkingLine);
  if (record.abandoned) return ['The game was abandoned.', NO_RESULT];
  const friend = names[opponentOf(you)];
  if (outcome.by === 'forfeit') {
    const sinking = battle.outcome?.by === 'sinking' ? [sinkingLine] : [];
    return [...sinking, verdict, `${friend} cheated: ${outcome.reason}`];
  }
  const finding = unchecked ? `was not checked: ${unchecked}` : 'checks out.';
  return [how, winner(record) ? verdict : NO_RESULT, `${friend}'s fleet ${finding}`];
}
