import type { Shot } from '../../domain/shot';
import { oddsPicture, viewPicture } from '../../formats/board-picture';
import { FLEET_DESTROYED, shotLine } from '../../formats/game-text';
import { positionName, squareName } from '../../formats/square-text';
import { fleetStatus, introduction } from '../../plain/battle-report';
import { Dialogue, type LineIo } from '../../plain/dialogue';
import type { Assist } from './assist';
import { meaningsOf } from './report-check';
import { bestLine, readReport, REPORT_FORMS } from './report-text';

const INSTRUCTIONS = `Report each shot: ${REPORT_FORMS}. The word alone means the best square.`;

/** Takes reports from typed lines, and answers each with the best square. */
export class PlainAssist {
  constructor(
    private readonly assist: Assist,
    private readonly io: LineIo,
  ) {}

  /** Until the player leaves, or lets the sinking of the fleet stand. */
  async play(): Promise<void> {
    const { assist, io } = this;
    const dialogue = new Dialogue(io, INSTRUCTIONS, {
      undo: { help: 'take the last report back', run: (): void => this.undo() },
      board: { help: 'show the board', run: (): void => this.board() },
      map: { help: "show each square's chance in percent", run: (): void => this.map() },
    });
    io.say(introduction(assist.game.rules, { ...assist.facts, lineUp: 'Assist' })[0]);
    this.advise();
    const prompt = (): string =>
      assist.game.outcome
        ? 'Press Enter to finish, or type undo: '
        : 'Report (miss, hit or sunk; B5 miss; or help): ';
    for (;;) {
      const line = await dialogue.ask(prompt);
      if (line === undefined || assist.game.outcome) break;
      if (line.trim()) this.report(line);
    }
  }

  private report(line: string): void {
    const { assist, io } = this;
    const report = readReport(line, assist.game.view.size, assist.odds.best?.square);
    const shots = report.ok ? meaningsOf(report.value, assist.game) : report;
    if (!shots.ok) return io.note(shots.problem);
    if (shots.value.length > 1) return io.note(whichShip(shots.value));
    const [shot] = shots.value;
    assist.take(shot);
    io.say(shotLine(assist.facts.players, 'first', shot));
    this.advise();
  }

  private undo(): void {
    const shot = this.assist.undo();
    if (!shot.ok) return this.io.note(shot.problem);
    this.io.say(`Took back ${squareName(shot.value.square)}.`);
    this.advise();
  }

  private advise(): void {
    const { assist, io } = this;
    io.say(assist.game.outcome ? FLEET_DESTROYED : bestLine(assist.odds.best));
  }

  private board(): void {
    const { view } = this.assist.game;
    this.io.say(...viewPicture(view), ...fleetStatus(view));
  }

  private map(): void {
    const { game, odds } = this.assist;
    this.io.say(...oddsPicture(game.view, odds.chances));
  }
}

function whichShip(shots: readonly Shot[]): string {
  const reports = shots.flatMap(({ square, sunk }) =>
    sunk ? `${squareName(square)} sunk ${positionName(sunk.squares)}` : [],
  );
  return `Which ship sank? Give its ends: ${reports.join(', or ')}.`;
}
