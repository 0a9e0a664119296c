import type { Battle } from '../../domain/battle';
import { scoreText } from '../../formats/record/ending-text';
import { type FinishedRecord, type NetworkHeader } from '../../formats/record/game-record';
import type { Player } from '../../session/player';
import type { Controls } from '../controls';
import { actionFor, KEYMAP, type Binding } from '../keymap';
import type { Surface } from '../paint/surface';
import type { ScreenHost } from '../screen';
import { BattleScreen } from '../screens/battle-screen';
import { EndScreen } from '../screens/end-screen';
import { PlacementScreen, type Placing } from '../screens/placement-screen';
import type { CompanyStrip } from '../../modes/network/screens/peer-strip';

// The usual screens, each over the strip that keeps a friend in view.

/** Through a turn's first minute the clock moves in such steps, and then by minutes. */
const STEP_MS = 10_000;
const MINUTE_MS = 60_000;

export class SharedPlacement extends PlacementScreen {
  constructor(
    app: ScreenHost,
    placing: Placing,
    private readonly strip: CompanyStrip,
  ) {
    super(app, placing);
  }

  override get keyLine(): readonly Binding[] {
    return [...super.keyLine, this.strip.chatKey];
  }

  override press(key: string): boolean {
    return this.strip.press(key) || super.press(key);
  }

  override draw(surface: Surface): void {
    super.draw(this.strip.draw(surface));
  }
}

export class SharedBattle extends BattleScreen {
  private turnBegan: number = Date.now();

  constructor(
    app: ScreenHost,
    controls: Controls<Battle>,
    player: Player<Battle>,
    private readonly strip: CompanyStrip,
    private readonly onEnd: () => void,
  ) {
    super(app, controls, player);
  }

  override get keyLine(): readonly Binding[] {
    const { hint, map, name, resign } = KEYMAP.battle;
    const aiming = super.keyLine.filter((key) => ![hint, map, name, resign].includes(key));
    return [...aiming, this.strip.chatKey, resign, name];
  }

  override show(): void {
    this.tick();
    super.show();
  }

  override press(key: string): boolean {
    return this.strip.press(key) || super.press(key);
  }

  override draw(surface: Surface): void {
    super.draw(this.strip.draw(surface, this.note));
  }

  protected override follow(): void {
    const { turn, volleys } = this.player.game;
    if (volleys.at(-1)?.side !== turn) this.turnBegan = Date.now();
    if (this.app.isOnTop(this)) this.tick();
    super.follow();
  }

  protected override skipWait(): void {
    if (this.controls.record) this.onEnd();
  }

  private get note(): string {
    const { game, facts } = this.player;
    if (game.outcome) return this.controls.record ? '' : 'Checking the fleets...';
    const spent = Date.now() - this.turnBegan;
    const seconds = (spent - (spent % STEP_MS)) / 1000;
    const time = spent < MINUTE_MS ? `${seconds} s` : `${Math.floor(spent / MINUTE_MS)} min`;
    return game.volleys.length === 0
      ? `${facts.cast.name(game.turn)} won the coin toss (${time})`
      : `${facts.cast.whose(game.turn)} turn: ${time}`;
  }

  /** It wakes only when the clock's text changes, so a long wait costs a frame a minute. */
  private tick(): void {
    const spent = Date.now() - this.turnBegan;
    const unit = spent < MINUTE_MS ? STEP_MS : MINUTE_MS;
    this.after('clock', unit - (spent % unit), () => this.tick());
  }
}

export class SharedEnd extends EndScreen {
  private readonly score: string;

  constructor(
    app: ScreenHost,
    record: FinishedRecord<NetworkHeader>,
    private readonly strip: CompanyStrip,
    private readonly onRematch: () => void,
  ) {
    super(app, record);
    this.score = scoreText(record);
  }

  override get keyLine(): readonly Binding[] {
    return super.keyLine.toSpliced(1, 0, this.strip.chatKey);
  }

  override press(key: string): boolean {
    if (actionFor(this.context, key) !== 'rematch') {
      return this.strip.press(key) || super.press(key);
    }
    this.onRematch();
    return true;
  }

  override draw(surface: Surface): void {
    super.draw(this.strip.draw(surface, this.score));
  }

  /** Its row goes to the chat, so that both boards still fit 80×24. */
  protected override drawLastWord(body: Surface): Surface {
    return body;
  }
}
