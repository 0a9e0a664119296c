import { SonarReadings } from '../../src/analysis/sonar-readings';
import { streamFor } from '../../src/cpu/seeds';
import { Hunt } from '../../src/domain/hunt';
import { boardOf } from '../../src/domain/ocean';
import { huntRules } from '../../src/domain/rules';
import { Waters } from '../../src/domain/waters';
import { randomFleet } from '../../src/session/new-game';
import { EmulatedGame } from '../support/emulated-game';

test.each([1, 2, 3, 4, 5])(
  'hunt %d: no shaded square hides a ship, and every ring does',
  (seed) => {
    const rules = huntRules();
    const board = boardOf(rules.size, randomFleet(rules, streamFor(`${seed}`, 'ocean')).layout);
    const [hunt, waters] = [new Hunt(board), new Waters(board.copy(), [], true)];
    const chart = new SonarReadings(hunt.view);
    hunt.subscribe(chart);
    const ships = board.where((mark) => mark === '#');
    for (let turn = 0; !hunt.outcome; turn++) {
      const open = hunt.view.knowledge.where((known) => known === 'unknown');
      const choices =
        chart.candidateSquares.length > 0
          ? chart.candidateSquares
          : open.filter((at) => !chart.rulesOut(at));
      const shot = waters.answer(choices[(turn * 37 + seed) % choices.length]);
      hunt.play([shot]);
      expect(ships.filter((square) => chart.rulesOut(square))).toEqual([]);
      if (!shot.hit || chart.candidateSquares.length > 0) {
        expect(
          chart.candidateSquares.some(
            (at) => board.at(at) === '#' && !hunt.answerToRepeatedShot(at),
          ),
        ).toBe(true);
      }
      expect(new SonarReadings(hunt.view).candidateSquares).toEqual(chart.candidateSquares);
    }
    expect(hunt.view.shots.length).toBeLessThan(rules.size.area / 4);
  },
);

test('the screen shades what is nearer than a reading, and lights its ring', async () => {
  const game = await EmulatedGame.start('hunt fleets/example-ocean.txt --sonar', { rows: 36 });
  await game.fireAt('A1');
  expect(game.text).toMatch(/ring with a ship[^]*6 squares away, on the lit ring/);
  expect(game.glyphs('Ocean', 'B3 F6 G7 H8')).toBe('··~~');
  const colour = (name) => {
    const { x, y } = game.locate('Ocean', name);
    return game.cell(x, y).getBgColor();
  };
  expect(colour('G7')).toBe(colour('G6'));
  expect([colour('H8'), colour('H7'), colour('F6')]).not.toContain(colour('G7'));
});
