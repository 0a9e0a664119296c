import type { Work } from '../../analysis/work';
import type { Solo } from '../../domain/solo';
import { rulesHeading } from '../../formats/rules-text';
import { counted } from '../../formats/words';
import type { Player } from '../../session/player';
import { FIRING_KEYS, GIVE_UP_KEY } from '../../tui/board-screen';
import type { Controls } from '../../tui/controls';
import { FiringScreen } from '../../tui/firing-screen';
import { HINT_KEYS, Keymap } from '../../tui/keymap';
import type { Surface } from '../../tui/paint/surface';
import type { ScreenHost } from '../../tui/screen';
import { volleyReport } from '../../tui/screens/commentary';
import { SoloBoards } from '../../tui/widgets/game-boards';
import { drawMessage, drawTitleBar, type Message } from '../../tui/widgets/screen-bars';
import { drawRace, raceLayout } from './race-panel';

export const SOLO_KEYS = new Keymap('solo', {
  ...FIRING_KEYS,
  ...HINT_KEYS,
  resign: GIVE_UP_KEY,
});

const OPENING: Message = { text: 'Sink the fleet in as few shots as you can.', tone: 'text' };

export class SoloScreen extends FiringScreen<Solo> {
  protected readonly boards = new SoloBoards(this.player.game, this.player.facts.players);
  private par: number | undefined;

  constructor(
    app: ScreenHost,
    controls: Controls<Solo>,
    player: Player<Solo>,
    parWork: Work<number>,
  ) {
    super(app, SOLO_KEYS, controls, player);
    this.followMoves();
    this.onClose.push(app.idle.add(this.findPar(parWork)));
  }

  draw(surface: Surface): void {
    const { par } = this;
    const { game, facts } = this.player;
    const shots = counted(game.view.shots.length, 'shot').toUpperCase();
    const details = [facts.lineUp, rulesHeading(game.rules)];
    const body = drawTitleBar(surface, details, par ? `${shots}, PAR ${par}` : shots);
    const latest = game.volleys.at(-1);
    const news = latest ? volleyReport(latest, facts.players) : OPENING;
    const { boards, race } = raceLayout(drawMessage(body, this.feedback ?? news), game.rules.size);
    if (race) drawRace(race, game, par);
    this.drawBoards(boards);
  }

  private *findPar(work: Work<number>): Work<void> {
    this.par = yield* work;
    this.app.redraw();
  }
}
