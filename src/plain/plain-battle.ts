import type { Battle } from '../domain/battle';
import type { GameObserver } from '../domain/game';
import type { Volley } from '../domain/shot';
import type { Move } from '../domain/tools';
import { volleyLines } from '../formats/game-text';
import type { TwoSidedHeader } from '../formats/record/game-record';
import { plainFacts } from '../formats/record/shots';
import type { FrontEnd } from '../session/front-end';
import type { Player } from '../session/player';
import type { Session } from '../session/session';
import { closingLines, introduction, situation } from './battle-report';
import type { LineIo } from './dialogue';
import { askForMove } from './plain-aiming';

/** A battle as lines of text. */
export class PlainBattle implements FrontEnd<Battle>, GameObserver {
  private shownTurn: string = '';

  constructor(
    private readonly session: Session<TwoSidedHeader>,
    private readonly io: LineIo,
  ) {}

  /** Plays until the battle is over or the player leaves. */
  async play(): Promise<void> {
    const { session, io } = this;
    const { game, facts } = session;
    io.ringFor(game);
    game.subscribe(this);
    io.say(...introduction(game.rules, facts));
    await session.play(this);
    const record = session.finishedRecord;
    if (!record) return;
    const boards = io.isBrief ? [] : situation(game, plainFacts(facts).players, record.fleets);
    io.say(...boards, ...closingLines(record, game));
  }

  aim(player: Player<Battle>, signal: AbortSignal): Promise<Move | undefined> {
    const turn = `${player.game.round} ${player.side}`;
    if (this.shownTurn !== turn && !this.io.isBrief) this.showBoards(player);
    this.shownTurn = turn;
    const board = { help: 'show both boards', run: (): void => this.showBoards(player) };
    return askForMove(player, this.io, board, signal);
  }

  pause(): Promise<void> {
    return this.io.pause();
  }

  onVolley(volley: Volley): void {
    const { players } = plainFacts(this.session.facts);
    this.io.say(...volleyLines(players, volley));
  }

  /** Two people read the same lines, so between them no ship is shown until it sinks. */
  private showBoards({ game, facts: { players }, side, fleet }: Player<Battle>): void {
    if (players.you) this.io.say(...situation(game, players, { [side]: fleet }));
    else this.io.say(...situation(game, players, {}), `${players.whose(side)} turn.`);
  }
}
