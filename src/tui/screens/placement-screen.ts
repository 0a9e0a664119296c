import { FleetDraft } from '../../domain/placement/fleet-draft';
import type { Fleet } from '../../domain/placement/placement-validator';
import { sameSquare, type Square } from '../../domain/square';
import type { FleetFromFile } from '../../formats/board/board-fleet';
import { describeViolation, NO_ROOM_FOR_REST } from '../../formats/game-text';
import { rulesHeading } from '../../formats/rules-text';
import { counted } from '../../formats/words';
import type { PlacementStart, Placing } from '../../session/stage';
import { BoardScreen } from '../board-screen';
import type { Actions, Binding } from '../keymap';
import type { Surface } from '../paint/surface';
import type { ScreenHost } from '../screen';
import { GridWidget } from '../widgets/board/grid-widget';
import { type LegendLine, legendOf } from '../widgets/board/legends';
import { oneBoardLayout } from '../widgets/layouts';
import {
  draftLooks,
  drawPlacementGuide,
  drawShipList,
  GUIDE_HEIGHT,
  PLACEMENT_KEYS,
} from '../widgets/placement-panels';
import { drawMessage, drawTitleBar, type Message } from '../widgets/screen-bars';
import { askForFleetFile, askToWriteFleet } from './fleet-file-dialogs';
import { ShipInHand } from './ship-in-hand';

export class PlacementScreen extends BoardScreen {
  override readonly followsPointer = true;
  private readonly draft: FleetDraft;
  private readonly hand: ShipInHand;
  private board: GridWidget;
  /** The square where the mouse picked up a ship. Undefined once the button is released. */
  private grabbedAt: Square | undefined;
  private asksForFile: boolean = false;

  protected readonly actions: Actions<typeof PLACEMENT_KEYS> = {
    ...this.cursorActions,
    type: () => this.askForSquares({ label: 'Move to' }),
    place: () => this.place(),
    lift: () => this.lift(),
    rotate: () => this.hand.rotate(),
    next: () => this.hand.takeNext(),
    deal: () => this.deal(),
    undo: () => {
      if (this.draft.undo()) this.remember();
      else this.refuse('There is nothing to undo.');
    },
    clear: () => {
      this.draft.clear();
      this.hand.take(0);
      this.remember();
    },
    open: () => askForFleetFile(this.app, this.placing.terms, (loaded) => this.load(loaded)),
    write: () => {
      const { app, draft } = this;
      if (draft.ships.length === 0) this.refuse('Place a ship first: there is nothing to write.');
      else askToWriteFleet(app, draft, (message) => (this.reply = message));
    },
    restore: () => {
      if (!this.restore()) this.refuse('No unplayed layout is remembered for these rules.');
    },
  };

