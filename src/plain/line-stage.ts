import type { Work } from '../analysis/work';
import type {
  FinishedRecord,
  GameFor,
  ShotGameHeader,
  TwoSidedHeader,
} from '../formats/record/game-record';
import type { Services } from '../session/ports';
import type { FrontEnd } from '../session/seats';
import type { Session } from '../session/session';
import {
  type ActiveGame,
  type OnFleetPlaced,
  PlayerLeft,
  type PlacementRequest,
  type Stage,
  throwIfPlayerLeft,
  runUntilPlayerLeaves,
} from '../session/stage';
import type { LineIo } from './dialogue';
import { playPlainBattle } from './plain-battle';
import { obtainFleet } from './plain-placement';

/** The stage of plain mode. A mode reads and prints its own lines through `io`. */
export class LineStage implements Stage {
  readonly hasMenu: boolean = false;
  private activeGame: ActiveGame | undefined;

  constructor(
    readonly io: LineIo,
    readonly services: Services,
  ) {}

  async run(flow: (stage: LineStage) => Promise<void>): Promise<void> {
    await runUntilPlayerLeaves(() => flow(this));
    const exitMessage = this.activeGame?.exitMessage;
    if (exitMessage) this.io.note(exitMessage);
  }

  setActiveGame(game: ActiveGame): void {
    this.activeGame = game;
  }

  async place<T>(placing: PlacementRequest, launch: OnFleetPlaced<T>): Promise<T> {
    const launched = await launch(throwIfPlayerLeft(await obtainFleet(placing, this.io)));
    return launched.ok ? launched.value : this.io.fail(launched.problem);
  }

  work<T>(work: Work<T>): Promise<T> {
    return this.io.waitFor(work);
  }

  waitWithMessage<T>(_why: string, waiting: Promise<T>): Promise<T> {
    return waiting;
  }

  async playBattle<H extends TwoSidedHeader>(session: Session<H>): Promise<FinishedRecord<H>> {
    this.setActiveGame(session);
    await playPlainBattle(session, this.io);
    return throwIfPlayerLeft(session.finishedRecord);
  }

  /** Plays a one-player game, calling `aim` to ask for each move. */
  async playOnePlayerGame<H extends ShotGameHeader>(
    session: Session<H>,
    aim: FrontEnd<GameFor<H>>['aim'],
  ): Promise<FinishedRecord<H>> {
    this.setActiveGame(session);
    await session.play({ aim, pauseBeforeCpuMove: () => this.io.pauseBeforeCpuMove() });
    return throwIfPlayerLeft(session.finishedRecord);
  }

  /** Ends the flow. Plain mode has already printed the result, and offers no rematch. */
  showEnding(): Promise<never> {
    return Promise.reject(new PlayerLeft());
  }
}
