import type { Work } from '../analysis/work';
import type {
  FinishedRecord,
  GameFor,
  Header,
  TwoSidedHeader,
} from '../formats/record/game-record';
import type { Services } from '../session/ports';
import type { FrontEnd } from '../session/seats';
import type { Session } from '../session/session';
import {
  type ActiveGame,
  type Launch,
  Left,
  type Placing,
  type Stage,
  unlessLeft,
  untilLeft,
} from '../session/stage';
import type { LineIo } from './dialogue';
import { battleInLines } from './plain-battle';
import { obtainFleet } from './plain-placement';

/** The stage of plain mode. A mode reads and prints its own lines through `io`. */
export class LineStage implements Stage {
  readonly hasMenu: boolean = false;
  private active: ActiveGame | undefined;

  constructor(
    readonly io: LineIo,
    readonly services: Services,
  ) {}

  async run(flow: (stage: LineStage) => Promise<void>): Promise<void> {
    await untilLeft(() => flow(this));
    const exitMessage = this.active?.exitMessage;
    if (exitMessage) this.io.note(exitMessage);
  }

  engage(game: ActiveGame): void {
    this.active = game;
  }

  async place<T>(placing: Placing, launch: Launch<T>): Promise<T> {
    const launched = await launch(unlessLeft(await obtainFleet(placing, this.io)));
    return launched.ok ? launched.value : this.io.fail(launched.problem);
  }

  work<T>(work: Work<T>): Promise<T> {
    return this.io.waitFor(work);
  }

  wait<T>(_why: string, waiting: Promise<T>): Promise<T> {
    return waiting;
  }

  async play<H extends TwoSidedHeader>(session: Session<H>): Promise<FinishedRecord<H>> {
    this.engage(session);
    await battleInLines(session, this.io);
    return unlessLeft(session.finishedRecord);
  }

  /** Plays a one-player game, calling `aim` to ask for each move. */
  async follow<H extends Header>(
    session: Session<H>,
    aim: FrontEnd<GameFor<H>>['aim'],
  ): Promise<FinishedRecord<H>> {
    this.engage(session);
    await session.play({ aim, pause: () => this.io.pause() });
    return unlessLeft(session.finishedRecord);
  }

  /** Ends the flow. Plain mode has already printed the result, and offers no rematch. */
  ending(): Promise<never> {
    return Promise.reject(new Left());
  }
}
