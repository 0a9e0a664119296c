import type { Battle } from '../domain/battle';
import type { Side } from '../domain/shot';
import type { TargetView } from '../domain/target-view';
import { viewPicture } from '../formats/board-picture';
import { SEED_WITH_LEARNING, shipCounts, shootingText, SIDE_NAMES } from '../formats/game-text';
import type { BattleRecord, Public } from '../formats/record/game-record';
import { rulesTitle, sizeText, touchSummary, TURN_SUMMARIES } from '../formats/rules-text';
import { listed } from '../formats/words';

export function introduction({ game: { rules }, level }: Public<BattleRecord>): string[] {
  return [
    `Battleship on ${sizeText(rules.size)}. Rules: ${rulesTitle(rules)}. CPU: ${level}.`,
    `${touchSummary(rules.touching)} ${TURN_SUMMARIES[rules.turns]}`,
  ];
}

/** One board below the other, since a screen reader goes line by line. */
export function situation(battle: Battle): string[] {
  const [own, enemy] = [battle.viewOf('cpu'), battle.viewOf('player')];
  return [
    '',
    'Your fleet:',
    ...viewPicture(own, battle.playerFleet.ships),
    ...fleetStatus(own),
    '',
    'Enemy waters:',
    ...viewPicture(enemy, battle.revealedFleet?.ships),
    ...fleetStatus(enemy),
    '',
  ];
}

export function closingFigures({ game, seed, learned }: Public<BattleRecord>): string[] {
  const figures = (side: Side): string =>
    `${SIDE_NAMES[side]}: ${shootingText(game.viewOf(side))}.`;
  const caveat = learned ? [SEED_WITH_LEARNING] : [];
  return [figures('player'), figures('cpu'), `Seed: ${seed}`, ...caveat];
}

function fleetStatus({ afloat, sunk }: TargetView): string[] {
  const lost = sunk.length > 0 ? [`Lost: ${listed(shipCounts(sunk))}.`] : [];
  return [`Afloat: ${listed(shipCounts(afloat)) || 'none'}.`, ...lost];
}
