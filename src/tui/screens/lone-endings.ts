import { isDaily } from '../../analysis/daily-result';
import { fewestCut } from '../../domain/placement/fewest-cut';
import { huntFigures } from '../../formats/game-text';
import { factsOf } from '../../formats/record/game-facts';
import {
  shotsOf,
  type FinishedRecord,
  type FleetHeader,
  type HuntHeader,
} from '../../formats/record/game-record';
import { gameOf } from '../../formats/record/recorded-game';
import { rulesHeading, sizeText } from '../../formats/rules-text';
import { counted } from '../../formats/words';
import { nextSeed, startHunt } from '../../session/new-game';
import type { ScreenHost } from '../screen';
import { DailyEnding } from './daily-ending';
import type { LoneEnding } from './lone-end-screen';
import { SoloEnding } from './solo-ending';

export function loneEndingOf(app: ScreenHost, record: FinishedRecord): LoneEnding {
  if (isDaily(record)) return new DailyEnding(app, record);
  if (record.kind === 'solo') return new SoloEnding(app, record);
  return record.kind === 'hunt' ? huntEnding(app, record) : fleetEnding(record);
}

function huntEnding(app: ScreenHost, record: FinishedRecord<HuntHeader>): LoneEnding {
  const { board, seed, source, sonar } = record;
  return {
    details: [`solo hunt in ${factsOf(record).lineUp}`, sizeText(board.size)],
    boardTitle: 'Ocean',
    ships: fewestCut(board),
    figures: huntFigures(gameOf(record), record),
    facts: [['Sonar', sonar ? 'on: an assisted hunt' : 'off']],
    again: {
      hint: 'hunt in a random ocean',
      start: () => app.routes.play(startHunt(nextSeed(seed), app.services.games, undefined, sonar)),
    },
    isRival: (other) => other.kind === 'hunt' && other.source === source && !other.sonar === !sonar,
  };
}

function fleetEnding(record: FinishedRecord<FleetHeader>): LoneEnding {
  const { rules, fleets, seed } = record;
  return {
    details: [rulesHeading(rules), factsOf(record).lineUp],
    boardTitle: 'Enemy fleet',
    ships: fleets.second?.layout,
    figures: `You fired ${counted(shotsOf(record, 'first').length, 'shot')}.`,
    facts: seed === undefined ? [] : [['Seed', seed]],
    isRival: (other) => other.kind !== 'hunt' && other.rules.key === rules.key,
  };
}
