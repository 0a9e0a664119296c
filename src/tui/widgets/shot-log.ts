import type { Game } from '../../domain/game';
import type { Shot, Side, Volley } from '../../domain/shot';
import { answerText, shortShipName } from '../../formats/game-text';
import type { PlayerNames } from '../../formats/player-names';
import { longestSquareNameLength, squareName } from '../../formats/square-text';
import { displayWidth } from '../../formats/text-width';
import { toolTargetText, toolWord } from '../../formats/tool-text';
import type { Surface } from '../paint/surface';

/** The minimum width for a shot's result. Players' names are cut short to leave this width. */
const MIN_ANSWER_WIDTH = 'sonar 196'.length;

/** A line of the log: a shot, or a few words about a tool or a mine. */
interface LogEntry {
  readonly side: Side;
  readonly event: Shot | string;
}

/** Draws the latest shots of both sides, newest last. */
export function drawLog(surface: Surface, game: Game, players: PlayerNames): void {
  const { theme } = surface;
  const area = surface.drawPanelIfRoom('Log');
  // With no rows, `slice(-0)` below would take the whole game.
  if (area.height === 0) return;
  const squareWidth = longestSquareNameLength(game.view.size);
  const latest = game.volleys.slice(-area.height).flatMap(logEntriesOf).slice(-area.height);
  const playerWidth = Math.min(
    Math.max(...latest.map(({ side }) => displayWidth(players.name(side)))),
    area.width - squareWidth - MIN_ANSWER_WIDTH - 2,
  );
  const answers = area.part(playerWidth + squareWidth + 2, 0);
  if (latest.length === 0) area.write(0, 0, 'No shots yet.', theme.dim);
  for (const [y, { side, event }] of latest.entries()) {
    const nameStyle = theme.sideStyles[side === players.home ? 'home' : 'away'];
    area.part(0, y, playerWidth).write(0, 0, players.name(side), nameStyle);
    if (typeof event === 'string') area.write(playerWidth + 1, y, event, theme.accent);
    else {
      const hitStyle = event.sunk ? theme.accent : theme.strong;
      area.write(playerWidth + 1, y, squareName(event.square));
      answers.write(0, y, answerTextToFit(event, answers.width), event.hit ? hitStyle : theme.dim);
    }
  }
}

function logEntriesOf({ side, shots, tool, mine }: Volley): LogEntry[] {
  const used = tool ? [`${toolWord(tool.name)} ${toolTargetText(tool)}`] : [];
  return [...used, ...shots, ...(mine ? ['set off a mine'] : [])].map((event) => ({ side, event }));
}

/** The text of a shot's result, shortened if need be to fit the width. */
function answerTextToFit(shot: Shot, width: number): string {
  const { sunk, distance } = shot;
  const forms = [answerText(shot)];
  if (sunk) forms.push(`${shortShipName(sunk.name)} sunk`, 'SUNK');
  else if (distance) forms.push(`sonar ${distance}`);
  return forms.find((form) => form.length <= width) ?? forms[0];
}
