import { success } from '../../../domain/result';
import { rematchScoreText } from '../../../formats/record/game-record';
import type { PlacementStart } from '../../../session/stage';
import type { ScreenStage } from '../../../tui/screen-stage';
import { BattleEnding } from '../../../tui/screens/battle-ending';
import type { Friend } from '../game/friend';
import type { NetworkSession } from '../game/network-session';
import { LobbyScreen } from './lobby-screen';
import { CHAT_KEY, NetworkFooters } from './footers';

/** Takes the player through the lobby, the placing, the battle, its ending and any rematches. */
export async function playOnScreen(
  stage: ScreenStage,
  friend: Friend,
  start: PlacementStart,
): Promise<void> {
  const { app } = stage;
  const footers = new NetworkFooters(app, friend);
  friend.peer.on('news', (kind, text) => {
    if (kind === 'end') {
      app.backToMenu();
      return app.showNotice(text);
    }
    if (!['chat', 'status', 'obstacle'].includes(kind)) app.ringBell();
    app.redraw();
  });
  if (friend.needsFleet) await stage.ask<void>((place) => new LobbyScreen(app, footers, place));
  for (; ; start = { from: 'nothing' }) {
    stage.footer = footers.footer((own) => [...own, CHAT_KEY]);
    const fleet = friend.needsFleet ? await stage.place(friend.placing(start), success) : undefined;
    const session = await stage.ask<NetworkSession>((answer) => {
      const lobby = new LobbyScreen(app, footers);
      void friend.beginBattle(fleet).then((begun) => {
        // Wait for any prompt to close, or the rest of a chat line would be typed in the battle.
        if (begun) app.whenOnTop(lobby, () => answer(begun));
      });
      return lobby;
    });
    stage.footer = footers.makeBattleFooter(session);
    const record = await stage.playBattle(session, friend);
    stage.footer = footers.footer(
      (own) => own.toSpliced(1, 0, CHAT_KEY),
      () => rematchScoreText(record),
    );
    await stage.ask<void>((answer) => {
      const rematch = (): void => {
        const { name, hasLeft } = friend.peer;
        if (record.outcome.by === 'forfeit') app.showNotice('There is no rematch after cheating.');
        else if (hasLeft) app.showNotice(`${name} has left, so there is no rematch.`);
        else answer();
      };
      return new BattleEnding(app, record, undefined, rematch);
    });
    friend.requestRematch();
  }
}
