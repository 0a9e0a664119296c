import { PositionFinder } from '../../cpu/position-finder';
import type { Encounter } from '../../domain/campaign/encounter';
import type { Run } from '../../domain/campaign/run';
import { effectTitle } from '../../domain/campaign/setup';
import { includesSquare, type Square } from '../../domain/square';
import { rumourLeft } from '../../domain/rumours';
import type { Change } from '../../domain/shot';
import { Tracker } from '../../domain/target-view';
import { SYSTEM_NAMES } from '../../domain/tools';
import { changeLines } from '../../formats/encounter-text';
import { squareName } from '../../formats/square-text';
import { toolWord } from '../../formats/tool-text';
import { counted } from '../../formats/words';
import type { Battle } from '../../domain/battle';
import type { Player } from '../../session/player';
import type { Controls } from '../../tui/controls';
import { type Binding, key, Keymap, TYPE_SQUARE } from '../../tui/keymap';
import { type Surface, wrap } from '../../tui/paint/surface';
import type { ScreenHost } from '../../tui/screen';
import { BATTLE_KEYS, BattleScreen } from '../../tui/screens/battle-screen';
import { commentary } from '../../tui/screens/commentary';
import { TOOL_KEYS } from '../../tui/tool-aiming';
import { GridMetrics } from '../../tui/widgets/board/grid-metrics';
import type { SquareLooks } from '../../tui/widgets/board/square-look';
import type { TargetScene } from '../../tui/widgets/game-boards';
import { withoutLastRow } from '../../tui/widgets/layouts';
import { drawMessage, drawTitleBar, type Message } from '../../tui/widgets/screen-bars';
import { drawGauges, drawShips, drawThreat } from './battle-panels';
import { nameOf } from './opponents';
import {
  drawNotes,
  heightOf,
  helpOn,
  type Note,
  refitNotes,
  SPARE_SHOT,
  stopNotes,
} from './panels';
import { drawPortrait, PORTRAIT, portraitOf, scaleOf } from './portraits';
import { remarkOn } from './remarks';
import { SystemAiming } from './system-aiming';

const DODGE = key('u', 'make the best move of the engines, out of the shown shot', 'dodge');

export const SYSTEM_KEYS = new Keymap('campaign battle', {
  dodge: DODGE,
  ...Object.fromEntries(
    SYSTEM_NAMES.map((name) => [
      name,
      key(TOOL_KEYS[name].letter, `take the ${toolWord(name)}, if a ship carries it`),
    ]),
  ),
});

const KEYS = new Keymap(SYSTEM_KEYS.title, { ...BATTLE_KEYS.keys, fire: key('enter', 'fire, or use the system that you have taken', 'fire'), mark: key('space', 'as Enter'), type: TYPE_SQUARE, ...SYSTEM_KEYS.keys });

/** A first battle gives one of these in each of its first rounds. The help has them all. */
const LESSONS = [
  'Each enemy hit costs 1 hull, and your hull must last the whole run.',
  "The {+} on your board is the enemy's next shot. A defence can answer it.",
  'Once a turn, press the key of a ready system to spend energy on it.',
  'Energy comes back each turn. A system is lost if its ship sinks.',
  'The rumour is always true. Any squares that it rules out are shaded.',
];

const MESSAGE_ROWS = 2;
/** The empty rows between the parts of a screen that has room for them. */
const GAPS = 3;
/** Under the portrait: the opponent's name, and what it says. */
const REMARK_ROWS = 4;
const LEAST_BOARD_WIDTH = 32;

/** A battle of a run: both boards round the opponent, and the player's ships and systems below. */
export class EncounterScreen extends BattleScreen {
  override readonly about: readonly string[];
  protected override readonly tools: SystemAiming;
  protected override readonly resignQuestion: string =
    'Give up this battle? You lose a hull for each unhit square of your ships.';
  private readonly game: Encounter;

