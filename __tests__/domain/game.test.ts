import { Hunt } from '../../src/domain/hunt';
import { Ocean } from '../../src/domain/ocean';
import { Waters } from '../../src/domain/waters';
import { viewPicture } from '../../src/formats/board-picture';
import { battleOf, board, pictured, square, squares, valueOf } from '../support/pictures';

const FLEET = `
  ##~~
  ~~~~
  ~~~#
  ~~~~`;

const battleWith = (changes = {}) => battleOf(pictured(FLEET, changes), pictured(FLEET, changes));
const fire = (battle, names) => battle.fire(squares(names));

describe('an ocean', () => {
  test('answers HIT, HIT AGAIN and MISS, and turns a hit into H', () => {
    const ocean = new Ocean(board('#~ #H'));
    expect(squares('A1 A1 A2 A2 B2').map((at) => ocean.fire(at))).toEqual([
      'HIT',
      'HIT AGAIN',
      'MISS',
      'MISS',
      'HIT AGAIN',
    ]);
    expect(ocean.board).toEqual(board('H~ #H'));
    expect(ocean.fleetSunk()).toBe(false);
    ocean.fire(square('B1'));
    expect(ocean.fleetSunk()).toBe(true);
  });
});

describe('a hunt', () => {
  test('takes any shape, and does not count a repeated shot', () => {
    const [hunt, waters] = [new Hunt(board('##~ H#~')), new Waters(board('##~ H#~'))];
    const shoot = (at) =>
      hunt.answerToRepeatedShot(at) ??
      (valueOf(hunt.play([waters.answer(at)])).shots[0].hit ? 'HIT' : 'MISS');
    expect(squares('B1 A3 A3 A1 A1 A2').map((at) => shoot(at))).toEqual([
      'HIT AGAIN',
      'MISS',
      'MISS',
      'HIT',
      'HIT AGAIN',
      'HIT',
    ]);
    expect([hunt.squaresLeft, hunt.view.shots.length, hunt.outcome]).toEqual([1, 3, undefined]);
    shoot(square('B2'));
    expect(hunt.outcome).toEqual({ winner: 'first', by: 'sinking' });
  });
});

describe('a battle', () => {
  test('the player begins; a hit earns another shot and a miss ends the turn, for both sides', () => {
    const battle = battleWith();
    const turns = ['A1', 'D1', 'A1', 'D1', 'D2'].map((name) => valueOf(fire(battle, name)).side);
    expect(turns).toEqual(['first', 'first', 'second', 'second', 'first']);
    expect(battle.round).toBe(2);
  });

  test('with single turns a hit ends the turn too', () => {
    const battle = battleWith({ turns: 'single' });
    fire(battle, 'A1');
    expect(battle.turn).toBe('second');
  });

  test('a refused shot changes nothing and costs nothing', () => {
    const battle = battleWith();
    fire(battle, 'A1');
    expect(fire(battle, 'A1').problem.kind).toBe('repeated');
    expect(fire(battle, 'E1').problem.kind).toBe('off the board');
    expect([battle.turn, battle.volleys.length]).toEqual(['first', 1]);
  });

  test('a hit names no ship; a sinking does, and proves the water round it empty', () => {
    const battle = battleWith();
    expect(valueOf(fire(battle, 'A1')).shots).toEqual([{ square: square('A1'), hit: true }]);
    expect(valueOf(fire(battle, 'A2')).shots[0].sunk.name).toBe('submarine');
    expect(valueOf(fire(battle, 'B1')).shots[0].hit).toBe(false);
    expect(viewPicture(battle.viewOf('first'))).toEqual([
      '   1  2  3  4',
      'A  X  X  .  ~',
      'B  o  .  .  ~',
      'C  ~  ~  ~  ~',
      'D  ~  ~  ~  ~',
    ]);
  });

  test('the last ship sunk ends the game', () => {
    const battle = battleWith();
    const heard = [];
    battle.subscribe({
      onVolley: ({ side }) => heard.push(side),
      onGameOver: ({ winner, by }) => heard.push(`${winner} won by ${by}`),
    });
    fire(battle, 'A1');
    fire(battle, 'A2');
    fire(battle, 'C4');
    expect(heard).toEqual(['first', 'first', 'first', 'first won by sinking']);
    expect(fire(battle, 'D1').problem.kind).toBe('game over');
  });

  test('either side may resign, but only while the game is on', () => {
    const battle = battleWith();
    expect(battle.resign('second')).toBeUndefined();
    expect(battle.forfeit('first', 'late').kind).toBe('game over');
    expect(battle.outcome).toEqual({ winner: 'first', by: 'resignation' });
  });

  test('an observer may not move', () => {
    const battle = battleWith();
    battle.subscribe({ onVolley: () => fire(battle, 'D4') });
    expect(() => fire(battle, 'A1')).toThrow('during a notification');
  });

  test('a salvo has a shot for each own ship afloat, and is taken whole or not at all', () => {
    const battle = battleWith({ turns: 'salvo' });
    expect(fire(battle, 'A1').problem).toEqual({ kind: 'wrong number of shots', wanted: 2 });
    expect(fire(battle, 'A1 A1').problem.kind).toBe('chosen twice');
    expect(battle.view.shots).toEqual([]);
    fire(battle, 'C4 D1');
    expect([battle.turn, battle.volleySize]).toEqual(['second', 1]);
  });

  test('a salvo is never larger than the squares left', () => {
    const fleet = pictured('#~# ~~~ #~#', { turns: 'salvo' });
    const battle = battleOf(fleet, fleet);
    for (const salvo of ['A2 B1 B2 B3', 'A2 B1 B2 B3', 'C2 A1 A3 C1', 'C2'])
      valueOf(fire(battle, salvo));
    expect(battle.volleySize).toBe(1);
  });
});
