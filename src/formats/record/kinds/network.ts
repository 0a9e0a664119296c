import * as v from 'valibot';
import { Battle } from '../../../domain/battle';
import { type Result, success } from '../../../domain/result';
import { opponentOf, type Side, SIDES } from '../../../domain/shot';
import { PlayerNames } from '../../player-names';
import { outcomeLines } from '../../game-text';
import { checked, layoutSchema, nameSchema } from '../../schemas';
import { counted } from '../../words';
import type { Summary } from '../record-kind';
import { battleRow, type ShotCounts, defineShotKind, summaryWithRules } from '../shot-kind';
import {
  bySideSchema,
  RULES_FIELDS,
  scoreSchema,
  type WithFleets,
  withFleets,
} from '../fleet-header';
import { type EndRules, USUAL_END } from '../shot-lines';
import { asFinished, type GameEnd, versusText } from '../shots';

const NO_RESULT_MESSAGE = 'It counts as neither a win nor a loss.';

const headerSchema = v.object({
  kind: v.literal('network'),
  ...RULES_FIELDS,
  names: bySideSchema(nameSchema),
  /** The side that played on the computer which wrote the record. */
  you: v.picklist(SIDES),
  /** The ID of the file, kept only on that computer, which holds the address and the secret key. */
  link: v.pipe(v.string(), v.regex(/^[0-9a-f]{1,64}$/)),
  fleets: bySideSchema(v.optional(layoutSchema)),
  score: scoreSchema,
});
export type NetworkHeader = WithFleets<typeof headerSchema>;

const endFieldsSchema = v.object({
  /** Why the friend's fleet could not be checked, if it could not. */
  unchecked: v.optional(v.string()),
  /** Whether the loser closed the game, and so accepts the loss without a check of the fleet. */
  conceded: v.optional(v.boolean()),
  /** Whether the game was closed without a result. */
  abandoned: v.optional(v.boolean()),
});
export type NetworkEnd = GameEnd & Readonly<v.InferOutput<typeof endFieldsSchema>>;

/** The last shot does not settle a network game, since the friend's fleet must be checked first. */
const networkEndRules: EndRules<NetworkHeader> = {
  closesRecordAtOutcome: false,
  read(line, game, header) {
    const fields = checked(endFieldsSchema, line);
    if (!fields.ok) return fields;
    const { finished, forfeited, reason } = line;
    const { abandoned, unchecked, conceded } = fields.value;
    if (abandoned) return success({ finished, ...abandonedEnding(header) });
    // If the fleet check finds a false answer, the cheat forfeits, even after the game is over.
    const end: Result<GameEnd> = forfeited
      ? success({ finished, outcome: { winner: opponentOf(forfeited), by: 'forfeit', reason } })
      : USUAL_END.read(line, game, header);
    return end.ok ? success({ ...end.value, unchecked, conceded }) : end;
  },
  write(end: NetworkEnd, sides) {
    const { finished, abandoned, unchecked, conceded } = end;
    if (abandoned) return { finished, abandoned, unchecked };
    return { ...USUAL_END.write(end, sides), unchecked, conceded };
  },
  winner,
  describe(record: NetworkHeader & NetworkEnd, battle, _players, sinkingLine) {
    const { outcome, unchecked, names, you } = record;
    const [how, verdict] = outcomeLines(outcome, new PlayerNames(names, you), sinkingLine);
    if (record.abandoned) return ['The game was abandoned.', NO_RESULT_MESSAGE];
    const friend = names[opponentOf(you)];
    if (outcome.by === 'forfeit') {
      const sinking = battle.outcome?.by === 'sinking' ? [sinkingLine] : [];
      return [...sinking, verdict, `${friend} cheated: ${outcome.reason}`];
    }
    const finding = unchecked ? `was not checked: ${unchecked}` : 'checks out.';
    return [how, winner(record) ? verdict : NO_RESULT_MESSAGE, `${friend}'s fleet ${finding}`];
  },
};

interface NetworkSummary extends Summary, ShotCounts {
  readonly hints: number;
  readonly lineUp: string;
  readonly friend: { readonly name: string; readonly isChecked: boolean };
  /** Why the game is neither a win nor a loss, if it is neither. */
  readonly undecided?: 'abandoned' | 'unchecked';
}

export const networkKind = defineShotKind(withFleets(headerSchema), {
  countsTowardsSkill: true,
  networkKeyId: ({ link }) => link,
  end: networkEndRules,
  newGame: ({ rules }) => new Battle(rules),
  facts: ({ names, you }) => ({
    players: new PlayerNames(names, you),
    people: [you],
    lineUp: versusText({ names }),
    noHintsReason: 'There are no hints against a friend.',
  }),
  summary(record, counts, who): NetworkSummary {
    const ended: NetworkEnd | undefined = asFinished(record);
    const isChecked = !ended?.unchecked && !ended?.abandoned;
    const friend = { name: record.names[opponentOf(record.you)], isChecked };
    const cause = ended?.abandoned ? 'abandoned' : 'unchecked';
    const undecided = ended && !who.winner ? cause : undefined;
    return { ...summaryWithRules(record, counts), ...who, friend, undecided };
  },
  summaryText(game) {
    const row = battleRow(game, game.lineUp);
    return { ...row, result: game.undecided ?? row.result, against: game.friend.name };
  },
  opponents(games) {
    const figures = resultsByFriend(games);
    return { name: 'friends', figures, lines: figures.map(friendResultsText) };
  },
});

/** The ending of a game closed with no winner. `Game` treats it as the player's resignation. */
export function abandonedEnding({ you }: NetworkHeader): Omit<NetworkEnd, 'finished'> {
  return { outcome: { winner: opponentOf(you), by: 'resignation' }, abandoned: true };
}

/** Nobody wins an abandoned game, and a friend's unchecked fleet wins only if the player conceded. */
function winner(record: NetworkHeader & NetworkEnd): Side | undefined {
  const { outcome, abandoned, unchecked, conceded, you } = record;
  const isUnprovenLoss = unchecked && !conceded && outcome.winner !== you;
  return abandoned || isUnprovenLoss ? undefined : outcome.winner;
}

/** The player's results against one friend in network games. */
interface FriendResults {
  readonly name: string;
  won: number;
  lost: number;
  /** Games that ended without a check of the friend's fleet. */
  unchecked: number;
  abandoned: number;
}

/** The results against each friend, matched by name, with the most recent opponent first. */
function resultsByFriend(games: readonly NetworkSummary[]): FriendResults[] {
  const records = new Map<string, FriendResults>();
  const none = { won: 0, lost: 0, unchecked: 0, abandoned: 0 };
  for (const { friend, won, undecided } of games.toReversed()) {
    const key = friend.name.toLowerCase();
    const record = records.get(key) ?? { name: friend.name, ...none };
    records.set(key, record);
    if (won) record.won++;
    else if (!undecided) record.lost++;
    if (undecided === 'abandoned') record.abandoned++;
    else if (!friend.isChecked) record.unchecked++;
  }
  return [...records.values()];
}

/** A friend's results as text, as in `Ann: won 3, lost 1`. */
function friendResultsText({ name, won, lost, unchecked, abandoned }: FriendResults): string {
  const doubt = unchecked > 0 ? ` (${counted(unchecked, 'game')} not checked)` : '';
  const closed = abandoned > 0 ? `, abandoned ${abandoned}` : '';
  return `${name}: won ${won}, lost ${lost}${closed}${doubt}`;
}
