import type { Battle } from '../../../domain/battle';
import type { Fleet } from '../../../domain/placement/placement-validator';
import type { Friend } from '../game/friend';
import type { NetworkSession } from '../game/network-session';
import { unseeded } from '../protocol/secrets';
import { fixedTerms } from '../../../session/new-game';
import type { PlacementStart } from '../../../session/stage';
import { Controls } from '../../../tui/controls';
import type { Engagement } from '../../../tui/navigator';
import type { ScreenHost } from '../../../tui/screen';
import { CompanyStrip } from './peer-strip';
import { LobbyScreen } from './lobby-screen';
import { SharedBattle, SharedEnd, SharedPlacement } from '../../../tui/network/shared-screens';

/** Leads from screen to screen with one friend, until the menu comes back or the game quits. */
export class Visit implements Engagement {
  readonly keys = 'over a network';
  private readonly strip: CompanyStrip;
  private isLeft: boolean = false;

  constructor(
    private readonly app: ScreenHost,
    private readonly friend: Friend,
  ) {
    this.strip = new CompanyStrip(app, friend);
    app.routes.engage(this);
    friend.company.subscribe(({ kind, text }) => {
      if (kind === 'end') {
        // Whatever is open gives way to one screen, and that to the menu.
        app.switchTo(new LobbyScreen(app, this.strip));
        app.pop();
        return app.notify(text);
      }
      if (kind !== 'chat') app.ring();
      app.redraw();
    });
  }

  get farewell(): string | undefined {
    return this.friend.farewell;
  }

  leave(): void {
    this.isLeft = true;
    this.friend.close();
  }

  /** Listens or dials, and then tells one of the two, unless the player has gone meanwhile. */
  async connect(
    onProblem: (problem: string) => void,
    onSuccess: () => void = (): void => this.open(),
  ): Promise<void> {
    const connected = await this.friend.connect();
    if (this.isLeft) return;
    if (connected.ok) return onSuccess();
    this.leave();
    onProblem(connected.problem);
    this.app.redraw();
  }

  /** For a friend who is connected. */
  open(start: PlacementStart = { from: 'nothing' }): void {
    const { app, friend, strip } = this;
    if (friend.needsFleet) app.switchTo(new LobbyScreen(app, strip, () => this.place(start)));
    else void this.begin();
  }

  /** No layout is remembered or offered again, as the friend may have seen it. */
  private place(start: PlacementStart): void {
    const { app, friend, strip } = this;
    const placing = {
      terms: fixedTerms(friend.rules),
      lineUp: 'over a network',
      random: unseeded,
      start,
      finish: (fleet: Fleet): void => void this.begin(fleet),
    };
    app.switchTo(new SharedPlacement(app, placing, strip));
  }

  private async begin(fleet?: Fleet): Promise<void> {
    const { app, friend, strip } = this;
    const lobby = new LobbyScreen(app, strip);
    app.switchTo(lobby);
    const session = await friend.begin(fleet);
    if (!session || this.isLeft) return;
    // It waits for an open prompt, or the rest of a remark would be typed at the battle.
    app.whenOnTop(lobby, () => this.fight(session));
  }

  private fight(session: NetworkSession): void {
    const end = (): void => this.end(session);
    const { app, strip } = this;
    new Controls<Battle>(app, (...seat) => new SharedBattle(app, ...seat, strip, end)).begin(
      session,
    );
  }

  private end({ finishedRecord: record }: NetworkSession): void {
    if (!record) return;
    const { app, friend, strip } = this;
    const rematch = (): void => {
      const { name, presence } = friend.company;
      if (record.outcome.by === 'forfeit') return app.notify('There is no rematch after cheating.');
      if (presence === 'left') return app.notify(`${name} has left, so there is no rematch.`);
      friend.rematch();
      this.place({ from: 'nothing' });
    };
    app.switchTo(new SharedEnd(app, record, strip, rematch));
  }
}
