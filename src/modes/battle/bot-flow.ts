import { failure, success, type Result } from '../../domain/result';
import type { Fleet } from '../../domain/placement/placement-validator';
import type { FleetTerms } from '../../formats/board/board-fleet';
import type {
  BotHeader,
  GameRecord,
  Score,
  TwoSidedHeader,
} from '../../formats/record/game-record';
import type { Contestant } from '../../session/contestant';
import { now } from '../../session/new-game';
import type { GameStore, Journal } from '../../session/ports';
import { Session } from '../../session/session';

/** All that is settled about a battle against a bot before the player's ships are placed. */
export interface BotPlan extends FleetTerms {
  readonly bot: Contestant;
  readonly seed: string;
  readonly score?: Score;
}

/** A bot that fails before the first shot leaves no game to record, only a problem to tell. */
export async function startBotBattle(
  { bot, seed, score }: BotPlan,
  first: Fleet,
  games: GameStore,
): Promise<Result<Session<TwoSidedHeader>>> {
  const { rules } = first;
  const entrant = await bot.enter(rules, seed);
  if (!entrant.ok) return forfeit(entrant.problem);
  const second = await entrant.value.place();
  if (!second.ok) return forfeit(second.problem);
  const fleets = { first, second: second.value };
  const header = {
    kind: 'bot',
    started: now(),
    seed,
    rules,
    name: bot.name,
    fleets,
    score,
  } as const;
  const record = { ...header, entries: [] };
  return success(new Session<TwoSidedHeader>(record, games.newJournal(), entrant.value));
}

/** The bot keeps the fleet that it placed, and is told the game so far. */
export async function resumeBotBattle(
  bot: Contestant,
  record: GameRecord<BotHeader>,
  journal: Journal,
): Promise<Result<Session<TwoSidedHeader>>> {
  const entrant = await bot.enter(record.rules, record.seed);
  if (!entrant.ok) return failure(`The bot cannot go on with the game. ${entrant.problem}`);
  return success(new Session<TwoSidedHeader>(record, journal, entrant.value));
}

function forfeit(reason: string): Result<never> {
  return failure(`The bot forfeits before the first shot. ${reason}`);
}
