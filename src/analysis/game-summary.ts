import { seedFrom, streamFor } from '../cpu/seeds';
import type { LevelName } from '../domain/level';
import { opponentOf } from '../domain/shot';
import { factsOf } from '../formats/record/game-facts';
import {
  asFinished,
  hintsUsed,
  isTwoSided,
  shotsOf,
  winnerOf,
  type GameKind,
  type GameRecord,
} from '../formats/record/game-record';
import { exactTitle, keyTitle, sizeText } from '../formats/rules-text';
import { layoutJson } from '../formats/schemas';

/** What lists and statistics need to know about a game. */
export interface GameSummary {
  readonly file: string;
  readonly kind: GameKind;
  /** An ISO 8601 time: when it ended or, failing that, began. */
  readonly time: string;
  /** The rules as people read them. */
  readonly title: string;
  /** The same for all games whose rules have one key, and for no others. A hunt has none. */
  readonly rules?: string;
  /** These four are the player's or, of two at one keyboard, the first one's. */
  readonly won: boolean;
  readonly shots: number;
  readonly hits: number;
  readonly hints: number;
  /** Only a hunt that was assisted by sonar has this. */
  readonly sonar?: boolean;
  /** Only a battle against a level has this. */
  readonly opponent?: { readonly level: LevelName; readonly rulesKey: string };
  /** Any other battle has these: who played, and who won. */
  readonly lineUp?: string;
  readonly winner?: string;
  /** Only a daily game has this: whose fleet it was, when it was begun, and whether as practice. */
  readonly daily?: { readonly date: string; readonly started: string; readonly practice?: boolean };
  /** Only a challenge has this: a name that its fleet alone has. */
  readonly challenge?: string;
  /** Only a network game has this. */
  readonly friend?: { readonly name: string; readonly isChecked: boolean };
  /** Why a network game is neither a win nor a loss, if it is neither. */
  readonly undecided?: 'abandoned' | 'unchecked';
}

export function summarise(record: GameRecord, file: string): GameSummary {
  const { cast, lineUp } = factsOf(record);
  const ended = asFinished(record);
  const winner = ended && winnerOf(ended);
  const shots = shotsOf(record, cast.home);
  const common = {
    file,
    kind: record.kind,
    time: new Date(ended?.finished ?? record.started).toISOString(),
    rules: record.kind === 'hunt' ? undefined : keyTitle(record.rules),
    won: winner === cast.home,
    shots: shots.length,
    hits: shots.filter(({ hit }) => hit).length,
    hints: hintsUsed(record, cast.home),
  };
  if (record.kind === 'hunt') {
    const title = `hunt, ${sizeText(record.board.size)}`;
    return record.sonar
      ? { ...common, title: `assisted ${title}`, sonar: true }
      : { ...common, title };
  }
  const { rules } = record;
  const title = exactTitle(rules);
  if (record.kind === 'battle') {
    return { ...common, title, opponent: { level: record.level, rulesKey: rules.key } };
  }
  if (record.kind === 'solo' && record.daily) {
    const daily = { date: record.daily, started: record.started, practice: record.practice };
    return { ...common, title: `daily, ${title}`, daily };
  }
  if (record.kind === 'solo' && record.challenge && record.fleets.second) {
    const challenge = seedFrom(streamFor(rules.key, layoutJson(record.fleets.second.layout)));
    return { ...common, title: `challenge, ${title}`, challenge };
  }
  if (!isTwoSided(record)) return { ...common, title: `${record.kind}, ${title}` };
  const battle = { ...common, title, lineUp, winner: winner && cast.name(winner) };
  if (record.kind !== 'network') return battle;
  const isChecked = !ended?.unchecked && !ended?.abandoned;
  const cause = ended?.abandoned ? 'abandoned' : 'unchecked';
  return {
    ...battle,
    friend: { name: cast.name(opponentOf(record.you)), isChecked },
    undecided: ended && !winner ? cause : undefined,
  };
}

/** The fewest shots first and, of equals, a game without hints. */
export function byMerit(a: GameSummary, b: GameSummary): number {
  return a.shots - b.shots || Math.sign(a.hints) - Math.sign(b.hints);
}
