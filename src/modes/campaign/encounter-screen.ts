import type { Battle } from '../../domain/battle';
import type { Encounter } from '../../domain/campaign/encounter';
import type { Run } from '../../domain/campaign/run';
import type { EncounterChange } from '../../domain/shot';
import { includesSquare, sameSquare } from '../../domain/square';
import { SYSTEM_NAMES } from '../../domain/tools';
import { changeLines } from '../../formats/encounter-text';
import { squareName } from '../../formats/square-text';
import { toolWord } from '../../formats/tool-text';
import type { Player } from '../../session/player';
import { FIRING_KEYS, GIVE_UP_KEY } from '../../tui/board-screen';
import type { MatchControls } from '../../tui/controls';
import { FiringScreen } from '../../tui/firing-screen';
import { type Binding, HINT_KEYS, key, Keymap } from '../../tui/keymap';
import type { Surface } from '../../tui/paint/surface';
import type { ScreenHost } from '../../tui/screen';
import { commentary } from '../../tui/screens/commentary';
import { TOOL_KEYS } from '../../tui/tool-aiming';
import { type LegendLine, helpLegendFor } from '../../tui/widgets/board/legends';
import { drawMessage, drawTitleBar, type Message } from '../../tui/widgets/screen-bars';
import { EncounterBoards } from './encounter-boards';
import { helpOn, hitCostAt, refitAndHardshipNotes, SPARE_SHOT, stopNotes } from './panels';
import { SystemAiming } from './system-aiming';

const DODGE_KEY = key('u', 'make the best move of the engines, out of the shown shot', 'dodge');

/** The keys of a campaign battle. `SystemAiming` handles those that use a system. */
export const ENCOUNTER_KEYS = new Keymap('campaign battle', {
  ...FIRING_KEYS,
  dodge: DODGE_KEY,
  ...HINT_KEYS,
  resign: GIVE_UP_KEY,
  ...Object.fromEntries(
    SYSTEM_NAMES.map((name) => [
      name,
      key(TOOL_KEYS[name].letter, `take the ${toolWord(name)}, if a ship carries it`),
    ]),
  ),
});

/** A player's first battle shows one tip in each early round. The help lists all the tips. */
const FIRST_BATTLE_TIPS = [
  'Each enemy hit costs hull, and your hull must last the whole run.',
  "The {+} on your board is the enemy's next shot. A defence can answer it.",
  'Once a turn, press the key of a ready system to spend energy on it.',
  'Energy comes back each turn. A system is lost if its ship sinks.',
];

const TURN_RULE = 'A hit earns another shot, but a sinking ends the turn.';
const MESSAGE_ROWS = 2;

/** The screen for one battle of a campaign run. */
export class EncounterScreen extends FiringScreen<Battle> {
  override readonly helpParagraphs: readonly string[];
  override readonly wantsMouseMotion = true;
  private readonly game: Encounter;
  protected readonly boards: EncounterBoards;
  protected override readonly tools: SystemAiming;

  constructor(
    app: ScreenHost,
    controls: MatchControls<Battle>,
    player: Player<Battle>,
    private readonly battle: { run: Run; game: Encounter; teaches: boolean },
  ) {
    super(app, ENCOUNTER_KEYS, controls, player);
    const { run, game } = battle;
    const press = (letter: string): void => void this.press(letter);
    const boards = new EncounterBoards(game, player.facts.players, run, () => this.tools, press);
    this.game = game;
    this.boards = boards;
    this.tools = new SystemAiming({ screen: this, controls, player, boards }, game);
    this.startAnimatingMoves(() => this.aimAtCertainHit());
    const notes = [...refitAndHardshipNotes(run), ...stopNotes(run.leg.stop)];
    this.helpParagraphs = [
      ...helpOn(notes),
      [TURN_RULE, ...FIRST_BATTLE_TIPS, SPARE_SHOT].join('\n'),
    ];
    const start = game.rules.size.squares().find((at) => !includesSquare(game.rules.land, at));
    if (start) this.grid.moveTo(start);
    this.aimAtCertainHit();
  }

  protected override get resignQuestion(): string {
    return 'Give up this battle? You lose a hull for each unhit square of your ships.';
  }

  override get helpLegend(): LegendLine[] {
    return helpLegendFor(this.game.rules, this.game);
  }

  override get keyLine(): readonly Binding[] {
    const { game } = this;
    const canDodge = game.toolChargesOf('first').engines && game.evasion;
    const cost = game.systems.find(({ name }) => name === 'engines')?.cost;
    const dodge = canDodge ? [{ ...DODGE_KEY, hint: `dodge (${cost} energy)` }] : [];
    return super.keyLine.flatMap((usual) => (usual === DODGE_KEY ? dodge : usual));
  }

  draw(surface: Surface): void {
    const { game } = this;
    const { run } = this.battle;
    const isOwnTurn = game.turn === 'first';
    const details = [
      `Battle ${run.stage} of ${run.battles}`,
      run.leg.stop.sea,
      `turn ${game.round}`,
      `hits cost ${hitCostAt(run.leg.stop)}`,
    ];
    const body = drawTitleBar(surface, details, isOwnTurn ? 'YOUR TURN' : 'ENEMY TURN', !isOwnTurn);
    // Rows are reserved for the message, so that the boards stay still when it gets longer.
    const room = body.withoutBottomRows(body.height > 18 ? MESSAGE_ROWS : 1);
    this.drawBoards(room, isOwnTurn);
    drawMessage(body, this.inputFeedback ?? this.latestEventsMessage());
  }

  private aimAtCertainHit(): void {
    const { certainHit } = this.game;
    if (certainHit) this.grid.moveTo(certainHit);
  }

  /** Tells what has happened since the player's last move, with any tip for a first battle. */
  private latestEventsMessage(): Message {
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
        : { text: `You fire first. ${TURN_RULE}`, tone: 'text' };
    const isAiming = game.turn === 'first' && !game.outcome;
    const lesson = this.battle.teaches && isAiming && FIRST_BATTLE_TIPS.at(game.round - 1);
    const isSure = isAiming && certainHit && sameSquare(certainHit, this.grid.cursor);
    const sure = isSure ? [`Enter fires at ${squareName(certainHit)}, a certain hit.`] : [];
    if (isSure && game.shownShot?.ship) sure.push('A sinking ends your turn.');
    const told = [
      text.trim(),
      ...changeLines({ changes: mergeLikeChanges(changes), revealed }),
      ...sure,
    ];
    return { text: told.join(' ') + (lesson ? `\n${lesson}` : ''), tone: lesson ? 'accent' : tone };
  }
}

/** Adds up changes of the same cause and kind, so that three hits read as one loss of hull. */
function mergeLikeChanges(changes: readonly EncounterChange[]): EncounterChange[] {
  const sums = new Map<string, EncounterChange>();
  for (const change of changes) {
    const id = `${change.cause} ${change.what}`;
    sums.set(id, { ...change, amount: change.amount + (sums.get(id)?.amount ?? 0) });
  }
  return [...sums.values()];
}
