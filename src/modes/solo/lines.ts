import { streakNotes } from '../../analysis/daily-log';
import { parOf } from '../../analysis/par';
import { Review } from '../../analysis/review';
import type { Fleet } from '../../domain/placement/placement-validator';
import { viewPicture } from '../../formats/board-picture';
import { loneEnding, shotLine } from '../../formats/game-text';
import { fleetStatus, introduction } from '../../plain/battle-report';
import type { LineStage } from '../../plain/line-stage';
import { askForMove } from '../../plain/plain-aiming';
import { dailyResult } from './daily';
import { hidingCommand } from './hide-fleet';
import { isDaily, parLine, Race, sharedLines } from './result';
import type { SoloGame } from './start';

/** Plays until the fleet is sunk or the player leaves. */
export async function soloInLines(
  stage: LineStage,
  { session, par: parWork }: SoloGame,
): Promise<void> {
  const { io, services } = stage;
  const { game, facts } = session;
  stage.engage(session);
  io.ringOnSinking(game);
  const show = (fleet?: Fleet): void =>
    io.say('', ...viewPicture(game.view, fleet?.ships), ...fleetStatus(game.view), '');
  const board = { help: 'show the board', run: (): void => show() };
  let shownAt = -1;
  game.subscribe({
    onVolley: ({ side, shots }) =>
      io.say(...shots.map((shot) => shotLine(facts.players, side, shot))),
  });
  io.say(introduction(game.rules, facts)[0]);
  // Par is shown during play only for the daily fleet (the game with no hints), whose board is
  // small enough to work it out at once.
  const goal = parWork && facts.noHints ? await io.waitFor(parWork) : undefined;
  await session.play({
    aim: (player, signal) => {
      // The board is drawn after each miss, as often as in a battle, where a miss ends the turn.
      const misses = game.view.shots.length - game.view.hits;
      if (shownAt !== misses) {
        if (!io.isBrief) show();
        if (goal) io.say(new Race(game, goal).text);
      }
      shownAt = misses;
      return askForMove(player, io, board, signal);
    },
    pause: () => io.pause(),
  });
  const record = session.finishedRecord;
  const fleet = record?.fleets.second;
  if (!record || !fleet) return;
  if (!io.isBrief) show(fleet);
  const par = await io.waitFor(parOf(fleet));
  if (isDaily(record)) {
    // The review is not stored, because a script's game may not be stored either.
    const result = await io.waitFor(dailyResult(record, services, new Review(record, 'first')));
    io.say(
      ...(result.streak ? streakNotes(result.streak) : []),
      ...sharedLines(result, 'ascii'),
      '',
    );
  } else if (record.challenge) {
    io.say('Send this back:', ...sharedLines({ record, par }, 'ascii'), '');
    io.say(`To hide a fleet in return: ${hidingCommand(record.rules)}`, '');
  }
  if (record.seed !== undefined) io.say(`Seed: ${record.seed}`);
  io.say(loneEnding(record.outcome), parLine(record, par));
}
