import { failure, success } from '../../domain/result';
import type { Shot } from '../../domain/shot';
import { oddsPicture, viewPicture } from '../../formats/board-picture';
import { FLEET_DESTROYED, shotLine } from '../../formats/game-text';
import { positionName, squareName } from '../../formats/square-text';
import { fleetStatusLines, introductionLines } from '../../plain/battle-report';
import { askUntilAnswered } from '../../plain/dialogue';
import type { LineStage } from '../../plain/line-stage';
import { type AnyStage, defineCommand, onStage, type Resume } from '../../shell/mode';
import { RULES_OPTIONS, SAVE } from '../../shell/options';
import { requirePlayableRules } from '../../shell/placement-start';
import { runFlow } from '../../shell/run-flow';
import { AssistedGame } from './assist';
import { bestLine } from './proven-odds';
import { interpretReport, parseShotReport, REPORT_EXAMPLES } from './reports';

export const assist = defineCommand({
  options: { save: SAVE, ...RULES_OPTIONS },
  run(invocation) {
    const game = AssistedGame.start(requirePlayableRules(invocation.options), invocation.games);
    return runFlow(invocation, (stage) => runAssist(stage, game));
  },
});

export const resume: Resume<'assist'> = ({ record, saveFile }) =>
  success((stage) => runAssist(stage, new AssistedGame(record, saveFile)));

async function runAssist(stage: AnyStage, assist: AssistedGame): Promise<void> {
  return onStage(stage, {
    plain: (stage) => assistInLines(stage, assist),
    screen: async (stage) => (await import('./screen')).showAssist(stage, assist),
  });
}

const INSTRUCTIONS = `Report each shot: ${REPORT_EXAMPLES}. The word alone means the best square.`;

/**
 * Takes reports from typed lines, and answers each with the best square, until the player leaves or
 * confirms that the fleet is sunk.
 */
async function assistInLines(stage: LineStage, assist: AssistedGame): Promise<void> {
  const { io } = stage;
  stage.setActiveGame(assist);
  const advise = (): void => io.say(assist.game.outcome ? FLEET_DESTROYED : bestLine(assist.odds));
  const undo = (): void => {
    const undone = assist.undoLastShot();
    if (!undone.ok) return io.note(undone.problem);
    io.say(undone.value);
    advise();
  };
  const board = (): void =>
    io.say(...viewPicture(assist.game.view), ...fleetStatusLines(assist.game.view));
  const map = (): void => io.say(...oddsPicture(assist.game.view, assist.odds.chances));

  io.say(introductionLines(assist.game.rules, { ...assist.facts, lineUp: 'Assist' })[0]);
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
      const report = parseShotReport(line, assist.game.view.size, assist.odds.best?.square);
      const shots = report.ok ? interpretReport(report.value, assist.game) : report;
      if (!shots.ok) return shots;
      if (shots.value.length > 1) return failure(whichShipSankQuestion(shots.value));
      const [shot] = shots.value;
      assist.recordShot(shot);
      io.say(shotLine(assist.facts.players, 'first', shot));
      advise();
      return undefined;
    },
  });
}

function whichShipSankQuestion(shots: readonly Shot[]): string {
  const reports = shots.flatMap(({ square, sunk }) =>
    sunk ? `${squareName(square)} sunk ${positionName(sunk.squares)}` : [],
  );
  return `Which ship sank? Give its ends: ${reports.join(', or ')}.`;
}
