import type { Hunt } from '../../domain/hunt';
import { sizeText } from '../../formats/rules-text';
import { squareName } from '../../formats/square-text';
import { counted } from '../../formats/words';
import type { Player } from '../../session/player';
import type { Controls } from '../../tui/controls';
import { isGeneral, type Actions } from '../../tui/keymap';
import type { Surface } from '../../tui/paint/surface';
import type { ScreenHost } from '../../tui/screen';
import { SquareTyping } from '../../tui/square-typing';
import { arrowActions } from '../../tui/widgets/board/grid-widget';
import { drawMessage, drawTitleBar, type Message } from '../../tui/widgets/chrome';
import { HuntBoards } from '../../tui/widgets/hunt-boards';
import { PlayingScreen } from '../../tui/screens/playing-screen';
import { askForSquares } from '../../tui/screens/square-prompt';

export class HuntScreen extends PlayingScreen<Hunt> {
  readonly context = 'hunt';
  protected readonly boards: HuntBoards;
  override readonly typing: SquareTyping = new SquareTyping('hunt', () =>
    this.controls.record ? undefined : this.boards.target.grid,
  );
  private message: Message = { text: 'Find every square of the hidden fleet.', tone: 'text' };

  protected readonly actions: Actions<'hunt'> = {
    ...arrowActions((direction) => this.boards.target.grid.move(direction)),
    fire: () => this.fire(),
    type: () => {
      askForSquares(this.app, { grid: this.boards.target.grid, label: 'Fire at' }, () =>
        this.fire(),
      );
    },
    resign: () => this.askToResign('Give up, and see the ships?'),
  };

  constructor(app: ScreenHost, controls: Controls<Hunt>, player: Player<Hunt>) {
    super(app, controls, player);
    this.boards = new HuntBoards(player.game, player.facts.cast);
  }

  override press(key: string): boolean {
    if (!this.controls.record || isGeneral(key)) return super.press(key);
    this.skipWait();
    return true;
  }

  draw(surface: Surface): void {
    const { game, facts } = this.player;
    const body = drawTitleBar(surface, [`hunt in ${facts.lineUp}`, sizeText(game.view.size)]);
    const room = drawMessage(body, this.typing.message ?? this.message);
    const onClick = (): void => void this.press('enter');
    this.boards.draw(room, { isActive: true, showsCursor: true, onClick });
  }

  protected override follow(): void {
    super.follow();
    const shot = this.player.game.view.shots.at(-1);
    if (!shot) return;
    const { square, hit, distance } = shot;
    const echo = distance ? ` Sonar: the nearest ship is ${counted(distance, 'square')} away.` : '';
    const text = `${hit ? 'HIT' : 'MISS'} at ${squareName(square)}.${echo}`;
    this.message = { text, tone: hit ? 'good' : 'text' };
  }

  private fire(): void {
    const { cursor } = this.boards.target.grid;
    const known = this.player.game.recall(cursor);
    if (!known) return this.controls.fire([cursor]);
    const text = `${known} at ${squareName(cursor)}. That square was known; no shot is counted.`;
    this.message = { text, tone: 'text' };
  }
}
