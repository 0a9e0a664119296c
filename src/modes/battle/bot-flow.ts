import type { Fleet } from '../../domain/placement/placement-validator';
import { failure, type Result, success } from '../../domain/result';
import type { FleetConstraints } from '../../formats/board/board-fleet';
import type { BotHeader } from '../../formats/record/kinds/bot';
import type { RematchScore } from '../../formats/record/shots';
import { quoted } from '../../formats/words';
import type { Contestant } from '../../session/contestant';
import { playerFleetRandom, now } from '../../session/new-game';
import type { GameStore } from '../../session/ports';
import { rematchSetup, Session } from '../../session/session';
import type { PlacementStart, Stage } from '../../session/stage';
import { contestantFor } from '../../shell/contestants';
import type { Invocation } from '../../shell/invocation';
import type { Flow, Resume } from '../../shell/mode';
import { isBot, type Opponent } from '../../shell/options';
import { startFromLastFleet } from './start';

/** The choices for a battle against a bot that are made before the player places any ships. */
interface BotBattlePlan extends FleetConstraints {
  readonly seed: string;
  readonly score?: RematchScore;
}

/** Plays battles against a bot. Its process runs until the player leaves. */
export function playAgainstBot(
  name: Opponent,
  invocation: Invocation,
  plan: BotBattlePlan,
  start: PlacementStart,
): Flow {
  const bot = contestantFor(name, invocation);
  return (stage) =>
    setUpBattle(stage, bot, plan, start)
      .then((session) => playWithRematches(stage, bot, session))
      .finally(() => bot.close());
}

/**
 * The bot keeps its saved fleet and is told the moves so far. A record never holds the bot's
 * command, so `--cpu` must name it again.
 */
export const resume: Resume<'bot', { cpu?: Opponent }> = async (
  { record, saveFile },
  invocation,
  { cpu },
) => {
  if (!isBot(cpu)) {
    return failure(
      `That game is against the bot ${quoted(record.name)}, which must be named again.\n` +
        'Go on with: battleship resume --cpu bot:COMMAND',
    );
  }
  const bot = contestantFor(cpu, invocation);
  const entrant = await bot.joinGame(record.rules, record.seed);
  if (!entrant.ok) {
    await bot.close();
    return failure(`The bot cannot go on with the game. ${entrant.problem}`);
  }
  const session = new Session<BotHeader>(record, saveFile, entrant.value);
  return success((stage) => playWithRematches(stage, bot, session).finally(() => bot.close()));
};

function setUpBattle(
  stage: Stage,
  bot: Contestant,
  plan: BotBattlePlan,
  start: PlacementStart,
): Promise<Session<BotHeader>> {
  // A cancelled start of the bot must finish before the bot is asked to start again.
  let lastStart: Promise<unknown> = Promise.resolve();
  const placing = { terms: plan, lineUp: 'against a bot', random: playerFleetRandom(plan), start };
  return stage.place(placing, (fleet) => {
    const starting = lastStart.then(() => startBotBattle(bot, plan, fleet, stage.services.games));
    lastStart = starting;
    return stage.waitWithMessage('The bot is placing its ships...', starting);
  });
}

async function playWithRematches(
  stage: Stage,
  bot: Contestant,
  session: Session<BotHeader>,
): Promise<void> {
  for (;;) {
    const record = await stage.playBattle(session);
    await stage.showEnding(record);
    session = await setUpBattle(stage, bot, rematchSetup(record), startFromLastFleet(record));
  }
}

/** If the bot fails before the first shot, returns the problem and records no game. */
async function startBotBattle(
  bot: Contestant,
  { seed, score }: BotBattlePlan,
  first: Fleet,
  games: GameStore,
): Promise<Result<Session<BotHeader>>> {
  const { rules } = first;
  const entrant = await bot.joinGame(rules, seed);
  if (!entrant.ok) return botForfeitFailure(entrant.problem);
  const second = await entrant.value.place();
  if (!second.ok) return botForfeitFailure(second.problem);
  const { name } = bot;
  const fleets = { first, second: second.value };
  const header: BotHeader = { kind: 'bot', started: now(), seed, rules, name, fleets, score };
  return success(new Session({ ...header, entries: [] }, games.newSaveFile(), entrant.value));
}

function botForfeitFailure(reason: string): Result<never> {
  return failure(`The bot forfeits before the first shot. ${reason}`);
}
