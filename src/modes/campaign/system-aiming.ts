import { isDeepStrictEqual } from 'node:util';
import type { Encounter } from '../../domain/campaign/encounter';
import { SYSTEMS } from '../../domain/campaign/systems';
import { includesSquare } from '../../domain/square';
import { type ToolName, TOOLS, type ToolUse } from '../../domain/tools';
import { describeRefusal } from '../../formats/game-text';
import { positionName } from '../../formats/square-text';
import { toolTargetText, TOOL_TEXT, toolWord } from '../../formats/tool-text';
import { ToolAiming, type ToolAimingContext } from '../../tui/tool-aiming';
import { shipPartLookup, type LookBySquare } from '../../tui/widgets/board/square-look';
import type { Message } from '../../tui/widgets/screen-bars';

const MOVE_STEP_BY_ARROW: Readonly<Partial<Record<string, number>>> = {
  up: -1,
  left: -1,
  down: 1,
  right: 1,
};

/** Aims a ship's system like a tool. For the engines, the arrows step through the legal moves. */
export class SystemAiming extends ToolAiming {
  private moves: ToolUse[] = [];
  private moveAt: number = 0;

  constructor(
    setup: ToolAimingContext,
    private readonly game: Encounter,
  ) {
    super(setup);
  }

  override get message(): Message | undefined {
    const { heldTool, game, moves, moveAt } = this;
    const system = game.systems.find(({ name }) => name === heldTool);
    const usual = super.message;
    if (!heldTool || !system || usual?.tone === 'bad') return usual;
    const use = this.toolUseAtCursor(heldTool);
    const { group } = SYSTEMS[heldTool];
    const escape = game.shownShot?.ship ? ', out of the shot' : '';
    const deed = use.to
      ? `Engines: to ${positionName(use.to)}${escape}. Arrows show other moves (${moveAt + 1} of ${moves.length}).`
      : `${`${TOOL_TEXT[heldTool].title} ${toolTargetText(use)}`.trim()}: ${SYSTEMS[heldTool].text(system.power)}`;
    const isHeard =
      group === 'search' && game.setup.effects.some(({ name }) => name === 'listeners');
    const price = `Enter spends ${system.cost} energy on this ${group}.`;
    const warning = isHeard ? ' The enemy will gain a spare shot.' : '';
    return { text: `${deed}\n${price}${warning}`, tone: 'accent' };
  }

  override press(key: string): boolean {
    const { screen, controls } = this.setup;
    const action = screen.keymap.actionFor(key) ?? '';
    // Systems are not ready until the enemy's turn ends, so until then their keys only hurry it.
    const isSystem = action === 'dodge' || action in SYSTEMS;
    const step = this.heldTool === 'engines' && MOVE_STEP_BY_ARROW[action];
    const wasRefused = this.problemText && !this.heldTool;
    if (isSystem && !controls.isAwaitingMove) controls.skipPausesUntilTurn();
    else if (step) this.showMove(this.moveAt + step);
    // An Enter or Esc that was meant for a refused system must not fire a shot or quit the game.
    else if (wasRefused && (action === 'fire' || key === 'escape')) this.clearProblem();
    else if (action === 'dodge') this.dodge();
    else return super.press(key);
    return true;
  }

  override aimingOverlay(): ReturnType<ToolAiming['aimingOverlay']> {
    if (this.heldTool !== 'engines') return super.aimingOverlay();
    return { onClick: () => this.clickEngineMove() };
  }

  /** While the engines are selected, shows the ship at the place where it would move. */
  withEngineMovePreview(looks: LookBySquare): LookBySquare {
    const { target, to } = this.heldTool ? this.toolUseAtCursor(this.heldTool) : {};
    const ship =
      target && this.game.fleet.ships.find(({ squares }) => includesSquare(squares, target));
    if (!ship || !to) return looks;
    const hullAt = shipPartLookup(this.grid.size, [{ ...ship, squares: to }]);
    return (square) => {
      const hull = hullAt(square);
      if (hull) return { kind: 'legal', hull };
      return includesSquare(ship.squares, square) ? { kind: 'wake' } : looks(square);
    };
  }

  protected override toggleTool(name: ToolName): void {
    const { game } = this;
    if (name === this.heldTool && TOOLS[name].aimedAt === 'nothing') return this.use(name);
    if (name === this.heldTool) return this.setHeldTool(undefined);
    this.problemText = this.whyUnusable(name);
    if (this.problemText) return;
    this.setHeldTool(name);
    if (name === 'mine' && game.shownShot) this.grid.moveTo(game.shownShot.square);
    if (name !== 'engines') return;
    this.moves = this.usefulEngineMoves();
    this.showMove(this.moves.findIndex((move) => isDeepStrictEqual(move, game.evasion ?? move)));
  }

  /** The moves that avoid the enemy's next shot. If a ship is under that shot, only its moves. */
  private usefulEngineMoves(): ToolUse[] {
    const { square, ship } = this.game.shownShot ?? {};
    return this.game.engineMoves
      .filter(({ to = [] }) => !square || !includesSquare(to, square))
      .filter(({ target }) => !ship || (target && includesSquare(ship.squares, target)));
  }

  protected override toolUseAtCursor(name: ToolName): ToolUse {
    return name === 'engines' ? this.moves[this.moveAt] : super.toolUseAtCursor(name);
  }

  private whyUnusable(name: ToolName): string | undefined {
    const { game } = this;
    const carriers = game.systems.filter((system) => system.name === name);
    const { refusal } = carriers.find(({ isAfloat }) => isAfloat) ?? carriers.at(0) ?? {};
    if (carriers.length === 0) return `None of your ships carries the ${toolWord(name)}.`;
    if (refusal) return describeRefusal(refusal);
    if (name !== 'engines' || this.usefulEngineMoves().length > 0) return undefined;
    const ship = game.shownShot?.ship;
    return ship
      ? `Your ${ship.name} cannot escape. Only an unhit ship with room can move.`
      : 'No unhit ship has room to move.';
  }

  private dodge(): void {
    const cannot = 'There is no shown hit that a ship can move away from.';
    this.problemText = this.whyUnusable('engines') ?? (this.game.evasion ? undefined : cannot);
    if (this.problemText) return;
    this.setHeldTool(undefined);
    this.toggleTool('engines');
    this.use('engines');
  }

  private showMove(at: number): void {
    this.moveAt = (at + this.moves.length) % this.moves.length;
    const { target } = this.toolUseAtCursor('engines');
    if (target) this.grid.moveTo(target);
  }

  /** A click on the previewed move makes that move. A click elsewhere previews a move to there. */
  private clickEngineMove(): void {
    const reaches = ({ to = [] }: ToolUse): boolean => includesSquare(to, this.grid.cursor);
    if (reaches(this.toolUseAtCursor('engines'))) this.use('engines');
    else if (this.moves.some(reaches)) this.showMove(this.moves.findIndex(reaches));
  }
}
