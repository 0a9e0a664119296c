import { FleetDraft } from '../../domain/placement/fleet-draft';
import type { Fleet } from '../../domain/placement/placement-validator';
import { sameSquare, type Square } from '../../domain/square';
import type { FleetFromFile } from '../../formats/board/board-fleet';
import { describeViolation, NO_ROOM_FOR_REST } from '../../formats/game-text';
import { shortRulesTitle } from '../../formats/rules-text';
import { counted } from '../../formats/words';
import type { PlacementStart, PlacementRequest } from '../../session/stage';
import { BoardScreen } from '../board-screen';
import type { Actions, Binding } from '../keymap';
import type { Surface } from '../paint/surface';
import type { ScreenHost } from '../screen';
import { GridWidget } from '../widgets/board/grid-widget';
import { type LegendLine, helpLegendFor } from '../widgets/board/legends';
import { oneBoardLayout } from '../widgets/layouts';
import {
  placementLooks,
  drawPlacementGuide,
  drawShipList,
  GUIDE_HEIGHT,
  PLACEMENT_KEYS,
} from '../widgets/placement-panels';
import { drawMessage, drawTitleBar, type Message } from '../widgets/screen-bars';
import { askForFleetFile, askToWriteFleet } from './fleet-file-dialogs';
import { ShipInHand } from './ship-in-hand';

export class PlacementScreen extends BoardScreen {
  override readonly wantsMouseMotion = true;
  private readonly draft: FleetDraft;
  private readonly hand: ShipInHand;
  private board: GridWidget;
  /** The square where the mouse picked up a ship. Undefined once the button is released. */
  private dragStartSquare: Square | undefined;
  private shouldAskForFile: boolean = false;

  protected readonly actions: Actions<typeof PLACEMENT_KEYS> = {
    ...this.cursorActions,
    type: () => this.askForSquares({ label: 'Move to' }),
    place: () => this.placeShipOrFinish(),
    lift: () => this.pickUpOrPlace(),
    rotate: () => this.hand.rotate(),
    next: () => this.hand.chooseNextShip(),
    deal: () => this.placeRestAtRandom(),
    undo: () => {
      if (this.draft.undo()) this.rememberLayout();
      else this.refuse('There is nothing to undo.');
    },
    clear: () => {
      this.draft.clear();
      this.hand.chooseShip(0);
      this.rememberLayout();
    },
    open: () => askForFleetFile(this.app, this.placing.terms, (loaded) => this.loadFleet(loaded)),
    write: () => {
      const { app, draft } = this;
      if (draft.ships.length === 0) this.refuse('Place a ship first: there is nothing to write.');
      else askToWriteFleet(app, draft, (message) => (this.replyToLastKey = message));
    },
    restore: () => {
      if (!this.restoreLayout()) this.refuse('No unplayed layout is remembered for these rules.');
    },
  };

  constructor(
    app: ScreenHost,
    private readonly placing: PlacementRequest,
    private readonly finish: (fleet: Fleet) => void,
  ) {
    super(app, PLACEMENT_KEYS, {
      undoableCommands: {
        deal: () => this.prepareRandomUndo(),
        rotate: () => (): void => this.hand.rotate(),
      },
    });
    const { start, terms } = placing;
    const { rules } = start.from === 'file' ? start.loaded.fleet : terms;
    this.draft = new FleetDraft(rules);
    this.hand = new ShipInHand(this.draft);
    this.board = new GridWidget(rules.size);
    // An island may lie in the corner where the first ship would start.
    if (rules.land.length > 0) this.board.moveTo(this.hand.nearestLegalSquare(this.board.cursor));
    this.setUpBoard(start);
  }

  /** The grid is rebuilt when loading a fleet file, or undoing a load, changes the board's size. */
  protected get grid(): GridWidget {
    const { size } = this.draft.rules;
    if (!this.board.size.equals(size)) this.board = new GridWidget(size);
    return this.board;
  }

  private get whatEnterDoes(): string {
    const { owner, isForLater } = this.placing;
    return owner || isForLater ? 'Enter hides it.' : 'Enter starts the battle.';
  }

  override get keyLine(): readonly Binding[] {
    const { place, lift, deal, undo, clear } = PLACEMENT_KEYS.keys;
    if (this.hand.index !== undefined) return super.keyLine;
    const start = { ...place, hint: 'start' };
    return [start, { ...lift, hint: 'lift' }, deal, undo, { ...clear, hint: 'clear' }];
  }

  override get helpLegend(): LegendLine[] {
    return helpLegendFor(this.draft.rules);
  }

  override onShow(): void {
    if (!this.shouldAskForFile) return;
    this.shouldAskForFile = false;
    this.actions.open();
  }

  override onWheelOrRightClick(): void {
    this.press('r');
  }

