import { streamFor } from '../../src/cpu/seeds';
import { Placer } from '../../src/cpu/placer';
import { Battle } from '../../src/domain/battle';
import { BoardSize } from '../../src/domain/board-size';
import { Grid } from '../../src/domain/grid';
import { splitIntoFewestShips } from '../../src/domain/placement/fewest-cut';
import { PlacementValidator } from '../../src/domain/placement/placement-validator';
import { failure } from '../../src/domain/result';
import { Rules } from '../../src/domain/rules';
import { Tracker } from '../../src/domain/target-view';
import { Waters } from '../../src/domain/waters';
import { parsePosition, parseSquare, squareName } from '../../src/formats/square-text';

export const square = (name) => parseSquare(name);
export const squares = (names) => names.split(' ').map(square);
export const names = (list) => list.map(squareName).join(' ');
export const layout = (text) => text.split(' ').map(parsePosition);

/** A board drawn in ~, # and H, with white space between its rows. */
export function board(picture) {
  const rows = picture.trim().split(/\s+/);
  return new Grid(new BoardSize(rows.length, rows[0].length), [...rows.join('')]);
}

export function rulesOf(rows, columns, lengths, changes = {}) {
  return new Rules('classic', { size: new BoardSize(rows, columns), lengths, ...changes });
}

/** The ships in a picture, under rules that have just those ships. */
export function pictured(picture, changes = {}) {
  const drawn = board(picture);
  const ships = splitIntoFewestShips(drawn);
  const lengths = ships.map((ship) => ship.length);
  return new PlacementValidator(
    new Rules('classic', { size: drawn.size, lengths, ...changes }),
  ).validateOrThrow(ships);
}

/** Ships written as `A1-A5 C3-F3` on a 10×10 board, under rules that have just those ships. */
export function fleet(text, changes = {}) {
  const ships = layout(text);
  const rules = rulesOf(
    10,
    10,
    ships.map((ship) => ship.length),
    changes,
  );
  return new PlacementValidator(rules).validateOrThrow(ships);
}

export const randomFleet = (rules, seed) =>
  new Placer().place(rules, streamFor(String(seed), 'test'));

export const range = (count) => [...Array(count).keys()];
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The value of a result that must have succeeded. */
export function valueOf(result) {
  if (!result.ok) throw new Error(`Expected success, but got ${JSON.stringify(result.problem)}`);
  return result.value;
}

/** A fleet under fire, with what its shooter knows. */
export function target(hidden) {
  const [waters, view] = [Waters.forFleet(hidden), new Tracker(hidden.rules)];
  const receive = (at) => {
    const shot = waters.answer(at);
    view.record(shot);
    return shot;
  };
  return { view, receive };
}

/** A battle, and a function that fires for the side on turn and has the other's fleet answer. */
export function battleOf(first, second) {
  const battle = new Battle(first.rules);
  const targets = { first: Waters.forFleet(second), second: Waters.forFleet(first) };
  const fire = (aim) => {
    const refusal = battle.checkAim(aim);
    if (refusal) return failure(refusal);
    return battle.play(aim.map((at) => targets[battle.turn].answer(at)));
  };
  return Object.assign(battle, { fire });
}
