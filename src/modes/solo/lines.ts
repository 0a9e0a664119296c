import { extraStreakLines } from '../../analysis/daily-log';
import { Review } from '../../analysis/review';
import type { Fleet } from '../../domain/placement/placement-validator';
import { Rules } from '../../domain/rules';
import { viewPicture } from '../../formats/board-picture';
import { onePlayerEndingText, volleyLines } from '../../formats/game-text';
import { fleetStatusLines, introductionLines } from '../../plain/battle-report';
import type { LineStage } from '../../plain/line-stage';
import { askForMove } from '../../plain/plain-aiming';
import { hiddenFleetOf, parLine, progressAgainstPar, soloResultOf, sharedLines } from './result';
import type { SoloGame } from './start';

/** Plays until the fleet is sunk or the player leaves. */
export async function soloInLines(stage: LineStage, { session, par }: SoloGame): Promise<void> {
  const { io, services } = stage;
  const { game, facts } = session;
  const show = (fleet?: Fleet): void =>
    io.say('', ...viewPicture(game.view, fleet?.ships), ...fleetStatusLines(game.view), '');
  let missesAtLastBoard = -1;
  io.ringBellOnSinking(game);
  game.subscribe({ onVolley: (volley) => io.say(...volleyLines(facts.players, volley)) });
  io.say(introductionLines(game.rules, facts)[0]);
  // Par is shown during play only for the daily fleet (the game with no hints), whose board is
  // small enough to work it out at once.
  const shownPar = facts.noHintsReason ? await io.waitFor(par) : undefined;
  const record = await stage.playOnePlayerGame(session, (player, signal) => {
    // The board is drawn after each miss, as often as in a battle, where a miss ends the turn.
    const misses = game.view.shots.length - game.view.hits;
    if (missesAtLastBoard !== misses) {
      if (!io.isBrief) show();
      if (shownPar) io.say(progressAgainstPar(game, shownPar).text);
    }
    missesAtLastBoard = misses;
    return askForMove(player, io, { help: 'show the board', run: () => show() }, signal);
  });
  if (!io.isBrief) show(hiddenFleetOf(record));
  // The review is not stored, because a script's game may not be stored either.
  const result = await io.waitFor(soloResultOf(record, services, new Review(record, 'first')));
  if (result.streak) io.say(...extraStreakLines(result.streak));
  if (record.daily) io.say(...sharedLines(result, 'ascii'), '');
  else if (record.challenge) {
    io.say('Send this back:', ...sharedLines(result, 'ascii'), '');
    io.say(`To hide a fleet in return: ${makeChallengeCommand(record.rules)}`, '');
  }
  if (record.seed !== undefined) io.say(`Seed: ${record.seed}`);
  io.say(onePlayerEndingText(record.outcome), parLine(record, result.par));
}

/** The command line that makes a challenge under these rules. */
function makeChallengeCommand({ name, key, size, lengths, touching, turns }: Rules): string {
  const parts = `--size ${size.rows}x${size.columns} --ships ${lengths.join(',')} --turns ${turns}`;
  const changes = key === new Rules(name).key ? '' : ` ${parts} --${touching ? '' : 'no-'}touch`;
  return `battleship challenge --rules ${name}${changes}`;
}
