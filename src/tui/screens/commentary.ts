import type { Battle } from '../../domain/battle';
import type { Game } from '../../domain/game';
import { opponentOf, type Side, type Volley } from '../../domain/shot';
import { isStrike, type ToolUse } from '../../domain/tools';
import { shortShipName } from '../../formats/game-text';
import type { PlayerNames } from '../../formats/player-names';
import type { GameFacts } from '../../formats/record/shots';
import { shortRulesTitle } from '../../formats/rules-text';
import { squareName } from '../../formats/square-text';
import {
  mineSentence,
  toolTargetText,
  toolSentence,
  toolsWithUsesLeft,
  toolWord,
} from '../../formats/tool-text';
import { counted, joinWithAnd } from '../../formats/words';
import type { Message } from '../widgets/screen-bars';

const MAX_SUNK_SHIPS_NAMED = 2;

/** The rules, the players and the round, for the title bar. */
export function battleDetails(battle: Battle, { lineUp, isLearning }: GameFacts): string[] {
  const opponent = isLearning ? `${lineUp} (learning)` : lineUp;
  return [shortRulesTitle(battle.rules), opponent, `round ${battle.round}`];
}

/** The message under the boards: what the last move did, and who moves next. */
export function commentary(battle: Battle, players: PlayerNames): Message {
  const { turn } = battle;
  const volley = battle.volleys.at(-1);
  if (!volley) {
    const text = `${players.does(turn, 'fire')} first. ${firstInstruction(battle, players)}`;
    return { text, tone: 'text' };
  }
  const { text, tone } = opponentTurnReport(battle, players) ?? volleyReport(volley, players);
  if (battle.outcome) return { text, tone };
  const again = volley.side === turn;
  if (!players.you) {
    const next = again ? 'fire again' : 'your turn';
    return { text: `${text} ${players.name(turn)}, ${next}. ${salvoInstruction(battle)}`, tone };
  }
  const isFreeTool = volley.tool && !isStrike(volley.tool);
  const why = battle.wasTurnLost ? `${players.does(opponentOf(turn), 'lose')} a turn. ` : '';
  const onward = isFreeTool ? 'Now fire.' : `${why}Fire again.`;
  const forYou = again ? onward : `Your turn. ${salvoInstruction(battle)}`;
  const forOther = `${players.does(turn, 'take')} aim${again && !isFreeTool ? ' again' : ''}...`;
  return { text: `${text} ${turn === players.you ? forYou : forOther}`, tone };
}

function firstInstruction(battle: Battle, { you }: PlayerNames): string {
  if (!you) return salvoInstruction(battle) || 'Move the cursor, or type a square.';
  if (battle.turn !== you) return '';
  const hasTools = toolsWithUsesLeft(battle.toolChargesOf(you)).length > 0;
  const offer = hasTools ? 'Take a tool by its key, or with a click.' : '';
  return `${salvoInstruction(battle)} ${offer}`.trim();
}

/**
 * Sums up the opponent's whole turn once it is over, so that its final miss does not hide a
 * sinking.
 */
function opponentTurnReport({ volleys, turn }: Game, players: PlayerNames): Message | undefined {
  const moves = volleys.slice(volleys.findLastIndex(({ side }) => side === turn) + 1);
  if (moves.length < 2 || moves[0].side === players.you) return undefined;
  const { side } = moves[0];
  const shots = moves.flatMap((volley) => volley.shots);
  const hits = shots.filter(({ hit }) => hit);
  const sunk = sunkShipsText({ side, shots }, players, shortShipName);
  const misses = moves
    .flatMap((move) => (move.tool ? [] : move.shots))
    .flatMap(({ hit, square }) => (hit ? [] : squareName(square)));
  const tools = moves.flatMap(({ tool }) =>
    tool ? `${toolWord(tool.name)} ${toolTargetText(tool)}`.trim() : [],
  );
  const events = [
    tools.length > 0 && `used ${tools.join(', ')}`,
    hits.length === 1 && `hit ${squareName(hits[0].square)}`,
    hits.length > 1 && `hit ${hits.length} times`,
    sunk && `sank ${sunk}`,
    misses.length > 0 && `missed at ${joinWithAnd(misses)}`,
  ].filter((event): event is string => !!event);
  const mine = mineText(moves[moves.length - 1], players);
  return {
    text: `${players.sentenceSubject(side)} ${joinWithAnd(events)}.${mine}`,
    tone: hits.length > 0 ? hitTone(side, players) : 'text',
  };
}

function mineText({ side, mine, turns }: Volley, players: PlayerNames): string {
  return mine ? ` ${mineSentence(side, mine, players, turns)}` : '';
}

/** Names the ships sunk, as in "your frigate" or "3 of Ann's ships". Empty if none sank. */
function sunkShipsText(
  { side, shots }: Volley,
  players: PlayerNames,
  nameOf: (name: string) => string = String,
): string {
  const names = shots.flatMap(({ sunk }) => (sunk ? nameOf(sunk.name) : []));
  if (names.length === 0) return '';
  const canName = names.length <= MAX_SUNK_SHIPS_NAMED && new Set(names).size === names.length;
  const yoursOrTheirs = side === players.you ? 'their' : 'your';
  const owner = players.you ? yoursOrTheirs : players.possessive(opponentOf(side));
  return canName ? `${owner} ${joinWithAnd(names)}` : `${names.length} of ${owner} ships`;
}

export function volleyReport(volley: Volley, players: PlayerNames): Message {
  const { side, shots, tool, mine } = volley;
  const sunk = sunkShipsText(volley, players);
  const sinking = sunk && ` ${players.sentenceSubject(side)} sank ${sunk}!`;
  const action = tool ? toolText(volley, tool, players) : shotsText(volley, players);
  const foundShip = shots.some(({ hit }) => hit) || volley.sightings?.some(({ isShip }) => isShip);
  const tone = foundShip ? hitTone(side, players) : 'text';
  return {
    text: action + sinking + mineText(volley, players),
    tone: mine ? hitTone(opponentOf(side), players) : tone,
  };
}

function shotsText({ side, shots }: Volley, players: PlayerNames): string {
  const hits = shots.filter(({ hit }) => hit).length;
  const where = squareName(shots[0].square);
  if (shots.length > 1) {
    return `${players.possessive(side)} salvo: ${counted(hits, 'hit')} of ${shots.length}.`;
  }
  return side === players.you
    ? `${hits ? 'HIT' : 'MISS'} at ${where}.`
    : `${players.does(side, hits ? 'hit' : 'miss')} at ${where}.`;
}

function toolText(volley: Volley, tool: ToolUse, players: PlayerNames): string {
  const hits = volley.shots.flatMap(({ hit, square }) => (hit ? squareName(square) : []));
  const result = hits.length > 0 ? ` HIT at ${joinWithAnd(hits)}.` : ' No hit.';
  return toolSentence(volley, tool, players) + (volley.shots.length > 0 ? result : '');
}

/** The tone of a message about a hit. With two people at one keyboard, every hit is good news. */
function hitTone(side: Side, { you = side }: PlayerNames): Message['tone'] {
  return side === you ? 'good' : 'bad';
}

function salvoInstruction({ rules, volleySize }: Battle): string {
  return rules.turns === 'salvo' ? `Mark ${counted(volleySize, 'target')}.` : '';
}
