import { streamFor } from '../../src/cpu/seeds';
import { Battle } from '../../src/domain/battle';
import { withRandomIslands } from '../../src/domain/islands';
import { pickAtRandom, shuffled } from '../../src/domain/random';
import { bySide, opponentOf } from '../../src/domain/shot';
import { isClosedToShots } from '../../src/domain/target-view';
import { isToolUse, TOOL_NAMES, TOOLS } from '../../src/domain/tools';
import { Waters } from '../../src/domain/waters';
import { randomFleet, valueOf } from './pictures';

export const EVERY_TOOL = Object.fromEntries(TOOL_NAMES.map((name) => [name, 2]));

/** A battle with tools, and a function that makes a move of either kind for the side on turn. */
export function armedBattle(fleets, arsenal = EVERY_TOOL) {
  const tools = bySide(() => arsenal);
  const battle = new Battle(fleets.first.rules, tools);
  const waters = bySide((side) => Waters.forFleet(fleets[side]));
  const make = (move) => {
    const enemy = waters[opponentOf(battle.turn)];
    expect(isToolUse(move) ? battle.checkTool(move) : battle.checkAim(move)).toBeUndefined();
    return valueOf(
      isToolUse(move)
        ? battle.useTool(move, enemy.resolveTool(move, battle.view))
        : battle.play(move.map((at) => enemy.answer(at))),
    );
  };
  return { battle, fleets, tools, make };
}

/** The same among islands, with a source of legal moves of which about a third are tools. */
export function islandBattle(openSea, seed, arsenal = EVERY_TOOL) {
  const random = streamFor(String(seed), 'islands');
  const rules = withRandomIslands(openSea, 2, random);
  const table = armedBattle(
    bySide((side) => randomFleet(rules, `${seed} ${side}`)),
    arsenal,
  );
  const { battle } = table;
  const anyTool = () => {
    const name = pickAtRandom(random, TOOL_NAMES);
    const { row, column } = pickAtRandom(random, rules.size.squares());
    const { aimedAt } = TOOLS[name];
    if (aimedAt === 'nothing') return { name };
    return { name, target: { row, column: aimedAt === 'row' ? 0 : column } };
  };
  const anyMove = () => {
    const tool = anyTool();
    if (random.next() < 0.4 && !battle.checkTool(tool)) return tool;
    const open = battle.view.knowledge.where((known) => !isClosedToShots(known));
    return shuffled(random, open).slice(0, battle.volleySize);
  };
  return { ...table, rules, anyTool, anyMove };
}

export function recordOf({ battle, fleets, tools }) {
  const started = '2026-01-01T00:00:00.000Z';
  const ending = { finished: started, outcome: battle.outcome };
  const header = { kind: 'battle', started, seed: 's', rules: battle.rules, level: 'captain' };
  return { ...header, fleets, tools, entries: [...battle.volleys, ending], ...ending };
}