  constructor(
    app: ScreenHost,
    private readonly placing: Placing,
    private readonly finish: (fleet: Fleet) => void,
  ) {
    super(app, PLACEMENT_KEYS, {
      undoable: {
        deal: () => this.undoForNextDeal(),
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
    this.begin(start);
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

  override get legend(): LegendLine[] {
    return legendOf(this.draft.rules);
  }

  override show(): void {
    if (!this.asksForFile) return;
    this.asksForFile = false;
    this.actions.open();
  }

  override onWheelOrRightClick(): void {
    this.press('r');
  }

  draw(surface: Surface): void {
    const { draft, hand, grid } = this;
    const { owner } = this.placing;
    const details = [rulesHeading(draft.rules), this.placing.lineUp];
    const body = drawTitleBar(surface, details, 'PLACE YOUR SHIPS');
    const position = hand.positionAt(grid.cursor);
    const violation = position && draft.check(hand.index ?? 0, position);
    const held = position && { ...draft.rules.ships[hand.index ?? 0], squares: position };
    const warning = violation && ({ text: describeViolation(violation), tone: 'text' } as const);
    const room = drawMessage(body, this.feedback ?? warning ?? this.guidance());
    const { board, side, below } = oneBoardLayout(room, draft.rules.size, GUIDE_HEIGHT);
    grid.draw(board, {
      title: grid.titled(owner ? `${owner}'s fleet` : 'Your fleet'),
      looks: draftLooks(draft, held, !violation),
      lit: [{ squares: this.placing.searchedFirst ?? [], tone: 'bad' }],
      isActive: true,
      showsCursor: true,
      onClick: () => this.click(),
      onPointer: (motion) => this.followPointer(motion),
    });
    drawShipList(side, draft, hand.index, (index) => hand.take(index), this.placing.carried);
    drawPlacementGuide(below, board.width, draft, (key) => this.press(key));
  }

  private guidance(): Message {
    const { index, orientation } = this.hand;
    if (index === undefined) {
      return { text: `Your fleet is ready. ${this.whatEnterDoes}`, tone: 'good' };
    }
    const { name, length } = this.draft.rules.ships[index];
    const land = this.draft.rules.land.length > 0 ? ' No ship lies on land (♣).' : '';
    const text = `Place your ${name}: ${counted(length, 'square')}, ${orientation}.${land}`;
    return { text, tone: 'text' };
  }

  private begin(start: PlacementStart): void {
    if (start.from === 'random') this.deal();
    else if (start.from === 'file') this.load(start.loaded);
    else if (start.from === 'last game') {
      this.draft.load(start.fleet.rules, start.fleet.layout, 'dealt');
      const offer = 'Press a for a new one, c to clear.';
      this.say(`Your last fleet is in place. ${this.whatEnterDoes} ${offer}`, 'good');
    } else if (start.from === 'menu') {
      this.asksForFile = this.placing.terms.rules.name === 'file';
      this.restore();
    } else if (this.placing.memory?.has(this.placing.terms.rules)) {
      this.say(`${this.guidance().text} Or press p for your last layout.`);
    }
  }

  private place(): void {
    const { draft, hand } = this;
    const { fleet } = draft;
    const position = hand.positionAt(this.grid.cursor);
    if (fleet) return this.finish(fleet);
    const violation = position && draft.place(hand.index ?? 0, position);
    if (violation) return this.refuse(`Not there. ${describeViolation(violation)}`);
    this.placing.memory?.keep(draft.rules, draft.layout);
    if (draft.fleet) return;
    this.grid.moveTo(hand.nearestLegalSquare(this.grid.cursor));
    this.say(this.guidance().text);
  }

  private lift(): void {
    if (this.hand.pickUp(this.grid.cursor)) this.grid.moveTo(this.hand.takeByBow(this.grid.cursor));
    else this.place();
  }

  /** A click on a ship picks it up by the clicked square, so that it can be dragged. */
  private click(): void {
    const { cursor } = this.grid;
    const isPickedUp = this.hand.pickUp(cursor);
    this.reply = undefined;
    this.grabbedAt = isPickedUp ? cursor : undefined;
    if (!isPickedUp) this.place();
  }

  private followPointer(motion: 'move' | 'release'): void {
    const { grabbedAt, grid, hand } = this;
    if (motion === 'move') this.reply = undefined;
    if (motion === 'move' || !grabbedAt) return;
    const isDragged = !sameSquare(grabbedAt, grid.cursor);
    this.grabbedAt = undefined;
    grid.moveTo(hand.takeByBow(grid.cursor));
    if (isDragged) this.place();
  }

  private deal(): void {
    const problem = this.draft.dealRest(this.placing.random);
    if (problem) this.refuse(`${NO_ROOM_FOR_REST[problem]} Lift a ship, or undo.`);
    else this.remember();
  }

  /**
   * Call this before ships are placed at random. Returns a function that undoes that, if it changed
   * anything.
   */
  private undoForNextDeal(): () => void {
    const before = this.draft.layout;
    return () => {
      if (this.draft.layout.some((position, at) => position !== before[at])) this.actions.undo();
    };
  }

  private load({ fleet, notes }: FleetFromFile): void {
    this.placing.memory?.detach();
    this.draft.load(fleet.rules, fleet.layout, 'chosen');
    this.say([...notes, `Your fleet is ready. ${this.whatEnterDoes}`].join(' '), 'good');
  }

  private restore(): boolean {
    const { rules } = this.draft;
    const layout = this.placing.memory?.restore(rules);
    if (!layout) return false;
    this.draft.load(rules, layout, 'chosen');
    this.say('The layout that you left is back. Press c to clear it.', 'good');
    return true;
  }

  private remember(): void {
    this.placing.memory?.follow(this.draft.rules, this.draft.layout);
  }
}
