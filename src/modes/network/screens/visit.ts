import { success } from '../../../domain/result';
import { scoreText } from '../../../formats/record/game-record';
import type { PlacementStart } from '../../../session/stage';
import type { Binding } from '../../../tui/keymap';
import type { ScreenHost } from '../../../tui/screen';
import type { ScreenStage } from '../../../tui/screen-stage';
import { BATTLE_KEYS } from '../../../tui/screens/battle-screen';
import { EndScreen } from '../../../tui/screens/end-screen';
import type { Friend } from '../game/friend';
import type { NetworkSession } from '../game/network-session';
import { LobbyScreen } from './lobby-screen';
import { CHAT_KEY, PeerStrip } from './peer-strip';

/** Through a turn's first minute the clock moves in such steps, and then by minutes. */
const STEP_MS = 10_000;
const MINUTE_MS = 60_000;
/** A friend whose game is open answers sooner than this. */
const PENDING_MS = 700;

/** Games with a friend who is connected: place, wait for the other, play, ending, and again. */
export async function visit(
  stage: ScreenStage,
  friend: Friend,
  start: PlacementStart,
): Promise<void> {
  const { app } = stage;
  const strip = new PeerStrip(app, friend);
  stage.engage(friend);
  friend.peer.subscribe(({ kind, text }) => {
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
    stage.footer =
      friend.peer.presence === 'away'
        ? { ...strip.footer(battleKeys), pending: pendingNotice(app, friend, session) }
        : strip.footer(battleKeys, turnClock(app, session));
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
      return new EndScreen(app, record, undefined, rematch);
    });
    friend.rematch();
  }
}

/** The last keys give way first, so the chat goes before them. */
function battleKeys(own: readonly Binding[]): Binding[] {
  const { name, resign } = BATTLE_KEYS.keys;
  return [...own.filter((key) => key !== name && key !== resign), CHAT_KEY, resign, name];
}

/** What a battle through a relay waits for. A quick answer comes with no flicker of this. */
function pendingNotice(
  app: ScreenHost,
  friend: Friend,
  session: NetworkSession,
): () => string | undefined {
  let [seen, isSlow]: [unknown?, boolean?] = [];
  return () => {
    const { peer, isKept, progress } = friend;
    const { unanswered } = progress;
    const awaited = session.finishedRecord ? undefined : (unanswered ?? session.game.outcome);
    if (awaited && awaited !== seen) {
      [seen, isSlow] = [awaited, false];
      const notice = (): void => {
        isSlow = seen === awaited;
        app.redraw();
      };
      setTimeout(notice, PENDING_MS).unref();
    }
    if (!awaited || !isSlow) return undefined;
    const shot = unanswered?.length === 1 ? `Your shot at ${unanswered[0]}` : 'Your salvo';
    const what = unanswered ? shot : 'It is over. The result';
    return `${what} waits for ${peer.status.obstacle?.awaited ?? peer.name}.${isKept ? ' You can leave, and resume later.' : ''}`;
  };
}

/** Whose turn it is, and for how long. It asks for a frame only when its text is due to change. */
function turnClock(app: ScreenHost, session: NetworkSession): () => string {
  const { game, facts } = session;
  let turnBegan = Date.now();
  let timer: NodeJS.Timeout | undefined;
  game.subscribe({ onVolley: ({ side }) => side === game.turn || (turnBegan = Date.now()) });
  return () => {
    clearTimeout(timer);
    if (game.outcome) return session.finishedRecord ? '' : 'Checking the fleets...';
    const spent = Date.now() - turnBegan;
    const unit = spent < MINUTE_MS ? STEP_MS : MINUTE_MS;
    timer = setTimeout(() => app.redraw(), unit - (spent % unit)).unref();
    const seconds = (spent - (spent % STEP_MS)) / 1000;
    const time = spent < MINUTE_MS ? `${seconds} s` : `${Math.floor(spent / MINUTE_MS)} min`;
    return game.volleys.length === 0
      ? `${facts.cast.name(game.turn)} won the coin toss (${time})`
      : `${facts.cast.whose(game.turn)} turn: ${time}`;
  };
}
