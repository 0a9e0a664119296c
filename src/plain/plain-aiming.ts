import type { Result } from '../domain/result';
import type { Move, ToolUse } from '../domain/tools';
import { oddsPicture } from '../formats/board-picture';
import { describeRefusal, hintText } from '../formats/game-text';
import { readSquares } from '../formats/square-text';
import {
  arsenalText,
  isWithTools,
  readToolUse,
  TOOL_TEXT,
  toolExample,
  toolsInHand,
} from '../formats/tool-text';
import { quoted } from '../formats/words';
import type { Player } from '../session/player';
import { Dialogue, type LineIo, type WordCommand } from './dialogue';
import { spokenWords } from './spoken-words';

const INSTRUCTIONS =
  'Type a square, row first: B2, or 2 2; a salvo can go on one line. On a board, ~ is water, # a ship, o a miss, H a hit, ' +
  'X a sunk ship, and a full stop water that is proven empty.';

function instructionsFor({ game, tools }: Player): string {
  return [
    INSTRUCTIONS,
    ...(game.view.land.length > 0 ? ['^ is land, which holds no ship and takes no shot.'] : []),
    ...(isWithTools(game)
      ? ['! is a ship that a tool has sighted, and - water that one has swept.']
      : []),
    ...toolsInHand(tools).map(
      (name) => `${toolExample(name)}: ${TOOL_TEXT[name].summary} (${tools[name]} left)`,
    ),
  ].join('\n');
}

/** Takes a player's move at a legal fleet from typed lines. */
export class PlainAiming {
  private readonly dialogue: Dialogue;

  constructor(
    private readonly player: Player,
    private readonly io: LineIo,
    commands: Readonly<Record<string, WordCommand>>,
  ) {
    const { noHints } = player.facts;
    const helped = (help: () => void) => (): void => (noHints ? io.note(noHints) : help());
    this.dialogue = new Dialogue(io, instructionsFor(player), {
      ...commands,
      ...spokenWords(player, io),
      hint: { help: 'name the best square', run: helped(() => io.say(hintText(player.hint()))) },
      undo: { help: 'take back the last square of a salvo', run: (): void => this.undo() },
      map: { help: "show each square's chance in percent", run: helped(() => this.map()) },
      resign: { help: 'give the game up', run: (): void => player.resign() },
    });
  }

  /** Nothing, if the player leaves or resigns. */
  async aim(signal: AbortSignal): Promise<Move | undefined> {
    for (;;) {
      const move = this.player.salvo.take();
      if (move.ok) return move.value;
      const line = await this.dialogue.ask(() => this.prompt(), signal);
      if (line === undefined) return undefined;
      const tool = readToolUse(line, this.player.game.view.size);
      if (!tool) this.choose(line);
      const use = tool && this.take(tool);
      if (use) return use;
    }
  }

  private prompt(): string {
    const { game, salvo, facts, side } = this.player;
    const count = game.volleySize > 1 ? ` ${salvo.squares.length + 1} of ${game.volleySize}` : '';
    return `${facts.players.whose(side)} shot${count} (row and column, or help): `;
  }

  /** Nothing, once it has said why the tool cannot be used. */
  private take(tool: Result<ToolUse>): ToolUse | undefined {
    const move = tool.ok ? this.player.take(tool.value) : tool;
    if (move.ok) return move.value;
    const { problem } = move;
    this.io.note(typeof problem === 'string' ? problem : describeRefusal(problem));
    return undefined;
  }

  private choose(line: string): void {
    const { game, salvo, tools, hasTools } = this.player;
    const squares = readSquares(line, game.view.size);
    if (hasTools && /^\s*[a-z]{3}/i.test(line)) {
      return this.io.note(
        `${quoted(line.trim())} is no square or tool. In hand: ${arsenalText(tools)}.`,
      );
    }
    if (!squares.ok) return this.io.note(squares.problem);
    const refusal = salvo.add(...squares.value);
    if (refusal) this.io.note(describeRefusal(refusal));
  }

  private undo(): void {
    const { salvo } = this.player;
    const last = salvo.squares.at(-1);
    if (last) salvo.remove(last);
    else this.io.note('A shot that has been fired cannot be taken back.');
  }

  private map(): void {
    const { player } = this;
    player.noteHint('map');
    this.io.say(...oddsPicture(player.game.view, player.advice.chances));
  }
}
