import type { Battle } from '../domain/battle';
import { Encounter } from '../domain/campaign/encounter';
import type { Fleet } from '../domain/placement/placement-validator';
import type { Rules } from '../domain/rules';
import { type BySide, opponentOf, type Side } from '../domain/shot';
import type { TargetView } from '../domain/target-view';
import { viewPicture } from '../formats/board-picture';
import { CPU_NAME, type PlayerNames } from '../formats/player-names';
import { landLines, SEED_WILL_NOT_REPEAT, shipCounts, shootingText } from '../formats/game-text';
import {
  endingLines,
  factsOf,
  type FinishedRecord,
  type TwoSidedHeader,
} from '../formats/record/game-record';
import { type GameFacts, onePersonGameFacts } from '../formats/record/shots';
import { rulesTitle, sizeText, touchSummary, TURN_SUMMARIES } from '../formats/rules-text';
import { squareName } from '../formats/square-text';
import { arsenalText } from '../formats/tool-text';
import { counted, joinWithAnd } from '../formats/words';

/** A game's facts in plain mode's wording, which calls every level "CPU" because scripts read it. */
export function factsForPlainMode(facts: GameFacts): GameFacts {
  const { level, opponentTitle } = facts;
  if (level) return { ...facts, ...onePersonGameFacts(CPU_NAME, `CPU: ${level}`) };
  return opponentTitle ? { ...facts, lineUp: `Against the ${opponentTitle}` } : facts;
}

export function introductionLines(rules: Rules, facts: GameFacts): string[] {
  const { lineUp } = factsForPlainMode(facts);
  return [
    `Battleship on ${sizeText(rules.size)}. Rules: ${rulesTitle(rules)}. ${lineUp}.`,
    `${touchSummary(rules.touching)} ${TURN_SUMMARIES[rules.turns]}`,
    ...landLines(rules),
  ];
}

/** Draws one board below the other, since a screen reader goes line by line. */
export function bothBoards(
  battle: Battle,
  players: PlayerNames,
  shown: Partial<BySide<Fleet>>,
): string[] {
  const waters = (side: Side): string[] => {
    const view = battle.viewOf(opponentOf(side));
    const title = side === players.you || !players.you ? players.fleetTitle(side) : 'Enemy waters';
    return [
      `${title}:`,
      ...viewPicture(view, shown[side] && (battle.fleetNow(side) ?? shown[side]).ships),
      ...fleetStatusLines(view),
      ...toolStatusLines(battle, side),
      '',
    ];
  };
  return ['', ...waters(players.home), ...waters(opponentOf(players.home))];
}

/** The lines that end a battle: each side's shots and accuracy, the seed, and who won. */
export function closingLines(record: FinishedRecord<TwoSidedHeader>, battle: Battle): string[] {
  const { players, isLearning } = factsForPlainMode(factsOf(record));
  const figures = (side: Side): string =>
    `${players.name(side)}: ${shootingText(battle.viewOf(side))}.`;
  return [
    figures(players.home),
    figures(opponentOf(players.home)),
    ...(record.seed === undefined ? [] : [`Seed: ${record.seed}`]),
    ...(isLearning ? [SEED_WILL_NOT_REPEAT] : []),
    ...endingLines(record, battle, players),
  ];
}

/** Lists a side's tools and the tool effects that no board shows. Empty if there are no tools. */
export function toolStatusLines(battle: Battle, side: Side): string[] {
  const tools = battle.toolChargesOf(side);
  const hasCharges = Object.keys(tools).length > 0 && !(battle instanceof Encounter);
  const { mines, smokeTurns } = battle.hindrancesOf(opponentOf(side));
  const { lostTurns } = battle.hindrancesOf(side);
  return [
    hasCharges && `Tools: ${arsenalText(tools)}.`,
    mines.length > 0 && `Mined: ${joinWithAnd(mines.map(squareName))}.`,
    smokeTurns > 0 && `In smoke for ${counted(smokeTurns, 'turn')}.`,
    lostTurns > 0 && `Loses ${counted(lostTurns, 'more turn')}.`,
  ].filter((line) => line !== false);
}

export function fleetStatusLines({ afloat, sunk }: TargetView): string[] {
  const lost = sunk.length > 0 ? [`Lost: ${joinWithAnd(shipCounts(sunk))}.`] : [];
  return [`Afloat: ${joinWithAnd(shipCounts(afloat)) || 'none'}.`, ...lost];
}
