import type { Fleet } from '../domain/placement/placement-validator';
import type { Side } from '../domain/shot';
import type { FleetTerms } from '../formats/board/board-fleet';
import { versus } from '../formats/record/game-facts';
import type { FinishedRecord, HotseatHeader } from '../formats/record/game-record';
import {
  hotseatRematch,
  hotseatStream,
  startHotseat,
  type HotseatPlan,
} from '../modes/hotseat/flow';
import { fixedTerms } from '../session/new-game';
import { nextStart, type PlacementStart } from '../session/stage';
import type { ScreenHost } from './screen';
import { CurtainScreen } from './screens/curtain-screen';
import { PlacementScreen } from './screens/placement-screen';

/** Each player places behind the curtain. No layout is remembered, as the other could ask for it. */
export function placeBoth(app: ScreenHost, plan: HotseatPlan, opening: PlacementStart): void {
  const lineUp = versus(plan);
  const place = (
    side: Side,
    terms: FleetTerms,
    start: PlacementStart,
    finish: (fleet: Fleet) => void,
  ): void => {
    const owner = plan.names[side];
    const placing = { terms, lineUp, owner, random: hotseatStream(plan, side), start, finish };
    const notice = { lineUp, name: owner, task: 'to place your ships' };
    app.switchTo(new CurtainScreen(app, notice, () => new PlacementScreen(app, placing)));
  };
  place('first', plan, opening, (first) => {
    place('second', fixedTerms(first.rules), nextStart(opening), (second) => {
      app.routes.play(startHotseat(plan, { first, second }, app.services.games));
    });
  });
}

export function rematch(app: ScreenHost, record: FinishedRecord<HotseatHeader>): void {
  placeBoth(app, hotseatRematch(record), { from: 'nothing' });
}