  draw(surface: Surface): void {
    const { draft, hand, grid } = this;
    const { owner } = this.placing;
    const details = [shortRulesTitle(draft.rules), this.placing.lineUp];
    const body = drawTitleBar(surface, details, 'PLACE YOUR SHIPS');
    const position = hand.positionAt(grid.cursor);
    const violation = position && draft.check(hand.index ?? 0, position);
    const held = position && { ...draft.rules.ships[hand.index ?? 0], squares: position };
    const warning = violation && ({ text: describeViolation(violation), tone: 'text' } as const);
    const room = drawMessage(body, this.inputFeedback ?? warning ?? this.nextInstruction());
    const { board, side, below } = oneBoardLayout(room, draft.rules.size, GUIDE_HEIGHT);
    grid.draw(board, {
      title: grid.titleWithCursor(owner ? `${owner}'s fleet` : 'Your fleet'),
      looks: placementLooks(draft, held, !violation),
      lit: [{ squares: this.placing.searchedFirst ?? [], tone: 'bad' }],
      isActive: true,
      showsCursor: true,
      onClick: () => this.handleBoardClick(),
      onPointer: (motion) => this.handleMouseMotion(motion),
    });
    drawShipList(side, draft, hand.index, (index) => hand.chooseShip(index), this.placing.carried);
    drawPlacementGuide(below, board.width, draft, (key) => this.press(key));
  }

  private nextInstruction(): Message {
    const { index, orientation } = this.hand;
    if (index === undefined) {
      return { text: `Your fleet is ready. ${this.whatEnterDoes}`, tone: 'good' };
    }
    const { name, length } = this.draft.rules.ships[index];
    const land = this.draft.rules.land.length > 0 ? ' No ship lies on land (♣).' : '';
    const text = `Place your ${name}: ${counted(length, 'square')}, ${orientation}.${land}`;
    return { text, tone: 'text' };
  }

  private setUpBoard(start: PlacementStart): void {
    if (start.from === 'random') this.placeRestAtRandom();
    else if (start.from === 'file') this.loadFleet(start.loaded);
    else if (start.from === 'last game') {
      this.draft.load(start.fleet.rules, start.fleet.layout, 'dealt');
      const offer = 'Press a for a new one, c to clear.';
      this.say(`Your last fleet is in place. ${this.whatEnterDoes} ${offer}`, 'good');
    } else if (start.from === 'menu') {
      this.shouldAskForFile = this.placing.terms.rules.name === 'file';
      this.restoreLayout();
    } else if (this.placing.memory?.hasLayoutFor(this.placing.terms.rules)) {
      this.say(`${this.nextInstruction().text} Or press p for your last layout.`);
    }
  }

  private placeShipOrFinish(): void {
    const { draft, hand } = this;
    const { fleet } = draft;
    const position = hand.positionAt(this.grid.cursor);
    if (fleet) return this.finish(fleet);
    const violation = position && draft.place(hand.index ?? 0, position);
    if (violation) return this.refuse(`Not there. ${describeViolation(violation)}`);
    this.placing.memory?.rememberLayout(draft.rules, draft.layout);
    if (draft.fleet) return;
    this.grid.moveTo(hand.nearestLegalSquare(this.grid.cursor));
    this.say(this.nextInstruction().text);
  }

  private pickUpOrPlace(): void {
    if (this.hand.pickUp(this.grid.cursor)) this.grid.moveTo(this.hand.holdByBow(this.grid.cursor));
    else this.placeShipOrFinish();
  }

  /** A click on a ship picks it up by the clicked square, so that it can be dragged. */
  private handleBoardClick(): void {
    const { cursor } = this.grid;
    const isPickedUp = this.hand.pickUp(cursor);
    this.replyToLastKey = undefined;
    this.dragStartSquare = isPickedUp ? cursor : undefined;
    if (!isPickedUp) this.placeShipOrFinish();
  }

  private handleMouseMotion(motion: 'move' | 'release'): void {
    const { dragStartSquare, grid, hand } = this;
    if (motion === 'move') this.replyToLastKey = undefined;
    if (motion === 'move' || !dragStartSquare) return;
    const isDragged = !sameSquare(dragStartSquare, grid.cursor);
    this.dragStartSquare = undefined;
    grid.moveTo(hand.holdByBow(grid.cursor));
    if (isDragged) this.placeShipOrFinish();
  }

  private placeRestAtRandom(): void {
    const problem = this.draft.placeRestAtRandom(this.placing.random);
    if (problem) this.refuse(`${NO_ROOM_FOR_REST[problem]} Lift a ship, or undo.`);
    else this.rememberLayout();
  }

  /**
   * Call this before ships are placed at random. Returns a function that undoes that, if it changed
   * anything.
   */
  private prepareRandomUndo(): () => void {
    const before = this.draft.layout;
    return () => {
      if (this.draft.layout.some((position, at) => position !== before[at])) this.actions.undo();
    };
  }

  private loadFleet({ fleet, notes }: FleetFromFile): void {
    this.placing.memory?.stopUpdating();
    this.draft.load(fleet.rules, fleet.layout, 'chosen');
    this.say([...notes, `Your fleet is ready. ${this.whatEnterDoes}`].join(' '), 'good');
  }

  private restoreLayout(): boolean {
    const { rules } = this.draft;
    const layout = this.placing.memory?.restore(rules);
    if (!layout) return false;
    this.draft.load(rules, layout, 'chosen');
    this.say('The layout that you left is back. Press c to clear it.', 'good');
    return true;
  }

  private rememberLayout(): void {
    this.placing.memory?.updateIfOnBoard(this.draft.rules, this.draft.layout);
  }
}
