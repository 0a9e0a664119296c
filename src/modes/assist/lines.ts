import { failure, success } from '../../domain/result';
import type { Shot } from '../../domain/shot';
import { oddsPicture, viewPicture } from '../../formats/board-picture';
import { FLEET_DESTROYED, shotLine } from '../../formats/game-text';
import { positionName, squareName } from '../../formats/square-text';
import { fleetStatus, introduction } from '../../plain/battle-report';
import { askUntilAnswered } from '../../plain/dialogue';
import type { LineStage } from '../../plain/line-stage';
import type { Assist } from './assist';
import { meaningsOf } from './report-check';
import { bestLine, readReport, REPORT_FORMS } from './report-text';

const INSTRUCTIONS = `Report each shot: ${REPORT_FORMS}. The word alone means the best square.`;

/**
 * Takes reports from typed lines, and answers each with the best square, until the player leaves or
 * confirms that the fleet is sunk.
 */
export async function assistInLines(stage: LineStage, assist: Assist): Promise<void> {
  const { io } = stage;
  stage.engage(assist);
  const advise = (): void =>
    io.say(assist.game.outcome ? FLEET_DESTROYED : bestLine(assist.odds.best));
  const undo = (): void => {
    const shot = assist.undo();
    if (!shot.ok) return io.note(shot.problem);
    io.say(`Took back ${squareName(shot.value.square)}.`);
    advise();
  };
  const board = (): void =>
    io.say(...viewPicture(assist.game.view), ...fleetStatus(assist.game.view));
  const map = (): void => io.say(...oddsPicture(assist.game.view, assist.odds.chances));

  io.say(introduction(assist.game.rules, { ...assist.facts, lineUp: 'Assist' })[0]);
  advise();
  await askUntilAnswered(io, {
    prompt: () =>
      assist.game.outcome
        ? 'Press Enter to finish, or type undo: '
        : 'Report (miss, hit or sunk; B5 miss; or help): ',
    instructions: INSTRUCTIONS,
    commands: {
      undo: { help: 'take the last report back', run: undo },
      board: { help: 'show the board', run: board },
      map: { help: "show each square's chance in percent", run: map },
    },
    read(line) {
      if (assist.game.outcome) return success('finished');
      if (!line.trim()) return undefined;
      const report = readReport(line, assist.game.view.size, assist.odds.best?.square);
      const shots = report.ok ? meaningsOf(report.value, assist.game) : report;
      if (!shots.ok) return shots;
      if (shots.value.length > 1) return failure(whichShip(shots.value));
      const [shot] = shots.value;
      assist.take(shot);
      io.say(shotLine(assist.facts.players, 'first', shot));
      advise();
      return undefined;
    },
  });
}

function whichShip(shots: readonly Shot[]): string {
  const reports = shots.flatMap(({ square, sunk }) =>
    sunk ? `${squareName(square)} sunk ${positionName(sunk.squares)}` : [],
  );
  return `Which ship sank? Give its ends: ${reports.join(', or ')}.`;
}