  constructor(
    app: ScreenHost,
    controls: Controls<Battle>,
    player: Player<Battle>,
    private readonly battle: { run: Run; game: Encounter; teaches: boolean },
  ) {
    super(app, controls, player, KEYS);
    const { run, game } = battle;
    this.game = game;
    this.tools = new SystemAiming({ screen: this, controls, player, boards: this.boards }, game);
    const notes = [...refitNotes(run), ...stopNotes(run.leg.stop)];
    this.about = [...helpOn(notes), [...LESSONS, SPARE_SHOT].join('\n')];
    const start = game.rules.size.squares().find((at) => !includesSquare(game.rules.land, at));
    if (start) this.grid.moveTo(start);
    this.aimAtCertainHit();
  }

  override get keyLine(): readonly Binding[] {
    const { game, tools } = this;
    const canDodge = !tools.inHand && game.toolsOf('first').engines && game.evasion;
    const usual = super.keyLine.filter((binding) => binding !== DODGE);
    return canDodge ? usual.toSpliced(2, 0, DODGE) : usual;
  }

  override draw(surface: Surface): void {
    const { game, tools, boards } = this;
    const { run } = this.battle;
    const isOwnTurn = game.turn === 'first';
    const details = [
      `Battle ${run.stage} of ${run.battles}`,
      run.leg.stop.sea,
      `turn ${game.round}`,
    ];
    const body = drawTitleBar(surface, details, isOwnTurn ? 'YOUR TURN' : 'ENEMY TURN', !isOwnTurn);
    const view = {
      target: boards.target,
      draw: (room: Surface, aim: TargetScene): Surface => this.drawBattle(room, aim),
    };
    // The rows of the message are kept free, so that nothing moves when it grows.
    const room = withoutLastRow(body, body.height > 18 ? MESSAGE_ROWS : 1);
    this.aiming.draw(room, view, this.aimScene(isOwnTurn));
    drawMessage(body, tools.message ?? this.feedback ?? this.news());
  }

  protected override afterMove(): void {
    super.afterMove();
    this.aimAtCertainHit();
  }

  private aimAtCertainHit(): void {
    const { certainHit } = this.game;
    if (certainHit) this.grid.moveTo(certainHit);
  }

  /** What has happened since the player's last move, what it cost, and any lesson. */
  private news(): Message {
    const { game } = this;
    const { volleys, certainHit } = game;
    const since = volleys.slice(
      Math.max(
        0,
        volleys.findLastIndex(({ side }) => side === 'first'),
      ),
    );
    const changes = since.length > 0 ? since.flatMap(({ changes = [] }) => changes) : game.opening;
    const revealed = since.flatMap(({ revealed = [] }) => revealed);
    const { text, tone }: Message =
      since.length > 0
        ? commentary(game, this.player.facts.players)
        : { text: 'You fire first. A hit earns another shot.', tone: 'text' };
    const isAiming = game.turn === 'first' && !game.outcome;
    const lesson = this.battle.teaches && isAiming && LESSONS.at(game.round - 1);
    const sure = isAiming && certainHit ? [`${squareName(certainHit)} is a certain hit.`] : [];
    const told = [text.trim(), ...changeLines({ changes: summed(changes), revealed }), ...sure];
    return { text: told.join(' ') + (lesson ? `\n${lesson}` : ''), tone: lesson ? 'accent' : tone };
  }

  /** Returns where the enemy's board was drawn. */
  private drawBattle(room: Surface, aim: TargetScene): Surface {
    const { game } = this;
    const { run } = this.battle;
    const scale = scaleOf(room);
    const between = room.width >= 80 ? PORTRAIT.width * scale + 4 : 0;
    const half = (room.width - between) >> 1;
    const shipRows = game.systems.length + Number(room.height > 17);
    const [rule, rumour, habit] = stopNotes(run.leg.stop);
    const fixedRows = 2 + shipRows + heightOf([rule, rumour], room.width - 2);
    const metrics = GridMetrics.within(game.rules.size, half, room.height - fixedRows - 2);
    const width = Math.min(half, Math.max(metrics.width + 2, LEAST_BOARD_WIDTH));
    const height = Math.max(metrics.height, between && PORTRAIT.height * scale + REMARK_ROWS);
    const wide = Math.max(2 * width + between, Math.min(room.width, 80));

    const refits = run.refits.map(({ name }) => effectTitle(name)).join(', ');
    const all: Note[] = [rule, rumour, habit, ...(refits ? [['Refits', refits] as const] : [])];
    const free = room.height - height - 2 - shipRows;
    const gap = Number(free >= heightOf(all, wide - 2) + GAPS);
    const notes = free > heightOf(all, wide - 2) ? all : [rule, rumour];
    const noteRows = heightOf(notes, wide - 2);
    const area = gap
      ? room.centre(wide, room.height - free + noteRows + GAPS)
      : room.centre(wide, room.height);

    drawGauges(area.row(0).padded(), game);
    const seas = area.part(0, 1 + gap, wide, height);
    const target = seas.part(wide - width, 0);
    this.drawBoards(seas.part(0, 0, width), target, aim);
    if (between > 0) this.drawOpponent(seas.part(width, 0, wide - 2 * width), scale);
    const below = area.part(0, 1 + gap + height);
    drawThreat(below.row(0), game);
    const ships = below.part(0, 1 + gap, wide, shipRows);
    drawShips(ships, game, this.tools.inHand, (letter) => this.press(letter));
    drawNotes(below.part(0, 1 + gap + shipRows + Number(free > noteRows)).padded(), notes);
    return target;
  }

