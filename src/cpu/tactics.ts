import type { Battle } from '../domain/battle';
import { opponentOf } from '../domain/shot';
import { type TargetView, unhitSquares } from '../domain/target-view';
import { reachOf, TOOL_NAMES, type ToolName, TOOLS, type ToolUse } from '../domain/tools';
import { oddsIgnoringCrowding } from './lone-ship-odds';

/** How a side uses its tools. */
export interface ToolTactics {
  /** The share of its tool charges, from 0 to 1, that a side spends while it is not losing. */
  readonly spending?: number;
  /** Off for every CPU opponent, since a mine would cost a player turns for a good shot. */
  readonly laysMines?: boolean;
}

/** Moves to wait between tools, so that each is aimed with what the previous tool showed. */
const MOVES_BETWEEN_TOOLS = 2;
/** The spy is saved until only this many ships are afloat, as the last are slowest to find. */
const LATE_SHIPS = 2;
const LONG_SHIP_LENGTH = 3;
/** A torpedo or air strike replaces a whole salvo, so it is not used in place of a larger one. */
const SMALL_SALVO = 3;

/** The tool that the current side should use now, if any, judged by what both sides know. */
export function chooseTool(battle: Battle, tactics: ToolTactics = {}): ToolUse | undefined {
  const charges = battle.toolChargesOf(battle.turn);
  const inHand = TOOL_NAMES.filter((name) => charges[name]);
  if (inHand.length === 0 || !isTimeForTool(battle, tactics)) return undefined;
  // The tool with the most charges is tried first, so that every tool lasts as long as possible.
  for (const name of inHand.sort((a, b) => (charges[b] ?? 0) - (charges[a] ?? 0))) {
    const use = useOf(name, battle, tactics);
    if (use && !battle.checkTool(use)) return use;
  }
  return undefined;
}

function isTimeForTool(battle: Battle, { spending = 1 }: ToolTactics): boolean {
  const { turn, view } = battle;
  const own = battle.viewOf(opponentOf(turn));
  // A side that is close to losing stops saving its charges.
  if (spending > 0 && own.afloat.length <= LATE_SHIPS && unhitSquares(own) <= unhitSquares(view)) {
    return true;
  }
  const moves = battle.volleys.filter(({ side }) => side === turn);
  if (moves.length - 1 - moves.findLastIndex(({ tool }) => tool) < MOVES_BETWEEN_TOOLS) {
    return false;
  }
  const spent = moves.filter(({ tool }) => tool).length;
  const left = Object.values(battle.toolChargesOf(turn)).reduce((sum, count) => sum + count, 0);
  return spent < Math.round(spending * (spent + left));
}

function useOf(name: ToolName, battle: Battle, { laysMines }: ToolTactics): ToolUse | undefined {
  const { view } = battle;
  const own = battle.viewOf(opponentOf(battle.turn));
  const isSearching = view.openHits.length + view.sighted.length === 0;
  const isLongShipHit = own.openHits.length > 0 && own.afloat[0].length >= LONG_SHIP_LENGTH;
  switch (TOOLS[name].effect) {
    case 'shows':
      return isSearching ? bestAimedUse(name, view) : undefined;
    case 'fires':
    case 'fires until a hit':
      return isSearching && battle.volleySize <= SMALL_SALVO ? bestAimedUse(name, view) : undefined;
    case 'shows a ship':
      return isSearching && view.afloat.length <= LATE_SHIPS ? { name } : undefined;
    case 'traps':
      return laysMines && isLongShipHit ? bestAimedUse(name, own) : undefined;
    case 'blinds':
      return isLongShipHit ? { name } : undefined;
    case 'guards':
      return undefined;
  }
}

/** Aims the tool where it covers the squares most likely to hold a ship. */
function bestAimedUse(name: ToolName, view: TargetView): ToolUse | undefined {
  const { size } = view;
  const odds = oddsIgnoringCrowding(view);
  let [best, most]: [ToolUse | undefined, number] = [undefined, 0];
  for (const target of size.squares()) {
    if (TOOLS[name].aimedAt === 'row' && target.column > 0) continue;
    const use = { name, target };
    const worth = reachOf(use, view).reduce((sum, square) => sum + odds[size.indexOf(square)], 0);
    if (worth > most) [best, most] = [use, worth];
  }
  return best;
}
