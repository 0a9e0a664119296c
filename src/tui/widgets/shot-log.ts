import type { Game, GameObserver } from '../../domain/game';
import type { Shot, Side, Volley } from '../../domain/shot';
import { answerText, shortName } from '../../formats/game-text';
import type { PlayerNames } from '../../formats/player-names';
import { longestSquareName, squareName } from '../../formats/square-text';
import { columnsOf } from '../../formats/text-width';
import { targetName, toolWord } from '../../formats/tool-text';
import type { Surface } from '../paint/surface';

/** The least width for a shot's answer. A player's name is cut short to leave this much. */
const LEAST_ANSWER = 'sonar 196'.length;

/** A line of the log: a shot, or a few words about a tool or a mine. */
type Entry = { readonly side: Side } & ({ readonly shot: Shot } | { readonly words: string });

/** The latest shots of both sides, newest last. */
export class ShotLog implements GameObserver {
  private readonly nameWidth: number;
  private readonly entries: Entry[] = [];

  constructor(
    game: Game,
    private readonly players: PlayerNames,
  ) {
    this.nameWidth = longestSquareName(game.view.size);
    for (const volley of game.volleys) this.onVolley(volley);
  }

  onVolley({ side, shots, tool, mine }: Volley): void {
    if (tool) this.entries.push({ side, words: `${toolWord(tool.name)} ${targetName(tool)}` });
    this.entries.push(...shots.map((shot) => ({ side, shot })));
    if (mine) this.entries.push({ side, words: 'set off a mine' });
  }

  draw(surface: Surface): void {
    const { theme } = surface;
    const { nameWidth, players } = this;
    const area = surface.panelIfRoom('Log');
    const latest = this.entries.slice(Math.max(0, this.entries.length - area.height));
    const playerWidth = Math.min(
      Math.max(...latest.map(({ side }) => columnsOf(players.name(side)))),
      area.width - nameWidth - LEAST_ANSWER - 2,
    );
    const answers = area.part(playerWidth + nameWidth + 2, 0);
    if (this.entries.length === 0) area.write(0, 0, 'No shots yet.', theme.dim);
    latest.forEach((entry, y) => {
      const { side } = entry;
      const camp = theme.camps[side === players.home ? 'home' : 'away'];
      area.part(0, y, playerWidth).write(0, 0, players.name(side), camp);
      if ('words' in entry) return void area.write(playerWidth + 1, y, entry.words, theme.accent);
      const { shot } = entry;
      const hitStyle = shot.sunk ? theme.accent : theme.strong;
      area.write(playerWidth + 1, y, squareName(shot.square));
      answers.write(0, y, answerWithin(shot, answers.width), shot.hit ? hitStyle : theme.dim);
    });
  }
}

/** A shot's answer, shortened if need be to fit the width. */
function answerWithin(shot: Shot, width: number): string {
  const { sunk, distance } = shot;
  const shorter = sunk ? [`${shortName(sunk.name)} sunk`, 'SUNK'] : [`sonar ${distance}`];
  const whole = answerText(shot);
  return (
    [whole, ...(sunk || distance ? shorter : [])].find((form) => form.length <= width) ?? whole
  );
}
