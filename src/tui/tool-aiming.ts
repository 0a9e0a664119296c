import type { Battle } from '../domain/battle';
import { includesSquare, sameSquare, type Square } from '../domain/square';
import {
  SYSTEM_NAMES,
  type Tool,
  TOOL_NAMES,
  type ToolName,
  TOOLS,
  type ToolUse,
} from '../domain/tools';
import { describeRefusal } from '../formats/game-text';
import { parseSquare } from '../formats/square-text';
import { toolTargetText, TOOL_TEXT, toolWord } from '../formats/tool-text';
import type { Player } from '../session/player';
import type { BoardScreen } from './board-screen';
import type { MatchControls } from './controls';
import { arrows, type Binding, GLOBAL_KEYS, key, Keymap } from './keymap';
import type { Surface } from './paint/surface';
import type { Screen } from './screen';
import { CONSUMED_KEY, SquareTyping } from './square-typing';
import type { GridDrawOptions, GridWidget } from './widgets/board/grid-widget';
import type { BattleBoards } from './widgets/game-boards';
import type { Message } from './widgets/screen-bars';

/**
 * Each tool's key, and its name in a narrow window. The keys come after M in the alphabet, so
 * they name no row on a board of up to 13 rows.
 */
export const TOOL_KEYS: Readonly<Record<ToolName, { letter: string; short: string }>> = {
  sonar: { letter: 's', short: 'Sonar' },
  spy: { letter: 'y', short: 'Spy' },
  torpedo: { letter: 'p', short: 'Torp' },
  airstrike: { letter: 'x', short: 'Air' },
  mine: { letter: 'n', short: 'Mine' },
  smoke: { letter: 'o', short: 'Smoke' },
  engines: { letter: 'v', short: 'Move' },
  shield: { letter: 'w', short: 'Shield' },
  jammer: { letter: 'z', short: 'Jam' },
};

const HELD_TOOL_KEYS: readonly Binding[] = [
  key('enter', '', 'use it'),
  { ...GLOBAL_KEYS.keys.escape, hint: 'put it away' },
];

/** A copy of the keymap, with a key added for each tool that the player started with. */
export function withToolKeys(keymap: Keymap, { tools }: Player): Keymap {
  const keys: Record<string, Binding> = { ...keymap.keys };
  for (const name of TOOL_NAMES.filter((name) => name in tools)) {
    const purpose = TOOL_TEXT[name].summary.replace(/\..*/, '').toLowerCase();
    keys[name] = key(TOOL_KEYS[name].letter, `take the ${toolWord(name)}; ${purpose}`);
  }
  return new Keymap(keymap.title, keys);
}

export interface ToolAimingContext {
  readonly screen: BoardScreen;
  readonly controls: MatchControls<Battle>;
  readonly player: Player<Battle>;
  readonly boards: BattleBoards;
}

/** Draws the row of tools on the battle screen, and aims the tool that the player holds. */
export class ToolAiming {
  heldTool: ToolName | undefined;
  protected problemText: string | undefined;
  /**
   * Where the held tool was last drawn. A click uses the tool only there, so that the player has
   * seen what it covers.
   */
  private shownAt: Square | undefined;
  private readonly squareTyping: SquareTyping;

  constructor(protected readonly setup: ToolAimingContext) {
    this.squareTyping = new SquareTyping(setup.screen.keymap, () => this.grid);
  }

  /** While a tool is held, a typed square moves the cursor on the tool's target board. */
  get squareInput(): Screen['squareInput'] {
    if (!this.heldTool) return undefined;
    return { read: (key) => this.readTypedKey(key), clear: () => this.squareTyping.clear() };
  }

  get keyLine(): readonly Binding[] | undefined {
    if (!this.heldTool) return undefined;
    return this.aimedAt === 'nothing' ? HELD_TOOL_KEYS : [arrows('', 'aim').up, ...HELD_TOOL_KEYS];
  }

  get message(): Message | undefined {
    const { heldTool, problemText } = this;
    if (problemText) return { text: problemText, tone: 'bad' };
    if (!heldTool) return undefined;
    const typed = this.squareTyping.message;
    const name =
      `${TOOL_TEXT[heldTool].title} ${toolTargetText(this.toolUseAtCursor(heldTool))}`.trim();
    return typed?.tone === 'bad'
      ? typed
      : { text: `${name}: ${TOOL_TEXT[heldTool].summary}`, tone: 'accent' };
  }

  private get aimedAt(): Tool['aimedAt'] | undefined {
    return this.heldTool && TOOLS[this.heldTool].aimedAt;
  }

  get grid(): GridWidget {
    const { own, target } = this.setup.boards;
    return (this.aimedAt === 'own square' ? own : target).grid;
  }

