import { isDaily } from '../../modes/solo/daily-result';
import { fewestCut } from '../../domain/placement/fewest-cut';
import { huntFigures } from '../../formats/game-text';
import { factsOf } from '../../formats/record/game-facts';
import {
  type FinishedRecord,
  type HuntHeader,
  type SoloHeader,
} from '../../formats/record/game-record';
import { gameOf } from '../../formats/record/recorded-game';
import { sizeText } from '../../formats/rules-text';
import { startHunt } from '../../modes/hunt/start';
import { nextSeed } from '../../session/new-game';
import type { ScreenHost } from '../screen';
import { DailyEnding } from './daily-ending';
import type { LoneEnding } from './lone-end-screen';
import { SoloEnding } from '../../modes/solo/ending';

export function loneEndingOf(
  app: ScreenHost,
  record: FinishedRecord<SoloHeader> | FinishedRecord<HuntHeader>,
): LoneEnding {
  if (record.kind === 'hunt') return huntEnding(app, record);
  return isDaily(record) ? new DailyEnding(app, record) : new SoloEnding(app, record);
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
