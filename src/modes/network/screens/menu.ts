import { failure, type Result, success } from '../../../domain/result';
import { parsePlayerName } from '../../../formats/player-names';
import { DEFAULT_RELAY } from '../../../formats/relay-address';
import { throwIfPlayerLeft } from '../../../session/stage';
import type { Screen, ScreenHost } from '../../../tui/screen';
import { ScreenStage } from '../../../tui/screen-stage';
import type { FormRow } from '../../../tui/screens/form-screen';
import {
  type NewGameChoices,
  newGameScreen,
  FILE_RULES_REFUSAL,
  RULE_SET,
} from '../../../tui/screens/new-game-screen';
import { askForText, pasteScreen } from '../../../tui/screens/dialogs';
import { DEFAULT_PORT, hostForFriend, joinFriend, playFriend } from '../flow';
import type { Friend } from '../game/friend';
import { HIGHEST_PORT, type Invitation, parseInvitation } from '../protocol/invitation';

const ALL_ADDRESSES = 'all';

const FRIEND_LOCATION_ROW: FormRow<NewGameChoices> = {
  label: 'Friend is',
  value: ({ isRelayed }) => (isRelayed ? 'anywhere' : 'on this network'),
  explanation: ({ isRelayed, relay = DEFAULT_RELAY }) => {
    if (!isRelayed) return 'Is your friend on this network, or anywhere?';
    return relay === DEFAULT_RELAY
      ? 'Via ntfy.sh, which sees both addresses but not the game.'
      : 'Via your relay, which sees both addresses, not the game.';
  },
  cycle: ({ isRelayed }) => ({ isRelayed: !isRelayed }),
};

const LISTEN_ADDRESS_ROW: FormRow<NewGameChoices> = {
  isHidden: ({ isRelayed }) => !!isRelayed,
  label: 'Listen at',
  value: ({ address }) => address ?? 'all addresses',
  explanation: () => `Space types one, such as 127.0.0.1, or "${ALL_ADDRESSES}".`,
  read: (_, text) => success({ address: text.toLowerCase() === ALL_ADDRESSES ? undefined : text }),
};

const PORT_ROW: FormRow<NewGameChoices> = {
  isHidden: ({ isRelayed }) => !!isRelayed,
  label: 'Port',
  value: ({ port = DEFAULT_PORT }) => (port === 0 ? 'any free one' : String(port)),
  explanation: () => 'Space types another. 0 takes any free one.',
  read: (_, text): Result<Partial<NewGameChoices>> =>
    /^\d+$/.test(text) && Number(text) <= HIGHEST_PORT
      ? success({ port: Number(text) })
      : failure(`A port is a whole number from 0 to ${HIGHEST_PORT}.`),
};

export function hostGame({ app }: ScreenStage): void {
  openWithPlayerName(app, (name) => hostScreen(app, name));
}

export function joinGame({ app }: ScreenStage): void {
  openWithPlayerName(app, (name) =>
    joinScreen(app, (given, refuse) =>
      connectAndPlay(app, joinFriend(given, name, app.services), refuse),
    ),
  );
}

/** Connects to the friend, while the current screen stays visible and accepts keys. */
export async function connectOnScreen(stage: ScreenStage, friend: Friend): Promise<Result<Friend>> {
  stage.setActiveGame(friend);
  stage.app.holdInput(false);
  const result = await friend.connectOrLeave();
  stage.app.redraw();
  return throwIfPlayerLeft(stage.signal.aborted ? undefined : result);
}

function connectAndPlay(app: ScreenHost, friend: Friend, refuse: (problem: string) => void): void {
  void ScreenStage.run(app, async (stage) => {
    const result = await connectOnScreen(stage, friend);
    return result.ok ? playFriend(friend)(stage) : refuse(result.problem);
  });
}

/** The new-game screen for a host. It stays open if listening fails. */
function hostScreen(app: ScreenHost, name: string): Screen {
  return newGameScreen(app, {
    title: 'Host a game',
    firstRows: [FRIEND_LOCATION_ROW, RULE_SET, LISTEN_ADDRESS_ROW, PORT_ROW],
    button: 'Enter: make an invitation',
    start({ rules, address, port, isRelayed, relay = DEFAULT_RELAY }, refuse): void {
      if (rules.name === 'file') return refuse(FILE_RULES_REFUSAL);
      app.services.settings.update(() => ({ rules }));
      const where = isRelayed ? { relay } : { address, port };
      connectAndPlay(app, hostForFriend(rules, name, where, app.services), refuse);
    },
  });
}

/** If `join` fails, its `refuse` shows the reason and lets the player correct the invitation. */
export function joinScreen(
  app: ScreenHost,
  join: (invitation: Invitation, refuse: (problem: string) => void) => void,
): Screen {
  return pasteScreen(app, {
    titleBarText: 'over a network',
    title: 'Join a game',
    instruction: 'Paste the invitation that your friend sent you.',
    waiting: 'Calling...',
    submit(text, refuse): void {
      const invitation = parseInvitation(text);
      if (invitation.ok) join(invitation.value, refuse);
      else refuse(invitation.problem);
    },
  });
}

/** Opens a screen that needs the player's name. Asks for the name if none is saved yet. */
function openWithPlayerName(app: ScreenHost, screenFor: (name: string) => Screen): void {
  const { settings } = app.services;
  if (settings.current.name) return app.push(screenFor(settings.current.name));
  const accept = (text: string): string | undefined => {
    const name = parsePlayerName(text);
    if (!name.ok) return name.problem;
    settings.update(() => ({ name: name.value }));
    app.push(screenFor(name.value));
    return undefined;
  };
  askForText(app, 'Your name, for your friend to see:', accept);
}