  /** Sees each key before the screen does. Returns false if the screen should handle the key. */
  press(key: string): boolean {
    const { screen, controls } = this.setup;
    const action = screen.keymap.actionFor(key);
    const tool = SYSTEM_NAMES.find((name) => name === action);
    this.clearProblem();
    if (tool) this.toggleTool(tool);
    else if (!this.heldTool) return false;
    else if (key === 'escape' || action === 'swap') this.setHeldTool(undefined);
    else if (action === 'fire' || action === 'mark') this.use(this.heldTool);
    else if (action === 'type') screen.askForSquares({ grid: this.grid, label: 'Aim at' });
    // Block hints while aiming at the player's own board, as a hint moves the other cursor.
    else return key === CONSUMED_KEY || (action === 'hint' && this.aimedAt === 'own square');
    if (this.heldTool) controls.skipPausesUntilTurn();
    return true;
  }

  /** Clears the message about a tool that could not be used. */
  clearProblem(): void {
    this.problemText = undefined;
  }

  /** The highlight and the mouse handlers for the held tool. Undefined if no tool is held. */
  aimingOverlay(): Pick<GridDrawOptions, 'lit' | 'onClick' | 'onPointer'> | undefined {
    const { heldTool, grid } = this;
    if (!heldTool) return undefined;
    const use = this.toolUseAtCursor(heldTool);
    const { game } = this.setup.player;
    const squares = game.reachOf(use).filter((square) => !includesSquare(game.rules.land, square));
    this.shownAt = grid.cursor;
    return {
      lit: [{ squares, tone: 'good' }],
      onPointer: (motion): void => {
        if (motion === 'move') this.clearProblem();
      },
      onClick: (): void => {
        this.clearProblem();
        if (!use.target || (this.shownAt && sameSquare(this.shownAt, grid.cursor))) {
          this.use(heldTool);
        }
      },
    };
  }

  /** Draws the tools in the bottom row, and returns the area above. */
  drawToolRow(surface: Surface): Surface {
    const { theme } = surface;
    const { tools } = this.setup.player;
    const row = surface.bottom(1);
    const names = TOOL_NAMES.filter((name) => name in tools);
    const full = (name: ToolName): string => ` ${TOOL_TEXT[name].title} ×${tools[name]} `;
    const short = (name: ToolName): string => ` ${TOOL_KEYS[name].short} ${tools[name]} `;
    const width = names.reduce((sum, name) => sum + 2 + full(name).length, 0);
    const label = width <= row.width ? full : short;
    const heading = ' Tools ';
    let x = width + heading.length <= row.width ? row.write(0, 0, heading, theme.dim) : 0;
    for (const name of names) {
      const keyStyle = tools[name] ? theme.accent : theme.dim;
      const labelStyle = tools[name] ? theme.text : theme.dim;
      const chosen = name === this.heldTool ? theme.selected : undefined;
      const end = row.writeStyled(x, 0, [
        [` ${TOOL_KEYS[name].letter}`, chosen ?? keyStyle],
        [label(name), chosen ?? labelStyle],
      ]);
      row.part(x, 0, end - x).onClick(() => this.press(TOOL_KEYS[name].letter));
      x = end;
    }
    return surface.withoutBottomRows();
  }

  /** Reads a typed key. For a tool that is aimed at a row, the row's letter alone moves the cursor. */
  private readTypedKey(key: string): string {
    const { grid, squareTyping } = this;
    if (this.aimedAt !== 'row') return squareTyping.read(key);
    const action = this.setup.screen.keymap.actionFor(key);
    const square = /^[a-z]$/.test(key) ? parseSquare(`${key}${grid.cursor.column + 1}`) : undefined;
    if (action === 'fire' || action === 'mark' || key === 'escape') squareTyping.clear();
    if (square && grid.size.contains(square) && action !== 'up' && action !== 'down') {
      grid.moveTo(square);
    }
    return squareTyping.read(key);
  }

  protected toggleTool(name: ToolName): void {
    if (this.setup.player.tools[name]) this.setHeldTool(name === this.heldTool ? undefined : name);
    else this.problemText = describeRefusal({ kind: 'no charge', tool: name });
  }

  protected setHeldTool(name: ToolName | undefined): void {
    this.heldTool = name;
    this.setup.boards.isInspecting = this.aimedAt === 'own square';
  }

  protected toolUseAtCursor(name: ToolName): ToolUse {
    const { cursor } = this.grid;
    if (this.aimedAt === 'nothing') return { name };
    return { name, target: this.aimedAt === 'row' ? { row: cursor.row, column: 0 } : cursor };
  }

  protected use(name: ToolName): void {
    const { controls, player } = this.setup;
    if (!controls.isAwaitingMove) return controls.skipPause();
    const move = player.prepareToolUse(this.toolUseAtCursor(name));
    if (move.ok) {
      this.setHeldTool(undefined);
      controls.submitMove(move.value);
    } else this.problemText = describeRefusal(move.problem);
  }
}
