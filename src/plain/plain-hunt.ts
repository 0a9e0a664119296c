import { viewPicture } from '../formats/board-picture';
import { FLEET_DESTROYED, huntEnding } from '../formats/game-text';
import { readSquare } from '../formats/square-text';
import type { HuntSession } from '../session/session';
import { Dialogue, type LineIo } from './dialogue';

/** Plays a hunt until it is over or the player leaves. */
export function playHunt({ game, facts }: HuntSession, io: LineIo): void {
  const dialogue = new Dialogue(io, 'Type a square, row first: B2, or 2 2.', {
    board: {
      help: 'show the board as known so far',
      run: (): void => io.say(...viewPicture(game.view)),
    },
  });
  while (!game.winner) {
    const line = dialogue.ask(`${game.squaresLeft} to find. Fire at X (row) and Y (column): `);
    if (line === undefined) return;
    const square = readSquare(line, game.view.size);
    if (square.ok) io.say(game.shoot(square.value));
    else io.remark(square.problem);
  }
  io.say(FLEET_DESTROYED);
  io.remark(huntEnding(facts));
}
