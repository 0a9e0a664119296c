import type { GameObserver } from '../domain/game';
import type { Side, Volley } from '../domain/shot';
import { labelledPicture, KNOWLEDGE_MARKS } from '../formats/board-picture';
import {
  describeRefusal,
  FLEET_DESTROYED,
  hintText,
  shotLine,
  VERDICTS,
} from '../formats/game-text';
import { readSquare } from '../formats/square-text';
import { wholePercent } from '../formats/words';
import type { BattleSession } from '../session/session';
import { closingFigures, introduction, situation } from './battle-report';
import { Dialogue, type LineIo } from './dialogue';

const INSTRUCTIONS =
  'Type a square, row first: B2, or 2 2. On a board, ~ is water, # a ship, o a miss, H a hit, ' +
  'X a sunk ship, and a full stop water that is proven empty.';

/** A battle as lines of text. */
export class PlainBattle implements GameObserver {
  private readonly dialogue: Dialogue;

  constructor(
    private readonly session: BattleSession,
    private readonly io: LineIo,
  ) {
    this.dialogue = new Dialogue(io, INSTRUCTIONS, {
      board: { help: 'show both boards', run: (): void => io.say(...situation(session.game)) },
      hint: { help: 'name the best square', run: (): void => io.say(hintText(session.hint())) },
      undo: { help: 'take back the last square of a salvo', run: (): void => this.undo() },
      map: { help: "show each square's chance in percent", run: (): void => this.map() },
    });
  }

  /** Plays until the battle is over or the player leaves. */
  play(): void {
    const { session, io } = this;
    const { game } = session;
    game.subscribe(this);
    io.say(...introduction(session.facts));
    let shownRound = 0;
    while (!game.winner) {
      if (session.isCpuTurn) {
        io.pause();
        session.playCpu();
        continue;
      }
      if (shownRound !== game.round) io.say(...situation(game));
      shownRound = game.round;
      const line = this.dialogue.ask(this.prompt());
      if (line === undefined) return;
      this.aim(line);
    }
  }

  onVolley({ side, shots }: Volley): void {
    for (const shot of shots) this.io.say(shotLine(side, shot));
  }

  onGameOver(winner: Side): void {
    const { game, facts } = this.session;
    this.io.say(...situation(game), ...closingFigures(facts), FLEET_DESTROYED, VERDICTS[winner]);
  }

  private prompt(): string {
    const { volleySize } = this.session.game;
    const count =
      volleySize > 1 ? ` ${this.session.salvo.squares.length + 1} of ${volleySize}` : '';
    return `Your shot${count} (row and column, or help): `;
  }

  private aim(line: string): void {
    const { game, salvo } = this.session;
    const square = readSquare(line, game.rules.size);
    if (!square.ok) return this.io.remark(square.problem);
    const refusal = salvo.add(square.value);
    if (refusal) this.io.remark(describeRefusal(refusal));
    else if (salvo.missing === 0) salvo.fire();
  }

  private undo(): void {
    const { salvo } = this.session;
    const last = salvo.squares.at(-1);
    if (last) salvo.remove(last);
    else this.io.remark('A shot that has been fired cannot be taken back.');
  }

  private map(): void {
    this.session.noteHint('map');
    const { chances } = this.session.advice;
    const marks = this.session.game.view.knowledge.map((known) => KNOWLEDGE_MARKS[known]);
    for (const square of chances.where((chance) => chance > 0)) {
      marks.set(square, String(wholePercent(chances.at(square))));
    }
    this.io.say(...labelledPicture(marks));
  }
}