  private drawBoards(left: Surface, right: Surface, aim: TargetScene): void {
    const { game } = this;
    const { own, target, isInspecting } = this.boards;
    const { lostTurns, smokeTurns } = game.hindrancesOf('second');
    const shot = game.shownShot?.square;
    const notes = [
      smokeTurns > 0 && `In smoke for ${counted(smokeTurns, 'turn')}`,
      game.spareShots.second > 0 && `Enemy has ${counted(game.spareShots.second, 'spare shot')}`,
      lostTurns > 0 && `Enemy loses ${counted(lostTurns, 'turn')}`,
    ];
    own.draw(
      left,
      {
        title: isInspecting ? own.grid.titled('Your fleet') : 'Your fleet',
        isActive: isInspecting,
        showsCursor: isInspecting && this.tools.inHand !== 'engines',
        note: notes.findLast((note) => note !== false),
        threat: shot,
        lit: shot && [{ squares: [shot], tone: game.shownShot.ship ? 'bad' : 'cue' }],
        ...(isInspecting && aim.tool),
      },
      this.tools.withMove(own.looks),
    );
    const isRuledOut = this.ruledOut();
    const known = aim.looks ?? target.looks;
    const shaded: SquareLooks = (square) => {
      const look = known(square);
      return look.kind === 'unknown' && isRuledOut(square) ? { ...look, tone: 'dim' } : look;
    };
    const scene = {
      ...aim,
      title: target.grid.titled('Enemy waters'),
      note: game.rules.size.squares().some((at) => shaded(at).tone) ? 'no ship where shaded' : '',
      isActive: aim.isActive && !isInspecting,
      showsCursor: !isInspecting,
      ...(aim.tool && (isInspecting ? { onClick: undefined } : aim.tool)),
    };
    target.draw(right, scene, shaded);
  }

  /** Tells whether the rumour leaves a square to none of the ships afloat. */
  private ruledOut(): (square: Square) => boolean {
    const view = this.game.viewOf('first');
    const { size, ships, touching, land } = view;
    const finder = new PositionFinder(
      new Tracker({ size, ships, touching, land, rumour: rumourLeft(view) }),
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
    const { stop } = this.battle.run.leg;
    const rows = PORTRAIT.height * scale;
    const area = column.centre(column.width, rows + REMARK_ROWS);
    drawPortrait(area.part(0, 0, area.width, rows), portraitOf(stop.opponent), scale);
    const said = wrap(remarkOn(stop.opponent, this.game) ?? '', area.width);
    // A long remark takes the name's row.
    const top = rows + Number(said.length < REMARK_ROWS);
    if (top > rows) area.centred(rows, [nameOf(stop.opponent), theme.bad]);
    said.forEach((line, y) => area.centred(top + y, [line, theme.dim]));
  }
}

/** Joins changes of one cause and kind, so that three hits are told as one loss of hull. */
function summed(changes: readonly Change[]): Change[] {
  const sums = new Map<string, Change>();
  for (const change of changes) {
    const id = `${change.cause} ${change.what}`;
    sums.set(id, { ...change, amount: change.amount + (sums.get(id)?.amount ?? 0) });
  }
  return [...sums.values()];
}
