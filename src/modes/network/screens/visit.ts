import { success } from '../../../domain/result';
import { scoreText } from '../../../formats/record/game-record';
import type { PlacementStart } from '../../../session/stage';
import type { ScreenStage } from '../../../tui/screen-stage';
import { BattleEnding } from '../../../tui/screens/battle-ending';
import type { Friend } from '../game/friend';
import type { NetworkSession } from '../game/network-session';
import { LobbyScreen } from './lobby-screen';
import { CHAT_KEY, PeerStrip } from './peer-strip';

/** Games with a friend who is connected: place, wait for the other, play, ending, and again. */
export async function visit(
  stage: ScreenStage,
  friend: Friend,
  start: PlacementStart,
): Promise<void> {
  const { app } = stage;
  const strip = new PeerStrip(app, friend);
  friend.peer.on('news', (kind, text) => {
    if (kind === 'end') {
      app.backToMenu();
      return app.notify(text);
    }
    if (!['chat', 'status', 'obstacle'].includes(kind)) app.ring();
    app.redraw();
  });
  if (friend.needsFleet) await stage.ask<void>((place) => new LobbyScreen(app, strip, place));
  for (; ; start = { from: 'nothing' }) {
    stage.footer = strip.footer((own) => [...own, CHAT_KEY]);
    const fleet = friend.needsFleet ? await stage.place(friend.placing(start), success) : undefined;
    const session = await stage.ask<NetworkSession>((answer) => {
      const lobby = new LobbyScreen(app, strip);
      // It waits for an open prompt, or the rest of a line of chat would be typed at the battle.
      void friend.begin(fleet).then((begun) => begun && app.whenOnTop(lobby, () => answer(begun)));
      return lobby;
    });
    stage.footer = strip.battleFooter(session);
    const record = await stage.play(session, friend);
    stage.footer = strip.footer(
      (own) => own.toSpliced(1, 0, CHAT_KEY),
      () => scoreText(record),
    );
    await stage.ask<void>((answer) => {
      const rematch = (): void => {
        const { name, hasLeft } = friend.peer;
        if (record.outcome.by === 'forfeit') app.notify('There is no rematch after cheating.');
        else if (hasLeft) app.notify(`${name} has left, so there is no rematch.`);
        else answer();
      };
      return new BattleEnding(app, record, undefined, rematch);
    });
    friend.rematch();
  }
}
