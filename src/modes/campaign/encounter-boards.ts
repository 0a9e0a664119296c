import { PositionFinder } from '../../cpu/position-finder';
import type { Encounter } from '../../domain/campaign/encounter';
import type { Run } from '../../domain/campaign/run';
import { effectTitle } from '../../domain/campaign/setup';
import { remainingRumourClaims } from '../../domain/rumours';
import { includesSquare, type Square } from '../../domain/square';
import { Tracker } from '../../domain/target-view';
import type { PlayerNames } from '../../formats/player-names';
import { counted } from '../../formats/words';
import { type Fact, factsHeight, type Surface, wrapText } from '../../tui/paint/surface';
import { GridMetrics } from '../../tui/widgets/board/grid-metrics';
import type { LookBySquare } from '../../tui/widgets/board/square-look';
import { BattleBoards, type TargetDrawOptions } from '../../tui/widgets/game-boards';
import { drawHullAndEnergy, drawShipsAndSystems, drawNextShotAndTargets } from './battle-panels';
import { opponentName } from './opponents';
import { stopNotes } from './panels';
import { drawPortrait, PORTRAIT_SIZE, portraitOf, portraitScale } from './portraits';
import { remarkOnLatestMoves } from './remarks';
import type { SystemAiming } from './system-aiming';

/** The total of blank rows between the screen's parts, when there is room for them. */
const SPACING_ROWS = 3;
/** The rows under the portrait, for the opponent's name and remark. */
const REMARK_ROWS = 4;
/** The rows of a board's frame and column numbers. */
const BOARD_FRAME_ROWS = 3;
const LEAST_BOARD_WIDTH = 32;

/** Both boards with the opponent's portrait between them, and the player's ships below. */
export class EncounterBoards extends BattleBoards<Encounter> {
  /** `press` is given a system's key when its row is clicked. */
  constructor(
    game: Encounter,
    players: PlayerNames,
    private readonly run: Run,
    private readonly systems: () => SystemAiming,
    private readonly press: (key: string) => void,
  ) {
    super(game, players, { first: game.fleet });
  }

  /** Returns where the enemy's board was drawn. */
  override draw(room: Surface, aim: TargetDrawOptions): Surface {
    const { game, run } = this;
    const scale = portraitScale(room);
    const between = room.width >= 80 ? PORTRAIT_SIZE.width * scale + 4 : 0;
    const half = (room.width - between) >> 1;
    const [rule, rumour, habit] = stopNotes(run.leg.stop);
    const leastRows = 2 + game.systems.length + factsHeight([rule, rumour], room.width - 2);
    // The heading over the ships is dropped if the rule and the rumour need its row.
    const heading = Number(room.height > leastRows + game.rules.size.rows + BOARD_FRAME_ROWS);
    const shipRows = game.systems.length + heading;
    const fixedRows = leastRows + heading;
    const metrics = GridMetrics.within(game.rules.size, half, room.height - fixedRows - 2);
    const width = Math.min(half, Math.max(metrics.width + 2, LEAST_BOARD_WIDTH));
    const height = Math.max(metrics.height, between && PORTRAIT_SIZE.height * scale + REMARK_ROWS);
    const wide = Math.max(2 * width + between, Math.min(room.width, 80));

    const refits = run.refits.map(({ name }) => effectTitle(name)).join(', ');
    const all: Fact[] = [rule, rumour, habit, ...(refits ? [['Refits', refits] as const] : [])];
    const free = room.height - height - 2 - shipRows;
    const gap = Number(free >= factsHeight(all, wide - 2) + SPACING_ROWS);
    const notes = free > factsHeight(all, wide - 2) ? all : [rule, rumour];
    const noteRows = factsHeight(notes, wide - 2);
    const area = gap
      ? room.centre(wide, room.height - free + noteRows + SPACING_ROWS)
      : room.centre(wide, room.height);

    drawHullAndEnergy(area.row(0).padded(), game);
    const seas = area.part(0, 1 + gap, wide, height);
    const target = seas.part(wide - width, 0);
    this.drawBothBoards(seas.part(0, 0, width), target, aim);
    if (between > 0) this.drawOpponent(seas.part(width, 0, wide - 2 * width), scale);
    const below = area.part(0, 1 + gap + height);
    drawNextShotAndTargets(below.row(0), game);
    const ships = below.part(0, 1 + gap, wide, shipRows);
    drawShipsAndSystems(ships, game, this.systems().heldTool, this.press);
    below
      .part(0, 1 + gap + shipRows + Number(free > noteRows))
      .padded()
      .drawLabelledValues(notes);
    return target;
  }

  private drawBothBoards(left: Surface, right: Surface, aim: TargetDrawOptions): void {
    const { game } = this;
    const { own, target, isInspecting } = this;
    const { lostTurns, smokeTurns } = game.hindrancesOf('second');
    const shot = game.shownShot?.square;
    const notes = [
      smokeTurns > 0 && `In smoke for ${counted(smokeTurns, 'turn')}`,
      game.spareShots.second > 0 && `Enemy has ${counted(game.spareShots.second, 'spare shot')}`,
      lostTurns > 0 && `Enemy loses ${counted(lostTurns, 'turn')}`,
    ];
    own.draw(left, {
      title: own.titleWithCursor('Your fleet', isInspecting),
      isActive: isInspecting,
      showsCursor: isInspecting && this.systems().heldTool !== 'engines',
      note: notes.findLast((note) => note !== false),
      nextEnemyShot: shot,
      lit: shot && [{ squares: [shot], tone: game.shownShot.ship ? 'bad' : 'cue' }],
      ...(isInspecting && aim.tool),
      looks: this.systems().withEngineMovePreview(own.looks),
    });
    const isRuledOut = this.ruledOutByRumour();
    const known = aim.looks ?? target.looks;
    const reach = isInspecting ? [] : (aim.tool?.lit?.[0].squares ?? []);
    const shaded: LookBySquare = (square) => {
      const look = known(square);
      if (look.kind !== 'unknown') return look;
      const glyph = includesSquare(reach, square) ? '+' : look.glyph;
      return { ...look, glyph, tone: isRuledOut(square) ? 'dim' : look.tone };
    };
    target.draw(right, {
      ...this.aimed(aim),
      title: target.grid.titleWithCursor('Enemy waters'),
      note: game.rules.size.squares().some((at) => shaded(at).tone)
        ? 'shaded: ruled out by rumour'
        : '',
      looks: shaded,
    });
  }

  /** Returns a test of whether the rumour rules out every ship afloat from a square. */
  private ruledOutByRumour(): (square: Square) => boolean {
    const view = this.game.viewOf('first');
    const { size, ships, touching, land } = view;
    const finder = new PositionFinder(
      new Tracker({ size, ships, touching, land, rumour: remainingRumourClaims(view) }),
    );
    const allowed = new Set<number>();
    for (const { length } of view.afloat) {
      finder.each(length, (bow, stride) => {
        for (let at = 0; at < length; at++) allowed.add(bow + at * stride);
      });
    }
    return (square) => view.afloat.length > 0 && !allowed.has(size.indexOf(square));
  }

  private drawOpponent(column: Surface, scale: number): void {
    const { theme } = column;
    const { stop } = this.run.leg;
    const rows = PORTRAIT_SIZE.height * scale;
    const area = column.centre(column.width, rows + REMARK_ROWS);
    drawPortrait(area.topRows(rows), portraitOf(stop.opponent), scale);
    const said = wrapText(remarkOnLatestMoves(stop.opponent, this.game) ?? '', area.width);
    // A long remark also uses the row of the opponent's name.
    const top = rows + Number(said.length < REMARK_ROWS);
    if (top > rows) area.centred(rows, [opponentName(stop.opponent), theme.bad]);
    said.forEach((line, y) => area.centred(top + y, [line, theme.dim]));
  }
}
